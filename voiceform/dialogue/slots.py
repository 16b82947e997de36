"""Where one field stands. `State` holds a slot for each field that has been touched."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from voiceform.dialogue.agent_messages import Exchange
from voiceform.dialogue.channels import Channel
from voiceform.fields import Decline, Value

ReadBy = Literal["keypad", "rule", "model", "page", "known", "owner"]


@dataclass(frozen=True)
class Answer:
    """An accepted value, with its origin."""

    value: Value
    words: str
    channel: Channel
    read_by: ReadBy
    change: int = 0  # `State.changes` once it had been given
    confirmed: bool = False
    replaced: Value | None = None


@dataclass(frozen=True)
class Tries:
    """What has been tried at a field that is not settled. A sensitive field's holds counts alone."""

    channel: Channel | None = None  # of the latest
    misses: int = 0
    rejections: int = 0
    exchange: tuple[Exchange, ...] = ()  # with the Reviewer
    refused: tuple[Value, ...] = ()
    words: str = ""  # the last that came to nothing


UNTRIED = Tries()


@dataclass(frozen=True)
class Open:
    tries: Tries = UNTRIED
    kind: Literal["open"] = "open"


@dataclass(frozen=True)
class Pending:
    """Read, and still to be read back."""

    answer: Answer
    tries: Tries = Tries()
    before: Answer | None = None  # the settled answer that this one would correct
    offered: bool = False  # it was said earlier, and not in reply to this field's question
    kind: Literal["pending"] = "pending"


@dataclass(frozen=True)
class Answered:
    answer: Answer
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True)
class Skipped:
    kind: Literal["skipped"] = "skipped"


@dataclass(frozen=True)
class Unresolved:
    words: str  # the respondent's, for whoever calls them back
    kind: Literal["unresolved"] = "unresolved"


@dataclass(frozen=True)
class Declined:
    why: Decline
    kind: Literal["declined"] = "declined"


@dataclass(frozen=True)
class Requested:
    """A photo that has been asked for by text."""

    kind: Literal["requested"] = "requested"


@dataclass(frozen=True)
class Known:
    """A value that came from the owner."""

    answer: Answer
    kind: Literal["known"] = "known"


@dataclass(frozen=True)
class LookedUp:
    sent: str  # a fingerprint of the values
    options: tuple[tuple[str, str], ...] | None = None
    gave: tuple[str, ...] = ()  # the names of known values
    answer: Answer | None = None  # true, unless it failed
    said: str = ""  # to the respondent
    kind: Literal["looked_up"] = "looked_up"


@dataclass(frozen=True)
class Told:
    """A note that has been said."""

    change: int  # `State.changes` at the time
    kind: Literal["told"] = "told"


@dataclass(frozen=True)
class Reopened:
    """To be asked next, out of order. What it held stands until a new answer comes."""

    answer: Answer | None = None
    without_answer: Skipped | Unresolved | Declined | Requested | None = None
    doubt: str = ""  # the Auditor's
    refusal: str | None = None  # why the owner's system would not have the last answer; may be empty
    tries: Tries = Tries()
    kind: Literal["reopened"] = "reopened"


Slot = Annotated[
    Open
    | Pending
    | Answered
    | Skipped
    | Declined
    | Unresolved
    | Requested
    | Reopened
    | Known
    | LookedUp
    | Told,
    Discriminator("kind"),
]
