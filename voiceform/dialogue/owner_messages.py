"""What the dialogue asks of the owner's system, and what comes back."""

from dataclasses import dataclass
from dataclasses import field as default
from typing import Any, Literal


@dataclass(frozen=True)
class OwnerRequest:
    """It is stored, so it holds no value: `handlers.owner.values_sent` gives those as it is sent."""

    url: str
    lookup: str | None  # the look-up's path, or None for `submit_to`
    as_of: int  # `State.changes`, which tells one request from the next
    kind: Literal["owner"] = "owner"


@dataclass(frozen=True)
class OwnerReply:
    known: dict[str, Any] = default(default_factory=dict)  # as they came, to be read by each one's type
    options: tuple[tuple[str, str], ...] = ()  # value and label
    say: str = ""
    refused: str | None = None  # a field's path
    why_refused: str = ""


@dataclass(frozen=True)
class OwnerFailed:
    pass


OwnerResult = OwnerReply | OwnerFailed
