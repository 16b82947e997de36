"""What a turn has to say, before it has any words. `render` words it for a channel and a language."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from voiceform.dialogue.questions import Question
from voiceform.fields import Value
from voiceform.forms import Path

Help = Literal["hint", "other_way"]  # an example of what to say; an offer of keys or spelling


@dataclass(frozen=True)
class Phrase:
    """A built-in phrase, by its key in the locale's data."""

    name: str


@dataclass(frozen=True)
class FormText:
    """One of the owner's texts for the whole form."""

    name: Literal["greeting", "closing", "urgent"]


@dataclass(frozen=True)
class OwnerSays:
    """Words from the owner's system, or a quota's own."""

    text: str


@dataclass(frozen=True)
class Introduce:
    """On a call that we placed: who is calling and why, and how to stop it or call back."""

    part: Literal["calling", "how_to_stop", "screening", "voicemail", "way_back"]


@dataclass(frozen=True)
class PromiseCall:
    at: datetime  # in the respondent's zone


@dataclass(frozen=True)
class TellOperator:
    number: str


@dataclass(frozen=True)
class TellNote:
    path: Path


@dataclass(frozen=True)
class TellWhy:
    path: Path | None


@dataclass(frozen=True)
class TellFact:
    name: str


@dataclass(frozen=True)
class StillNeeded:
    """The form was sent without these required answers."""

    paths: tuple[Path, ...]


@dataclass(frozen=True)
class TellReference:
    pass


@dataclass(frozen=True)
class Acknowledge:
    """Says these answers back in passing, or thanks the respondent where none needs saying."""

    paths: tuple[Path, ...]
    asked: Path | None = None  # the one that needs no label, since it has just been asked for


@dataclass(frozen=True)
class AlreadyAnswered:
    """The reply was to a question that another channel has settled since."""

    path: Path


@dataclass(frozen=True)
class Invalid:
    path: Path
    value: Value


@dataclass(frozen=True)
class Misheard:
    path: Path
    value: Value


@dataclass(frozen=True)
class BadEntry:
    """Why an entry on the page was not taken."""

    path: Path
    why: Literal["unreadable", "stale"]


@dataclass(frozen=True)
class PutQuestion:
    question: Question
    help: Help | None = None
    briefly: bool = False  # without the summary's list of answers
    with_keys: bool = False  # say which keys to press
    asked: Path | None = None  # the field that the last question was about


@dataclass(frozen=True)
class WaitFor:
    """Go on listening, without putting the question again."""

    question: Question
    why: Literal["take_your_time", "go_on_please", "screening", "beep"]  # the last two say nothing


Statement = (
    Phrase
    | FormText
    | OwnerSays
    | Introduce
    | PromiseCall
    | TellOperator
    | TellNote
    | TellWhy
    | TellFact
    | StillNeeded
    | TellReference
    | Acknowledge
    | AlreadyAnswered
    | Invalid
    | Misheard
    | BadEntry
)
Line = Statement | PutQuestion | WaitFor
