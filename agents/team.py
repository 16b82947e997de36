"""The agents that serve a session, as the runtime calls them."""

from agents import auditor, quickcheck, reviewer
from agents.loop import GaveUp, attempt
from agents.model import Model
from agents.orchestrator import Orchestrator
from voiceform.dialogue.consulting import (
    AuditRequest,
    Failed,
    Report,
    ReviewRequest,
    Verdict,
    Worded,
    WordRequest,
)
from voiceform.runtime.ports import Budget

MOST_REVISIONS = 3


class Team:
    """Implements `ports.Agents`. It keeps nothing between requests, so one serves every thread."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def word(self, request: WordRequest, budget: Budget) -> Worded | Failed:
        return attempt(lambda: self._approved_question(request, budget))

    def review(self, request: ReviewRequest, budget: Budget) -> Verdict | Failed:
        return attempt(lambda: reviewer.review(request, self._model, budget))

    def audit(self, request: AuditRequest, budget: Budget) -> Report | Failed:
        return attempt(lambda: auditor.audit(request, self._model, budget))

    def _approved_question(self, request: WordRequest, budget: Budget) -> Worded:
        orchestrator = Orchestrator(request, self._model, budget)
        for _ in range(MOST_REVISIONS):
            draft = orchestrator.draft()
            feedback = quickcheck.objection(draft, request, self._model, budget)
            if feedback is None:
                return draft
            orchestrator.hear(feedback)
        reason = f"QuickCheck sent the question for {request.field.name} back {MOST_REVISIONS} times."
        raise GaveUp(Failed("cap", reason))
