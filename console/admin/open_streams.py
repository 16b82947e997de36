"""The sockets of the browser phones' streamed calls, between one request and the next."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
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
    def lent_to(self, caller: Caller, *, counts_drops: bool) -> Iterator[None]:
        """A call that drops often goes on by <Gather>. Moving between servers must not count towards that."""
        waiting = next(iter(caller.phone.verbs), None)
        with self._lock:
            caller.leg = self._legs.pop(waiting, None) if isinstance(waiting, Connect) else None
        if isinstance(waiting, Connect) and waiting.action and not (caller.leg or counts_drops):
            action = re.sub(r"failures=\d+", "failures=0", waiting.action)
            caller.phone.verbs[0] = replace(waiting, action=action)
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
