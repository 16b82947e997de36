"""The question that a channel has open. It is stored, and holds no wording of ours."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Discriminator

from voiceform.dialogue.agent_messages import Worded
from voiceform.fields import Value
from voiceform.forms import Path


@dataclass(frozen=True)
class AskField:
    path: Path
    worded: Worded | None = None  # by the Orchestrator, in place of the form's own question
    personal: bool = False  # it was worded for this respondent
    rivals: tuple[Value, ...] = ()  # meanings to choose between
    picked: tuple[Value, ...] = ()  # on earlier pages of a menu that takes several
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class ReadBack:
    path: Path
    also: tuple[Path, ...] = ()  # other answers from the same utterance
    kind: Literal["read_back"] = "read_back"

    @property
    def paths(self) -> tuple[Path, ...]:
        return (self.path, *self.also)


@dataclass(frozen=True)
class Summary:
    since: int | None = None  # leaves out the answers up to this change, which have been heard
    kind: Literal["summary"] = "summary"


@dataclass(frozen=True)
class Offer:
    """A yes or no that is about the session rather than a field."""

    of: Literal[
        "resume",
        "restart",
        "link",
        "link_instead",
        "cancel",
        "cancel_earlier",
        "stop",
        "wrong_number",
        "remove_entry",
    ]
    to: str | None = None  # a number that was keyed in for the link
    entry: Path | None = None
    kind: Literal["offer"] = "offer"


@dataclass(frozen=True)
class Menu:
    of: Literal["language", "command", "field", "way_out"]
    options: tuple[str, ...]  # language tags, commands or paths
    kind: Literal["menu"] = "menu"


@dataclass(frozen=True)
class AskMobile:
    kind: Literal["mobile"] = "mobile"


@dataclass(frozen=True)
class AskDetails:
    """Asks which earlier arrangement is to be cancelled, where no number tells the owner."""

    kind: Literal["details"] = "details"


@dataclass(frozen=True)
class Wording:
    """The Orchestrator is wording the question."""

    path: Path
    kind: Literal["wording"] = "wording"


@dataclass(frozen=True)
class Review:
    """The Reviewer is judging these words."""

    path: Path
    words: str
    kind: Literal["review"] = "review"


@dataclass(frozen=True)
class AskOwner:
    """The owner's system has a look-up, or with none, the confirmed answers."""

    lookup: Path | None
    sent: str = ""
    seen: tuple[Path, ...] = ()  # for a page: the fields that it has shown
    stays: bool = False  # and that it is not to be submitted afterwards
    kind: Literal["owner"] = "owner"


About = AskField | ReadBack | Summary | Offer | Menu | AskMobile | AskDetails | Wording | Review | AskOwner


@dataclass(frozen=True)
class Question:
    about: Annotated[About, Discriminator("kind")]
    as_of: int  # `State.changes` when it was first put
    page: int = 0
    misses: int = 0
    silences: int = 0
    paused: bool = False  # the respondent asked for time, so their next words may be "I'm back"
    unheard: bool = False  # the caller cut off something that a yes would agree to
    repeats: int = 0  # times in a row that it has been put again
    begun: tuple[str, ...] = ()  # pieces of a reply that broke off
    follows: tuple[Path, ...] = ()  # the answers given in the turn before
    at: datetime | None = None  # when it was first put
    under: Question | None = None  # the question that this one interrupts

    @property
    def path(self) -> Path | None:
        """The field in hand, also while a menu interrupts it."""
        if isinstance(self.about, AskField | ReadBack | Wording | Review):
            return self.about.path
        return self.under.path if self.under else None

    @property
    def topic(self) -> str:
        """What is awaited, in a word."""
        return self.about.of if isinstance(self.about, Menu) else self.about.kind

    @property
    def is_a_wait(self) -> bool:
        return isinstance(self.about, Wording | Review | AskOwner)
