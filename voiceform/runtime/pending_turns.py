"""Lets a request wait a little for a turn that an agent or the owner's system is still working on."""

import threading

from voiceform.runtime import agent_tasks, owner_tasks
from voiceform.runtime.tasks import Tasks
from voiceform.runtime.transactions import Transactions
from voiceform.runtime.workers import Workers
from voiceform.store import turns
from voiceform.store.turns import Turn

MAX_WAITING = 96  # the server's other threads stay free for turns that need no model
_TOPIC = "turn"


class PendingTurns:
    def __init__(self, transactions: Transactions, workers: Workers, runner: Tasks) -> None:
        self._transactions, self._workers, self._runner = transactions, workers, runner
        self._places = threading.Semaphore(MAX_WAITING)
        self._waiting: dict[threading.Event, int] = {}  # each for the turn with this id
        transactions.database.listen(_TOPIC, lambda turn_id: self._wake(int(turn_id)))

    def wait(self, turn: Turn, seconds: float) -> Turn:
        """The turn as it stands when it is done or the time is up; at once, if too many are waiting."""
        if turn.status == "done":
            return turn
        if not self._workers.background:
            self._runner.sweep([*agent_tasks.KINDS, owner_tasks.KIND])
        if not self._workers.background or not self._places.acquire(blocking=False):
            return self._latest(turn)
        self._waiting[event := threading.Event()] = turn.id
        try:
            turn = self._latest(turn)
            return self._latest(turn) if turn.status != "done" and event.wait(seconds) else turn
        finally:
            del self._waiting[event]
            self._places.release()

    def mark_done(self, turn_id: int) -> None:
        if not self._wake(turn_id):  # its caller may be holding on another server
            self._transactions.database.announce(_TOPIC, str(turn_id))

    def poll(self) -> None:
        """For turns that another process has finished, if no announcement has come."""
        if ids := list(self._waiting.copy().values()):
            with self._transactions.database.read_then_write() as db:
                done = turns.done_among(db, ids)
            for turn_id in done:
                self._wake(turn_id)

    def _wake(self, turn_id: int) -> bool:
        events = [event for event, awaited in self._waiting.copy().items() if awaited == turn_id]
        for event in events:
            event.set()
        return bool(events)

    def _latest(self, turn: Turn) -> Turn:
        with self._transactions.database.read_then_write() as db:
            return turns.get(db, turn.id) or turn
