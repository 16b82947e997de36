"""One step in progress: the state being changed, and the lines and effects that handlers give back."""

from dataclasses import replace

from voiceform.dialogue.agent_messages import Request
from voiceform.dialogue.effects import Effect
from voiceform.dialogue.lines import Help, Line, Phrase, PutQuestion, Statement, WaitFor
from voiceform.dialogue.menus import Keypad
from voiceform.dialogue.owner_messages import OwnerRequest
from voiceform.dialogue.questions import About, Question, Summary
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
from voiceform.fields import Field
from voiceform.forms import Form, Path


class Talk(View):
    def __init__(self, form: Form, state: State, scene: Scene) -> None:
        super().__init__(form, state, scene)
        self.question = state.awaiting.get(scene.channel)  # the one being answered

        self.lines: list[Line] = []
        self.effects: list[Effect] = []
        self.request: Request | OwnerRequest | None = None
        self.errors: dict[Path, Statement] = {}  # for a page
        self.taken: list[Path] = []  # the answers that this input gave
        self.keyed = False  # the input was keys
        self.private = False  # the input may hold a sensitive value
        self.asked_again = False
        self.broke_off = False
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
        """Put a question that has been worked out afresh, and may be the same as the last."""
        last, changes, taken = self.question, self.state.changes, tuple(self.taken)
        repeats = last.repeats + 1 if last and last.about == about and not (self.taken or last.unheard) else 0
        self._put(Question(about, changes, repeats=repeats, follows=taken, at=self.scene.now, under=under))

    def ask_again(self, question: Question, *, help: Help | None = None, briefly: bool = False) -> None:
        again = replace(question, paused=False, begun=(), follows=(), repeats=question.repeats + 1)
        if question.unheard:  # so it is put in full
            again, briefly = replace(again, repeats=0, unheard=False), False
            if isinstance(question.about, Summary):
                self.state.summarise(self.channel)
        self._put(again, help, briefly)

    def wait_for(self, line: WaitFor) -> None:
        self.state.await_reply(self.channel, line.question)
        self.say(line)
        self.settled = True

    def consult(self, request: Request | OwnerRequest, about: About) -> None:
        """Wait for an agent or the owner's system, whose result comes back as the next input."""
        waiting = Question(about, self.state.changes, follows=tuple(self.taken), under=self.question_alone())
        self.state.await_reply(self.channel, waiting)
        self.request = request
        self.settled = True

    def question_alone(self) -> Question | None:
        """The open question without those that it interrupted, so that interruptions never pile up."""
        return replace(self.question, under=None) if self.question else None

    def _put(self, question: Question, help: Help | None = None, briefly: bool = False) -> None:
        """Keys are mentioned to someone who uses them or was not understood, and otherwise for one menu."""
        manner = self.state.manner
        with_keys = self.keyed or manner.has_keyed or self.asked_again
        if not manner.knows_of_keys and (keypad := Keypad(self, question)).items:
            with_keys = with_keys or keypad.style != "yes_no"
            if self.rules.aloud and with_keys:
                self.state.note_manner(knows_of_keys=True)
        self.state.await_reply(self.channel, question)
        asked = self.question.path if self.question else None
        self.lines.append(PutQuestion(question, help, briefly, with_keys=with_keys, asked=asked))
        self.settled = True
