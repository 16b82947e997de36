"""The threads that do background work, and whether any of them has stalled."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

log = logging.getLogger(__name__)

STALLED_SECONDS = 30  # later than expected


class Workers:
    def __init__(self, *, background: bool) -> None:
        self.background = background
        self.closing = threading.Event()
        self._expected: dict[int, float] = {}  # by thread: when its next sign of life is due
        self._running = 0
        self._idle = threading.Condition()

    def start(self, job: Callable[[], object]) -> None:
        """Run it on a thread of its own; or, with no background, here and now."""
        if not self.background:
            job()
        elif not self.closing.is_set():
            self._count(+1)
            threading.Thread(target=self._run, args=[job], daemon=True).start()

    def repeat(self, chore: Callable[[], object], seconds: float) -> None:
        self.start(partial(self._repeat, chore, seconds))

    def expect(self, seconds: float) -> None:
        """This thread will call again, or end, within so many seconds."""
        if self.background:
            self._expected[threading.get_ident()] = time.monotonic() + seconds

    @property
    def has_stalled(self) -> bool:
        return any(time.monotonic() > due + STALLED_SECONDS for due in list(self._expected.values()))

    def close(self, seconds: float) -> bool:
        """Whether all ended in time. What they leave undone is stored, and will be taken over."""
        self.closing.set()
        with self._idle:
            return self._idle.wait_for(lambda: self._running == 0, seconds)

    def _repeat(self, chore: Callable[[], object], seconds: float) -> None:
        self.expect(seconds)
        while not self.closing.is_set():
            if logging_errors(chore):
                self.expect(seconds)
            self.closing.wait(seconds)

    def _run(self, job: Callable[[], object]) -> None:
        try:
            logging_errors(job)
        finally:
            self._expected.pop(threading.get_ident(), None)
            self._count(-1)

    def _count(self, change: int) -> None:
        with self._idle:
            self._running += change
            self._idle.notify_all()


def logging_errors(job: Callable[[], object]) -> bool:
    """False if it failed. Background work is stored and will be tried again, so a log line is enough."""
    try:
        job()
    except Exception:
        log.exception("background work failed")
        return False
    return True
