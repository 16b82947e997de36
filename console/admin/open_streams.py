"""The sockets of the browser phones' streamed calls, between one request and the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from webhooks.simulator import Caller
from webhooks.simulator.relay.leg import RelayLeg
from webhooks.simulator.verbs import Connect

_MOST = 50  # a tab may be closed without hanging up


class OpenStreams:
    """A call whose socket is gone, or is in another process, connects again as a real one would."""

    def __init__(self) -> None:
        self._legs: dict[Connect, RelayLeg] = {}  # each <Connect> has a token of its own
        self._lock = Lock()

    @contextmanager
    def lent_to(self, caller: Caller) -> Iterator[None]:
        waiting = next(iter(caller.phone.verbs), None)
        with self._lock:
            caller.leg = self._legs.pop(waiting, None) if isinstance(waiting, Connect) else None
        try:
            yield
        finally:
            if caller.leg:
                self._keep(caller.leg)

    def _keep(self, leg: RelayLeg) -> None:
        with self._lock:
            self._legs[leg.connect] = leg
            oldest = self._legs.pop(next(iter(self._legs))) if len(self._legs) > _MOST else None
        if oldest:
            oldest.drop()
