"""What the runtime needs from the agents, and what it gives them."""

from dataclasses import dataclass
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
    """The time and the model calls that one task may spend."""

    def seconds_left(self) -> float: ...

    def allows_call(self) -> bool:
        """Ask once before each call: whether the session's and the day's caps leave room for it."""

    def record(self, call: AgentCall) -> None: ...


class Agents(Protocol):
    """Each method blocks until it has a result, and reports trouble as `Failed` rather than raising."""

    def word(self, request: WordRequest, budget: Budget) -> Worded | Failed: ...

    def review(self, request: ReviewRequest, budget: Budget) -> Verdict | Failed: ...

    def audit(self, request: AuditRequest, budget: Budget) -> Report | Failed: ...
