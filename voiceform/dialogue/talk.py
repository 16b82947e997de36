"""One step in progress: the state being changed, and the lines and effects that handlers give back."""

from dataclasses import replace

from voiceform.dialogue.agent_messages import Request
from voiceform.dialogue.effects import Effect
from voiceform.dialogue.lines import Help, Line, Phrase, PutQuestion, Statement
from voiceform.dialogue.questions import About, Question
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.slots import Path
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
from voiceform.fields import Field
from voiceform.forms import Form


class Talk(View):
    def __init__(self, form: Form, state: State, scene: Scene) -> None:
        super().__init__(form, state, scene)
        self.question = state.awaiting.get(scene.channel)  # the one being answered

        self.lines: list[Line] = []
        self.effects: list[Effect] = []
        self.request: Request | None = None
        self.errors: dict[Path, Statement] = {}  # for a page
        self.private = False  # the input may hold a sensitive value
        self.asked_again = False
        self.hurried = False  # this turn waits for no agent
        self.settled = False  # the next move is the respondent's or an agent's

    @property
    def has_agents(self) -> bool:
        return self.scene.mode != "off" and not self.state.scripted and not self.hurried

    @property
    def field(self) -> Field | None:
        """The field that the open question is about."""
        path = self.question.path if self.question else None
        return self.field_at(path) if path else None

    def say(self, *lines: Line | str | None) -> None:
        """A string is the name of a built-in phrase."""
        self.lines += (Phrase(line) if isinstance(line, str) else line for line in lines if line)

    def ask(self, about: About, *, under: Question | None = None) -> None:
        self.put(Question(about, self.state.changes, under=under))

    def put(self, question: Question, *, help: Help | None = None, briefly: bool = False) -> None:
        """Say the question, and wait for its answer."""
        self.state.await_reply(self.channel, replace(question, paused=False) if question.paused else question)
        self.say(PutQuestion(question, help, briefly))
        self.settled = True

    def consult(self, request: Request, about: About) -> None:
        """Wait for an agent, whose result comes back as the next input."""
        self.state.await_reply(self.channel, Question(about, self.state.changes, under=self.question_alone()))
        self.request = request
        self.settled = True

    def question_alone(self) -> Question | None:
        """The open question without those that it interrupted, so that interruptions never pile up."""
        return replace(self.question, under=None) if self.question else None
