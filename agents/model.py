"""The one small interface under every agent: a conversation and some tools in, tool calls out."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol

Role = Literal["orchestrator", "quickcheck", "reviewer", "auditor", "designer"]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]  # JSON Schema


@dataclass(frozen=True)
class Message:
    speaker: Literal["user", "model"]
    text: str


@dataclass(frozen=True)
class ModelRequest:
    agent: Role
    system: str
    messages: tuple[Message, ...]
    tools: tuple[Tool, ...]
    timeout: float  # seconds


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

    def __init__(self, cause: Literal["outage", "timeout", "setup", "blocked"], message: str) -> None:
        super().__init__(message)
        self.cause = cause


class Model(Protocol):
    def reply(self, request: ModelRequest) -> ModelReply:
        """Force a tool call. Raises `ModelError`, and nothing else."""
