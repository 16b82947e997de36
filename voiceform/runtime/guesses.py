"""Reviews begun on partial transcripts. They are only a head start, so they need not outlive the process."""

import threading
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial

from voiceform.dialogue.agent_messages import Failed, Request, ReviewRequest, Verdict
from voiceform.dialogue.pace import bare_words
from voiceform.runtime.agents import Agents
from voiceform.runtime.budget import StoredBudget
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.runtime.workers import Workers
from voiceform.settings import Settings
from voiceform.store import agent_calls

MAX_WASTED = 20  # calls in a session
MAX_AT_ONCE = 200  # in a process


@dataclass
class Guess:
    request: ReviewRequest
    budget: StoredBudget
    verdict: Future[Verdict | Failed | None] = field(default_factory=Future)  # None after a crash
    call_ids: list[int] = field(default_factory=list)

    def assign(self, tx: Transaction, turn_id: int) -> None:
        for call_id, call in zip(self.call_ids, self.budget.calls, strict=False):
            agent_calls.assign(tx.db, call_id, turn_id, call.reply)


@dataclass
class Guesses:
    transactions: Transactions
    workers: Workers
    settings: Settings
    agents: Agents | None

    def __post_init__(self) -> None:
        self._latest: dict[str, Guess] = {}
        self._places = threading.Semaphore(MAX_AT_ONCE)

    def has_room(self, tx: Transaction, session_id: str) -> bool:
        """Half of the session's cap is kept for calls that are surely needed."""
        return (
            agent_calls.count_unused(tx.db, session_id) < MAX_WASTED
            and agent_calls.count(tx.db, session_id) < self.settings.model_calls_per_session // 2
        )

    def start(self, session_id: str, request: ReviewRequest) -> bool:
        latest = self._latest.get(session_id)
        if (latest and _gist(latest.request) == _gist(request)) or not self._places.acquire(blocking=False):
            return False
        deadline = self.transactions.clock() + timedelta(seconds=self.settings.turn_seconds)
        guess = Guess(request, StoredBudget(self.transactions, self.settings, deadline, session_id))
        self._latest[session_id] = guess
        self.workers.start(partial(self._run, guess))
        return True

    def claim(self, session_id: str, request: Request) -> Guess | None:
        """The guess that was made at this very request, if any."""
        guess = self._latest.pop(session_id, None) if isinstance(request, ReviewRequest) else None
        is_right = guess and isinstance(request, ReviewRequest) and _gist(guess.request) == _gist(request)
        return guess if is_right else None

    def forget(self, session_id: str) -> None:
        self._latest.pop(session_id, None)

    def _run(self, guess: Guess) -> None:
        assert self.agents
        verdict: Verdict | Failed | None = None
        try:
            verdict = self.agents.review(guess.request, guess.budget)
            # What the model made of half an utterance is kept only if it turns out to be the whole.
            guess.call_ids = self.transactions.run(guess.budget.save_unused)
        finally:
            self._places.release()
            guess.verdict.set_result(verdict)


def _gist(request: ReviewRequest) -> ReviewRequest:
    *earlier, last = request.exchange
    exchange = (*earlier, replace(last, reply=" ".join(bare_words(last.reply))))
    return replace(request, exchange=exchange, form=replace(request.form, now=request.form.now[:-6]))
