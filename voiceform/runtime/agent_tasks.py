"""Consults the agents about a session, as tasks."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Discriminator

from voiceform.dialogue.agent_messages import Failed, Interrupted, Request, Result, ReviewRequest, WordRequest
from voiceform.runtime.agents import Agents, Budget
from voiceform.runtime.budget import StoredBudget
from voiceform.runtime.guesses import Guess, Guesses
from voiceform.runtime.tasks import TaskKind, Tasks
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.settings import Settings
from voiceform.store import tasks
from voiceform.store.database import Codec, StoreError
from voiceform.store.tasks import Task

log = logging.getLogger(__name__)

KINDS = ("word", "review", "audit")
_LEASE = timedelta(seconds=2.5)


@dataclass(frozen=True)
class Consultation:
    turn_id: int
    request: Annotated[Request, Discriminator("kind")]


_PAYLOAD = Codec[Consultation](Consultation)


@dataclass
class AgentTasks:
    transactions: Transactions
    runner: Tasks
    settings: Settings
    agents: Agents | None
    guesses: Guesses
    on_result: Callable[[Transaction, Task, Consultation, Result], None]

    def __post_init__(self) -> None:
        for name in KINDS:
            self.runner.define(
                TaskKind(name, self._run, _LEASE, at_once=400, is_awaited=True, on_give_up=self._time_out)
            )

    def add(self, tx: Transaction, session_id: str, asked: Consultation, deadline: datetime) -> None:
        kind = asked.request.kind
        tasks.cancel(tx.db, kind, session_id)  # a newer audit makes an older one pointless
        self.runner.add(
            tx, Task(kind, session_id, tx.now, _PAYLOAD.dump(asked), session_id, deadline=deadline)
        )

    def interrupt(self, tx: Transaction, session_id: str) -> None:
        """End the turn that is waiting for an agent, without it."""
        for task in tasks.of_session(tx.db, session_id):
            if task.kind in ("word", "review") and tasks.finish(tx.db, task):
                self.on_result(tx, task, _PAYLOAD.load(task.payload), Interrupted())

    def cancel(self, tx: Transaction, session_id: str) -> None:
        for kind in ("word", "review"):
            tasks.cancel(tx.db, kind, session_id)

    def _run(self, task: Task) -> None:
        assert task.deadline
        asked = _PAYLOAD.load(task.payload)
        budget = StoredBudget(self.transactions, self.settings, task.deadline, task.session_id)
        guess = self.guesses.claim(task.key, asked.request)
        result = _verdict_of(guess, budget) or self._consult(task, asked.request, budget)

        def commit(tx: Transaction) -> None:
            budget.save(tx, asked.turn_id)
            if tasks.finish(tx.db, task):
                if guess:
                    guess.assign(tx, asked.turn_id)
                self.on_result(tx, task, asked, result)

        self.transactions.run(commit)

    def _consult(self, task: Task, request: Request, budget: Budget) -> Result:
        if self.agents is None:
            return Failed("setup", "No model is configured.")
        try:
            if isinstance(request, WordRequest):
                return self.agents.word(request, budget)
            if isinstance(request, ReviewRequest):
                return self.agents.review(request, budget)
            return self.agents.audit(request, budget)
        except StoreError:
            raise  # the task is run again when its lease is over
        except Exception:
            log.exception("an agent crashed", extra={"session": task.session_id})
            return Failed("outage", "An internal error stopped the agent. The log has the place.")

    def _time_out(self, tx: Transaction, task: Task) -> None:
        failure = Failed("timeout", "The model did not answer in time.")
        self.on_result(tx, task, _PAYLOAD.load(task.payload), failure)


def _verdict_of(guess: Guess | None, budget: Budget) -> Result | None:
    with suppress(TimeoutError):
        return guess.verdict.result(budget.seconds_left()) if guess else None
    return None
