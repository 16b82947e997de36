"""Models that play and record replies, for fixtures, the demo and tests.

A reply is a plain dict with one key, so that it reads well in a file:

    {"ask": {"question": "How many of you?"}}    a tool's name and its arguments
    {"calls": [{"approve": {}}, {"revise": {"feedback": "Shorter."}}]}
    {"prose": "Sure!"}                           no call at all
    {"fail": "outage"}                           or "timeout", "setup", "blocked"
"""

from threading import Lock
from typing import Any, get_args

from agents.model import ROLES, Cause, Model, ModelError, ModelReply, ModelRequest, ToolCall
from voiceform.errors import VoiceformError

ScriptedReply = dict[str, Any]


def as_script(outcome: ModelReply | ModelError) -> ScriptedReply:
    if isinstance(outcome, ModelError):
        return {"fail": outcome.cause}
    calls: list[ScriptedReply] = [{call.name: call.arguments} for call in outcome.calls]
    if not calls:
        return {"prose": outcome.text}
    return calls[0] if len(calls) == 1 else {"calls": calls}


def from_script(reply: ScriptedReply) -> ModelReply | ModelError:
    key, value = _only_entry(reply)
    if key == "fail" and value in get_args(Cause):
        return ModelError(value, f"The model was scripted to fail ({value}).")
    if key == "prose" and isinstance(value, str):
        return ModelReply(text=value, model="scripted")
    calls = value if key == "calls" and isinstance(value, list) else [reply]
    return ModelReply(calls=tuple(_call(call) for call in calls), model="scripted")


def _call(reply: ScriptedReply) -> ToolCall:
    name, arguments = _only_entry(reply)
    if not isinstance(arguments, dict | None):
        raise _misshapen(reply)
    return ToolCall(name, arguments or {})


def _only_entry(reply: object) -> tuple[str, Any]:
    if not isinstance(reply, dict) or len(reply) != 1:
        raise _misshapen(reply)
    ((key, value),) = reply.items()
    return str(key), value


def _misshapen(reply: object) -> VoiceformError:
    return VoiceformError(
        f"{reply!r} is not a model's reply. Write one of: {{TOOL: {{ARGUMENT: VALUE}}}}, {{calls: [...]}}, "
        f"{{prose: TEXT}}, {{fail: {' | '.join(get_args(Cause))}}}."
    )


class ScriptedModel:
    """Plays each agent's queued replies in order."""

    def __init__(self) -> None:
        self.requests: list[ModelRequest] = []
        self.unscripted: list[str] = []  # an agent's name for each time that it had nothing queued
        self._queued: list[tuple[str, ScriptedReply]] = []
        self._lock = Lock()

    def queue(self, agent: str, reply: ScriptedReply) -> None:
        if agent not in ROLES:
            raise VoiceformError(f"There is no agent called {agent!r}. Use one of {', '.join(ROLES)}.")
        from_script(reply)  # a mistake in a script should show here, not in the middle of a call
        with self._lock:
            self._queued.append((agent, reply))

    def unused(self) -> list[tuple[str, ScriptedReply]]:
        with self._lock:
            return list(self._queued)

    def reply(self, request: ModelRequest) -> ModelReply:
        with self._lock:
            self.requests.append(request)
            entry = next((entry for entry in self._queued if entry[0] == request.agent), None)
            if entry is None:
                self.unscripted.append(request.agent)
                raise ModelError("outage", f"No reply was scripted for the {request.agent}.")
            self._queued.remove(entry)
        outcome = from_script(entry[1])
        if isinstance(outcome, ModelError):
            raise outcome
        return outcome


class RecordingModel:
    """Keeps what another model does, as replies that `ScriptedModel` can play."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._recorded: list[tuple[str, ScriptedReply]] = []
        self._lock = Lock()

    def take(self) -> list[tuple[str, ScriptedReply]]:
        """What was recorded since the last take."""
        with self._lock:
            taken, self._recorded = self._recorded, []
        return taken

    def reply(self, request: ModelRequest) -> ModelReply:
        try:
            reply = self._model.reply(request)
        except ModelError as error:
            self._keep(request, error)
            raise
        self._keep(request, reply)
        return reply

    def _keep(self, request: ModelRequest, outcome: ModelReply | ModelError) -> None:
        with self._lock:
            self._recorded.append((request.agent, as_script(outcome)))
