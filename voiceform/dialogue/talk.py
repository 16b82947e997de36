"""One step's working space: the state being changed, and what is to be said and done."""

from dataclasses import replace

from voiceform.dialogue import menus
from voiceform.dialogue.agent_messages import Request
from voiceform.dialogue.channels import RULES
from voiceform.dialogue.effects import Effect
from voiceform.dialogue.questions import Answering, Awaiting, MobileNumber, Question, ReadBack
from voiceform.dialogue.render.prompts import SECRET, Ask, AskOptions, Option, Prompt, Tell
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.fields import Context, Field, Listening, Text, Value
from voiceform.forms import Form
from voiceform.language import Locale, locale_for


class Talk:
    def __init__(self, form: Form, state: State, scene: Scene) -> None:
        self.form = form
        self.state = state
        self.scene = scene
        self.rules = RULES[scene.channel]
        self.question = state.awaiting.get(scene.channel)  # the one being answered
        self._context = form.context(
            state.language, scene.now, aloud=self.rules.aloud, own_number=scene.number
        )

        self.prompts: list[Prompt] = []
        self.effects: list[Effect] = []
        self.request: Request | None = None
        self.errors: dict[str, str] = {}  # for a page, by field
        self.private = False  # the input may hold a sensitive value
        self.asked_again = False
        self.hurried = False  # this turn waits for no agent
        self.settled = False  # the next move is the respondent's or an agent's

    @property
    def locale(self) -> Locale:
        return locale_for(self.state.language)

    @property
    def context(self) -> Context:
        if self._context.locale is not self.locale:
            self._context = replace(self._context, locale=self.locale)
        return self._context

    @property
    def title(self) -> str:
        return self.owners(self.form.title)

    @property
    def has_agents(self) -> bool:
        return self.scene.mode != "off" and not self.state.scripted and not self.hurried

    @property
    def field(self) -> Field | None:
        """The field that the open question is about."""
        name = self.question.field if self.question else None
        return self.form.by_name[name] if name else None

    def applicable(self) -> list[Field]:
        return self.form.applicable(self.state.values)

    def askable(self) -> list[Field]:
        return [field for field in self.applicable() if field.takes_answer]

    def is_veiled(self, field: Field) -> bool:
        """Whether this caller may not hear the field's answer. Texts reach the number's real owner."""
        return self.rules.aloud and field.name in (self.state.veiled or ())

    def owners(self, text: Text | None) -> str:
        return text.say(self.state.language) if text else ""

    def shown(self, field: Field, value: Value) -> str:
        return (field.spoken if self.rules.aloud else field.written)(value, self.context)

    def line(self, field: Field, shown: str) -> str:
        """A sentence that gives a field and its answer."""
        label, value = field.title(self.locale).rstrip("?？:： "), " ".join(shown.splitlines()).rstrip(".。")
        return self.locale.say("line", label=label, value=value)

    def say(self, phrase: str, **values: object) -> None:
        """Tell the respondent a built-in phrase."""
        self.tell(self.locale.say(phrase, **values))

    def tell(self, text: str | None, *, personal: bool = False) -> None:
        if text:
            self.prompts.append(Tell(text, personal))

    def put(self, question: Question, *, help: str | None = None) -> None:
        """Ask, and wait for the answer. `help` is said this once, and is no part of the question."""
        self.state.awaiting[self.scene.channel] = (
            replace(question, paused=False) if question.paused else question
        )
        self.prompts.append(self.prompt_for(question, self.locale.sentences(question.text, help)))
        self.settled = True

    def put_yes_no(self, about: Awaiting, text: str, *, personal: bool = False) -> None:
        self.put(Question(about, text, menus.yes_and_no(self.locale), "yes_no", personal=personal))

    def consult(self, request: Request, about: Awaiting) -> None:
        """Wait for an agent, whose result comes back as the next input."""
        self.state.awaiting[self.scene.channel] = Question(about, under=self.question_alone())
        self.request = request
        self.settled = True

    def question_alone(self) -> Question | None:
        """The open question without those that it interrupted, so that interruptions never pile up."""
        return replace(self.question, under=None) if self.question else None

    def prompt_for(self, question: Question, text: str) -> Ask | AskOptions:
        about = question.about
        secret = about.field if isinstance(about, ReadBack) and SECRET in text else None
        if not question.items:
            return Ask(text, self.listening(question), question.personal, secret)
        options = [
            Option(key, item.label, str(item.value) if question.style == "languages" else None)
            for key, item in menus.page(question, self.rules).items()
        ]
        if menus.is_paged(question, self.rules):
            options.append(Option(menus.MORE_KEY, self.locale.say("more")))
        listening = self.listening(question)
        return AskOptions(text, tuple(options), question.style, listening, question.personal, secret)

    def listening(self, question: Question) -> Listening:
        about = question.about
        if not self.rules.aloud:
            return Listening()
        if isinstance(about, MobileNumber):
            return Listening(pause=2, timeout=10)
        own = self.form.by_name[about.field].listening(self.context) if isinstance(about, Answering) else None
        if not question.items:
            return own or Listening()
        hints = tuple(word for item in question.items for word in (item.label, *item.also))
        return replace(own or Listening(), hints=hints, keys=None if question.style == "several" else 1)
