"""All that the dialogue remembers between turns."""

from dataclasses import dataclass, replace
from dataclasses import field as default
from typing import Literal

from voiceform.dialogue.agent_messages import Channel, Exchange, Failed, Report
from voiceform.dialogue.questions import Question, Review, Wording
from voiceform.fields import Value

ReadBy = Literal["keypad", "rule", "model", "page"]


@dataclass(frozen=True)
class Answer:
    """An accepted value, with its origin."""

    value: Value
    words: str
    channel: Channel
    read_by: ReadBy
    change: int  # `State.changes` when it was given
    pending: bool = False  # it has yet to be read back
    confirmed: bool = False
    replaced: Value | None = None


@dataclass(frozen=True)
class Effort:
    """The tries at a field that has no settled answer yet. A sensitive field's holds counts alone."""

    misses: int = 0
    rejections: int = 0
    exchange: tuple[Exchange, ...] = ()
    refused: tuple[Value, ...] = ()
    words: str = ""  # the last that came to nothing


@dataclass(frozen=True)
class Audit:
    as_of: int
    report: Report | None = None
    failure: Failed | None = None


@dataclass
class State:
    language: str
    reference: str
    answers: dict[str, Answer] = default(default_factory=dict)
    changes: int = 0  # counts changes to the answers, so that a stale yes or a stale page shows
    passed: frozenset[str] = frozenset()  # fields skipped, and notes said
    unresolved: dict[str, str] = default(default_factory=dict)  # the words, by field
    revisit: dict[str, str] = default(default_factory=dict)  # fields to ask again, with the Auditor's doubt
    efforts: dict[str, Effort] = default(default_factory=dict)
    awaiting: dict[Channel, Question] = default(default_factory=dict)
    misses_in_a_row: int = 0

    summarised: int | None = None  # `changes` at the last summary
    agreed: int | None = None  # `changes` at the last yes to a summary
    audit: Audit | None = None
    followed_up: bool = False
    submitted: bool = False

    scripted: bool = False  # the fallback has run, so no agent is consulted
    link_sent: bool = False
    mobile: str | None = None  # keyed in by a caller whose own number takes no texts
    urgent: bool = False
    # Set once a call that nobody vouched for has joined: the answers that such a caller may not hear.
    veiled: frozenset[str] | None = None

    @property
    def values(self) -> dict[str, Value]:
        return {name: answer.value for name, answer in self.answers.items()}

    @property
    def is_consulting(self) -> bool:
        return any(isinstance(question.about, Wording | Review) for question in self.awaiting.values())

    def copy(self) -> "State":
        return replace(
            self,
            answers=dict(self.answers),
            unresolved=dict(self.unresolved),
            revisit=dict(self.revisit),
            efforts=dict(self.efforts),
            awaiting=dict(self.awaiting),
        )

    def effort(self, name: str) -> Effort:
        return self.efforts.get(name) or Effort()

    def is_wanted(self, name: str) -> bool:
        """False once a question has been settled, perhaps on another channel."""
        return self.is_open(name) or name in self.revisit

    def is_open(self, name: str) -> bool:
        return name not in self.answers and name not in self.passed and name not in self.unresolved
