"""What the dialogue remembers of a session that a campaign began."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Pickup:
    """Who or what is on a call that we placed."""

    changes: int  # these three, as they stood when it began
    failed_checks: int
    remarks: int
    # unclear: taken for a person, until it proves a machine. greeting: a voicemail's, before its beep.
    by: Literal["unclear", "person", "screening", "greeting", "voicemail"] = "unclear"
    replies: int = 0  # since `by` last changed

    @property
    def overrules_detection(self) -> bool:
        return self.by in ("person", "screening")


@dataclass(frozen=True)
class Outreach:
    zone: str  # the contact's, in which "tomorrow after six" is meant
    our_number: str
    channel: Literal["voice", "sms"]  # of the first attempt
    pickup: Pickup | None = None  # None unless we placed the latest call
    message_left: bool = False
