"""What the runtime needs from the outside world: agents, a way to send texts, and the time."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from voiceform.dialogue.agent_messages import (
    AuditRequest,
    Failed,
    Report,
    ReviewRequest,
    Verdict,
    Worded,
    WordRequest,
)

Clock = Callable[[], datetime]


@dataclass(frozen=True)
class AgentCall:
    """One request to a model, as the owner sees it afterwards."""

    agent: str
    model: str
    seconds: float
    outcome: str  # the tool that was called, "invalid", or a failure's cause
    reply: dict[str, Any]  # what the model did, in the form that a fixture replays
    tokens_in: int = 0
    tokens_out: int = 0


class Budget(Protocol):
    """The time and the model calls that one job may spend."""

    def seconds_left(self) -> float: ...

    def allows_call(self) -> bool:
        """Whether the session's and the day's caps leave room for one more."""

    def record(self, call: AgentCall) -> None: ...


class Agents(Protocol):
    """Each method blocks until it has a result, and reports trouble as `Failed` rather than raising."""

    def word(self, request: WordRequest, budget: Budget) -> Worded | Failed: ...

    def review(self, request: ReviewRequest, budget: Budget) -> Verdict | Failed: ...

    def audit(self, request: AuditRequest, budget: Budget) -> Report | Failed: ...


class NotSent(Exception):
    """The message was surely not processed, and may go through later."""


class Refused(Exception):
    """The message was turned down for good."""


class OptedOut(Refused):
    """The carrier knows of a STOP from this number."""


class Sender(Protocol):
    def send(self, *, to: str, sender: str, body: str, outbox_id: int) -> str:
        """Send a text and return the carrier's id for it.

        Raises `NotSent` or `Refused`. After any other error, nobody knows whether it went out.
        """
