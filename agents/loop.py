"""The one tool loop: ask the model until it makes a usable call, within a budget."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from agents.model import Model, ModelError, ModelMessage, ModelReply, ModelRequest, Role
from agents.scripted import as_script
from agents.tools import Arguments, UnusableReply, declare, name_of, validate
from voiceform.dialogue.agent_messages import Failed
from voiceform.runtime.agents import AgentCall, Budget

PROMPTS = Path(__file__).parent / "prompts"
MOST_INVALID_REPLIES = 3
SHORTEST_CALL = 0.2  # seconds: no model answers sooner, so a call would only cost money
SHORTEST_RETRY = 1.0
PROSE_KEPT = 300  # characters of a reply without a call that go back to the model

T = TypeVar("T")


@dataclass(frozen=True)
class Agent:
    role: Role
    tools: tuple[type[Arguments], ...]
    max_tokens: int = 2048

    @cached_property
    def prompt(self) -> str:
        return (PROMPTS / f"{self.role}.md").read_text("utf-8")


class GaveUp(Exception):
    def __init__(self, failure: Failed) -> None:
        super().__init__(failure.reason)
        self.failure = failure


class TimeLimit:
    """The budget of an owner's own request, which belongs to no session."""

    def __init__(self, seconds: float) -> None:
        self.calls: list[AgentCall] = []
        self._deadline = time.monotonic() + seconds

    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def allows_call(self) -> bool:
        return True

    def record(self, call: AgentCall) -> None:
        self.calls.append(call)


class Conversation:
    """One agent's own context. It opens with the request as JSON, so that people's words stay data."""

    def __init__(self, agent: Agent, request: Mapping[str, Any], model: Model, budget: Budget) -> None:
        self._agent = agent
        self._model = model
        self._budget = budget
        self._messages = [ModelMessage("user", _json(request))]
        self._invalid_replies = 0

    def tell(self, text: str) -> None:
        self._messages.append(ModelMessage("user", text))

    def result(self, interpret: Callable[[Sequence[Arguments]], T]) -> T:
        """What `interpret` makes of the next usable reply. It raises `UnusableReply` to ask for another."""
        while True:
            reply, seconds = self._reply()
            self._messages.append(ModelMessage("model", _as_history(reply)))
            try:
                result = interpret(validate(reply.calls, self._agent.tools))
            except UnusableReply as problem:
                self._record(reply, "invalid", seconds)
                self._nudge(problem)
            else:
                self._record(reply, "+".join(dict.fromkeys(call.name for call in reply.calls)), seconds)
                return result

    def _nudge(self, problem: UnusableReply) -> None:
        self._invalid_replies += 1
        if self._invalid_replies >= MOST_INVALID_REPLIES:
            reason = (
                f"The {self._agent.role}'s model gave {self._invalid_replies} replies that were unusable."
            )
            raise GaveUp(Failed("cap", reason))
        self.tell(f"{problem}\nReply only by calling {' or '.join(map(name_of, self._agent.tools))}.")

    def _reply(self) -> tuple[ModelReply, float]:
        retried = False
        while True:
            request = self._request()
            started = time.monotonic()
            try:
                return self._model.reply(request), time.monotonic() - started
            except ModelError as error:
                seconds = time.monotonic() - started
                self._budget.record(
                    AgentCall(self._agent.role, error.model, seconds, error.cause, as_script(error))
                )
                if retried or error.cause != "outage" or self._budget.seconds_left() < SHORTEST_RETRY:
                    raise GaveUp(Failed(error.cause, str(error))) from None
                retried = True

    def _request(self) -> ModelRequest:
        agent, seconds = self._agent, self._budget.seconds_left()
        if seconds < SHORTEST_CALL:
            raise GaveUp(Failed("timeout", f"Time ran out before the {agent.role} had finished."))
        if not self._budget.allows_call():
            reason = (
                "The cap on model calls was reached. "
                "Raise VOICEFORM_MODEL_CALLS_PER_SESSION or VOICEFORM_MODEL_CALLS_PER_DAY."
            )
            raise GaveUp(Failed("budget", reason))
        tools = tuple(declare(tool) for tool in agent.tools)
        return ModelRequest(agent.role, agent.prompt, tuple(self._messages), tools, seconds, agent.max_tokens)

    def _record(self, reply: ModelReply, outcome: str, seconds: float) -> None:
        role, script = self._agent.role, as_script(reply)
        self._budget.record(
            AgentCall(role, reply.model, seconds, outcome, script, reply.tokens_in, reply.tokens_out)
        )


def _as_history(reply: ModelReply) -> str:
    """Earlier calls are sent as text, which avoids providers' rules on signatures and tool results."""
    calls = [_json({"name": call.name, "arguments": call.arguments}) for call in reply.calls]
    return "\n".join(calls) or reply.text.strip()[:PROSE_KEPT] or "(nothing)"


def _json(data: Mapping[str, Any]) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode()  # half a surrogate pair cannot be sent
