"""Everything that can wake a session. An agent's result is an input too: see `agent_messages`."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from voiceform.dialogue.agent_messages import Failed, Report, Result
from voiceform.dialogue.owner_messages import OwnerResult

if TYPE_CHECKING:
    from voiceform.dialogue.render.prompts import Prompt

MAX_WORDS = 2000  # characters; a text message holds at most 1,600

# Why an attachment was not stored. Each has a phrase, such as `photo_too_large`.
PhotoFault = Literal["too_large", "not_a_picture", "unfetchable", "no_room"]
Faults = tuple[PhotoFault | Literal["not_fetched"], ...]  # the last, where no field had a place for it

_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text without control characters, and without those that XML or UTF-8 cannot carry."""
    return _NOT_TEXT.sub("", text)


@dataclass(frozen=True)
class Arrival:
    """The respondent opens a channel: a call connects, a first text comes, a chat begins."""

    text: str = ""
    language: str | None = None  # where it is known without asking
    vouched: bool | None = None  # for a new caller: whether this is surely the number's owner
    has_earlier: bool = False  # this number left another session unfinished
    greeted: bool = False  # the call is already under way
    after_expiry: bool = False  # the text answers a session that is gone
    after_another: bool = False  # the text may be from the person before, on a phone that they share
    after_submission: bool = False  # it may be meant for a form that has been sent
    photos: tuple[str, ...] = ()
    faults: Faults = ()
    dialled: bool = False  # a campaign placed this call
    has_opted_out: bool = False  # while it was ringing
    kind: Literal["arrival"] = "arrival"


@dataclass(frozen=True)
class Cut:
    """A prompt of the last reply that a caller did not hear to its end."""

    line: str  # its code, such as "summary"
    played: str = ""
    note: str | None = None  # the path, if it is a note

    @classmethod
    def of(cls, prompt: "Prompt", played: str = "") -> "Cut":
        return cls(prompt.line, played, prompt.note if prompt.kind == "tell" else None)


@dataclass(frozen=True)
class Words:
    text: str
    photos: tuple[str, ...] = ()  # the ids of stored files
    faults: Faults = ()  # of attachments that were not stored
    during_call: bool = False  # a picture message, from someone who is on the line
    unheard: tuple[Cut, ...] = ()
    trails: bool = False  # said before the question was put, so perhaps the rest of the last answer
    kind: Literal["words"] = "words"


@dataclass(frozen=True)
class Keys:
    """Keys on a phone, or the keys of a chat's buttons with commas between."""

    digits: str
    unheard: tuple[Cut, ...] = ()
    kind: Literal["keys"] = "keys"


@dataclass(frozen=True)
class Silence:
    after_beep: bool = False  # the carrier takes it for voicemail, which is now recording
    kind: Literal["silence"] = "silence"


@dataclass(frozen=True)
class Stop:
    """A text that opts out. It gets no reply."""

    text: str
    kind: Literal["stop"] = "stop"


@dataclass(frozen=True)
class HangUp:
    kind: Literal["hang_up"] = "hang_up"


@dataclass(frozen=True)
class Reconnected:
    """A streamed call lost its socket, and the caller is still on the line."""

    unheard: tuple[Cut, ...] = ()
    kind: Literal["reconnected"] = "reconnected"


@dataclass(frozen=True)
class TransferEnded:
    answered: bool
    kind: Literal["transfer_ended"] = "transfer_ended"


@dataclass(frozen=True)
class PageSent:
    entries: dict[str, list[str]]  # by path; a field that is absent keeps its answer
    as_of: int | None = None  # `State.changes` when the page was drawn
    photos: dict[str, tuple[str, ...]] = field(default_factory=dict)  # to add, by path
    stays: bool = False  # keep the entries, and do not send the form
    removes: str | None = None  # an entry of a repeat group, such as `people[2]`
    discards: tuple[str, ...] = ()  # photos to take out
    shown: tuple[str, ...] | None = None  # the paths that the page had, if it was one of ours
    fingerprint: str | None = None  # the same when the browser sends this very post again
    kind: Literal["page"] = "page"


@dataclass(frozen=True)
class Audited:
    outcome: Report | Failed


FromRespondent = Arrival | Words | Keys | Silence | Stop | HangUp | Reconnected | TransferEnded | PageSent
Input = FromRespondent | Result | OwnerResult | Audited


def words_of(input: Input) -> str:
    """What was said, typed or keyed in a conversation."""
    if isinstance(input, Words | Arrival | Stop):
        return input.text
    return input.digits if isinstance(input, Keys) else ""


def unheard_by(input: Input) -> tuple[Cut, ...]:
    return input.unheard if isinstance(input, Words | Keys | Reconnected) else ()
