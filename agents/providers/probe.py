"""One forced tool call on each configured model, for `voiceform doctor` and `evaluate`."""

import time
from collections.abc import Collection
from dataclasses import dataclass

from agents.model import ROLES, Model, ModelError, ModelMessage, ModelRequest, Role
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


def probe_models(settings: Settings, model: Model, roles: Collection[Role] = ROLES) -> list[Probe]:
    """Roles that share a model id and a thinking level share a call."""
    choices = choices_for(settings)
    groups: dict[tuple[str, str | None], list[Role]] = {}
    for role, choice in choices.items():
        if role in roles:
            groups.setdefault((choice.model, choice.thinking), []).append(role)
    probes = []
    for (model_id, _), group in groups.items():
        started = time.monotonic()
        problem = _problem(model, group[0], choices[group[0]], settings.stretched(TIMEOUT))
        probes.append(Probe(model_id, tuple(group), time.monotonic() - started, problem))
    return probes


def _problem(model: Model, role: Role, choice: ModelChoice, seconds: float) -> str | None:
    tool = declare(ApproveTool)
    order = ModelMessage("user", f'Make this call: {{"name":"{tool.name}","arguments":{{}}}}')
    request = ModelRequest(role, "This is a test of tool calls.", (order,), (tool,), seconds)
    for _ in range(2):  # after a reply in prose, the provider sends the tools another way
        try:
            reply = model.reply(request)
        except ModelError as error:
            # No respondent had a part in this request, so the server's own words are safe to show.
            return f"{error} It said: {error.detail}" if error.detail else str(error)
        if any(call.name == tool.name for call in reply.calls):
            return None
    return f"{choice.model} answered without calling a tool. Set {choice.setting} to a model that can."
