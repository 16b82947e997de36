"""One forced tool call on each configured model, for `voiceform doctor`."""

import time
from dataclasses import dataclass

from agents.model import Model, ModelError, ModelMessage, ModelRequest, Role
from agents.providers.choices import ModelChoice, choices_for
from agents.quickcheck import ApproveTool
from agents.tools import declare
from voiceform.settings import Settings

TIMEOUT = 30.0  # a local model may have to be loaded first


@dataclass(frozen=True)
class Probe:
    model: str
    roles: tuple[Role, ...]
    seconds: float
    problem: str | None  # the cause and the fix


def probe_models(settings: Settings, model: Model) -> list[Probe]:
    """Roles that share a model id and a thinking level share a call."""
    choices = choices_for(settings)
    groups: dict[tuple[str, str | None], list[Role]] = {}
    for role, choice in choices.items():
        groups.setdefault((choice.model, choice.thinking), []).append(role)
    probes = []
    for (model_id, _), roles in groups.items():
        started = time.monotonic()
        problem = _problem(model, roles[0], choices[roles[0]])
        probes.append(Probe(model_id, tuple(roles), time.monotonic() - started, problem))
    return probes


def _problem(model: Model, role: Role, choice: ModelChoice) -> str | None:
    tool = declare(ApproveTool)
    order = ModelMessage("user", f"Call {tool.name}.")
    try:
        reply = model.reply(ModelRequest(role, "This is a test of tool calls.", (order,), (tool,), TIMEOUT))
    except ModelError as error:
        # No respondent had a part in this request, so the server's own words are safe to show.
        return f"{error} It said: {error.detail}" if error.detail else str(error)
    if any(call.name == tool.name for call in reply.calls):
        return None
    return f"{choice.model} answered without calling a tool. Set {choice.setting} to a model that can."
