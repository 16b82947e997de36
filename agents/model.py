"""The one small interface under every agent: a conversation and some tools in, tool calls out."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol, get_args

Role = Literal["orchestrator", "quickcheck", "reviewer", "auditor", "designer"]
ROLES: tuple[Role, ...] = get_args(Role)
Cause = Literal["outage", "timeout", "setup", "blocked"]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]  # JSON Schema


@dataclass(frozen=True)
class ModelMessage:
    speaker: Literal["user", "model"]
    text: str


@dataclass(frozen=True)
class ModelRequest:
    agent: Role
    system: str
    messages: tuple[ModelMessage, ...]
    tools: tuple[Tool, ...]
    timeout: float  # seconds
    max_tokens: int = 2048  # thinking counts against it, and can run away without one


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class ModelReply:
    calls: tuple[ToolCall, ...] = ()
    text: str = ""
    model: str = ""  # the one that really answered
    tokens_in: int = 0
    tokens_out: int = 0


class ModelError(Exception):
    """The provider gave no reply. The message is for the owner."""

    def __init__(self, cause: Cause, message: str, *, retry_after: float = 0, detail: str = "") -> None:
        super().__init__(message)
        self.cause = cause
        self.retry_after = retry_after  # seconds for which the provider asked to be left alone
        self.detail = detail  # the provider's own words. They may echo the request, so they are never logged
        self.model = ""  # the model id that was called; the breaker fills it in


class Model(Protocol):
    def reply(self, request: ModelRequest) -> ModelReply:
        """Force a tool call. Raises `ModelError`, and nothing else."""
