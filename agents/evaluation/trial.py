"""Puts one case to a model."""

from dataclasses import dataclass

from agents.evaluation.cases import Case, CaseMark
from agents.loop import GaveUp, TimeLimit
from agents.model import Model
from voiceform.errors import VoiceformError
from voiceform.runtime.agents import AgentCall


@dataclass(frozen=True)
class Trial:
    case: Case
    mark: CaseMark
    calls: tuple[AgentCall, ...]

    @property
    def valid_calls(self) -> int:
        return sum(call.outcome != "invalid" and "fail" not in call.reply for call in self.calls)

    @property
    def seconds(self) -> float:
        return sum(call.seconds for call in self.calls)


def put_to_model(case: Case, model: Model, seconds: float) -> Trial:
    """A failure is a wrong verdict, unless it lies in the set-up, which would fail every case alike."""
    budget = TimeLimit(seconds)
    try:
        mark = case.mark(model, budget)
    except GaveUp as stop:
        if stop.failure.cause == "setup":
            raise VoiceformError(stop.failure.reason) from None
        mark = CaseMark(False, f"no verdict: {stop.failure.reason}")
    return Trial(case, mark, tuple(budget.calls))
