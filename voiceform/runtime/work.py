"""A transaction together with what is to happen once it has been committed."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from voiceform.runtime.ports import Clock
from voiceform.store.database import Database, Db

log = logging.getLogger(__name__)


@dataclass
class Work:
    db: Db
    now: datetime
    afterwards: list[Callable[[], object]] = field(default_factory=list)


class Workshop:
    """The database, the clock and the threads that every part of the runtime shares."""

    def __init__(self, database: Database, clock: Clock, *, background: bool) -> None:
        self.database = database
        self.clock = clock
        self.background = background
        self.closing = threading.Event()
        self._running = 0
        self._idle = threading.Condition()

    @contextmanager
    def work(self) -> Iterator[Work]:
        with self.database.write() as db:
            work = Work(db, self.clock())
            yield work
        for action in work.afterwards:
            guarded(action)

    def start(self, task: Callable[[], object]) -> None:
        """Run a task on a thread of its own; or, with no background, here and now."""
        if not self.background:
            task()
        elif not self.closing.is_set():
            self._count(+1)
            threading.Thread(target=self._run, args=[task], daemon=True).start()

    def close(self, seconds: float) -> None:
        """Give running tasks a little time. What they leave undone is stored, and will be taken over."""
        self.closing.set()
        with self._idle:
            if self._idle.wait_for(lambda: self._running == 0, seconds):
                self.database.close()

    def _run(self, task: Callable[[], object]) -> None:
        try:
            guarded(task)
        finally:
            self._count(-1)

    def _count(self, change: int) -> None:
        with self._idle:
            self._running += change
            self._idle.notify_all()


def guarded(task: Callable[[], object]) -> None:
    """Work that nobody waits for is stored, so after an error it is enough to log it: it will come round."""
    try:
        task()
    except Exception:
        log.exception("background work failed")
