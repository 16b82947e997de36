"""The agents that serve a session, as the runtime calls them."""

import logging
from collections.abc import Callable
from typing import TypeVar

from agents import auditor, quickcheck, reviewer
from agents.loop import GaveUp
from agents.model import Model
from agents.orchestrator import Orchestrator
from voiceform.dialogue.agent_messages import (
    AuditRequest,
    Failed,
    Report,
    ReviewRequest,
    Verdict,
    Worded,
    WordRequest,
)
from voiceform.runtime.agents import Budget

log = logging.getLogger(__name__)

MOST_REVISIONS = 3

T = TypeVar("T")


class Team:
    """Implements `runtime.agents.Agents`. It keeps nothing between requests, so one serves every thread."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def word(self, request: WordRequest, budget: Budget) -> Worded | Failed:
        return _attempt(lambda: self._approved_question(request, budget))

    def review(self, request: ReviewRequest, budget: Budget) -> Verdict | Failed:
        return _attempt(lambda: reviewer.review(request, self._model, budget))

    def audit(self, request: AuditRequest, budget: Budget) -> Report | Failed:
        return _attempt(lambda: auditor.audit(request, self._model, budget))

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


def _attempt(work: Callable[[], T]) -> T | Failed:
    """The work's result, or the reason why an agent gave up, which is logged for the owner."""
    try:
        return work()
    except GaveUp as stop:
        failure = stop.failure
    level = logging.ERROR if failure.cause == "setup" else logging.WARNING
    log.log(level, "An agent gave up (%s). %s", failure.cause, failure.reason)
    return failure
