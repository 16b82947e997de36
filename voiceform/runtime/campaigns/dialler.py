"""What a campaign needs of whatever places its calls."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

CallStatus = Literal[
    "queued", "ringing", "in_progress", "completed", "busy", "no_answer", "failed", "cancelled"
]


@dataclass(frozen=True)
class CallOrder:
    attempt_id: int
    form_id: str
    to: str
    sender: str


@dataclass(frozen=True)
class CallReport:
    """The carrier's word on a call, from a callback or a listing."""

    carrier_id: str
    status: CallStatus
    seconds: int | None = None
    created_at: datetime | None = None  # in a listing


class Dialler(Protocol):
    def place(self, order: CallOrder) -> str:
        """Returns the carrier's id. After any error but a `SendError`, nobody knows whether it will ring."""

    def listing(self, order: CallOrder) -> list[CallReport]:
        """The latest calls between the order's two numbers."""

    def cancel(self, carrier_id: str) -> None:
        """End a call that has not been picked up."""

    def leave_message(self, order: CallOrder, carrier_id: str) -> None:
        """Break off what is being said, and have the call ask for its voicemail message."""
