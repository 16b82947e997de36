"""Lets a request wait a little for a turn that an agent is still working on."""

import threading
import time

from voiceform.runtime.work import Workshop
from voiceform.store import turns
from voiceform.store.turns import Turn

MAX_WAITING = 96  # the server's other threads stay free for turns that need no model
_POLL_SECONDS = 0.4  # for a turn that another process finishes


class Waiting:
    def __init__(self, shop: Workshop) -> None:
        self._shop = shop
        self._places = threading.Semaphore(MAX_WAITING)
        self._bells: dict[int, threading.Event] = {}

    def wait(self, turn: Turn, seconds: float) -> Turn:
        """The turn as it stands when it is done or the time is up; at once, if too many are waiting."""
        if turn.status == "done":
            return turn
        if not self._shop.background or not self._places.acquire(blocking=False):
            return self._latest(turn)
        bell = self._bells.setdefault(turn.id, threading.Event())
        give_up = time.monotonic() + seconds
        try:
            while (turn := self._latest(turn)).status != "done" and (left := give_up - time.monotonic()) > 0:
                bell.wait(min(left, _POLL_SECONDS))
            return turn
        finally:
            self._bells.pop(turn.id, None)
            self._places.release()

    def ring(self, turn_id: int) -> None:
        if bell := self._bells.get(turn_id):
            bell.set()

    def _latest(self, turn: Turn) -> Turn:
        with self._shop.database.read() as db:
            return turns.get(db, turn.id) or turn
