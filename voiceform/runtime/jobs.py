"""Runs agents outside any transaction, and sees that every job ends: here, elsewhere, or by its deadline."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from voiceform.dialogue.agent_messages import Failed, Request, Result, ReviewRequest, WordRequest
from voiceform.runtime.budget import StoredBudget
from voiceform.runtime.ports import Agents, Budget
from voiceform.runtime.work import Work, Workshop, guarded
from voiceform.settings import Settings
from voiceform.store import jobs
from voiceform.store.jobs import Job

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=2.5)
MAX_RUNNING = 400  # beyond this a job is left for the sweep, or for another process


class Jobs:
    def __init__(
        self,
        shop: Workshop,
        settings: Settings,
        agents: Agents | None,
        on_result: Callable[[Work, Job, Result], None],
    ) -> None:
        self._shop = shop
        self._settings = settings
        self._agents = agents
        self._on_result = on_result
        self._running: set[int] = set()

    def add(self, work: Work, session_id: str, turn_id: int, request: Request, deadline: datetime) -> None:
        job = jobs.add(work.db, session_id, turn_id, request, deadline, work.now + LEASE)
        work.afterwards.append(partial(self._start, job))

    def sweep(self) -> None:
        """Renew our leases, end jobs whose time is up, and take over those of a process that has died."""
        if running := list(self._running):
            with self._shop.work() as work:
                jobs.renew(work.db, running, work.now + LEASE)
        with self._shop.database.read() as db:
            stalled = jobs.stalled(db, self._shop.clock())
        for job in stalled:
            guarded(partial(self._rescue, job))

    def _rescue(self, job: Job) -> None:
        with self._shop.work() as work:
            if job.deadline <= work.now:
                self._settle(work, job, Failed("timeout", "The model did not answer in time."))
            elif job.id not in self._running and jobs.take_over(work.db, job, work.now, work.now + LEASE):
                log.info("job taken over", extra={"session": job.session_id})
                work.afterwards.append(partial(self._start, job))

    def _start(self, job: Job) -> None:
        if len(self._running) < MAX_RUNNING:
            self._running.add(job.id)
            self._shop.start(partial(self._run, job))

    def _run(self, job: Job) -> None:
        try:
            budget = StoredBudget(self._shop, self._settings, job.deadline, job.session_id)
            result = self._consult(job, budget)
            with self._shop.work() as work:
                budget.save(work, job.turn_id)
                self._settle(work, job, result)
        finally:
            self._running.discard(job.id)

    def _consult(self, job: Job, budget: Budget) -> Result:
        if self._agents is None:
            return Failed("setup", "No model is configured.")
        try:
            if isinstance(job.request, WordRequest):
                return self._agents.word(job.request, budget)
            if isinstance(job.request, ReviewRequest):
                return self._agents.review(job.request, budget)
            return self._agents.audit(job.request, budget)
        except Exception:
            log.exception("an agent crashed", extra={"session": job.session_id})
            return Failed("outage", "An internal error stopped the agent. The log has the place.")

    def _settle(self, work: Work, job: Job, result: Result) -> None:
        if jobs.settle(work.db, job):
            self._on_result(work, job, result)
