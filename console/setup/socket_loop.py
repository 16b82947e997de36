"""A socket loop for waitress that costs the same with 500 open connections as with five.

The stock one asks every connection what it wants on every pass. This one asks only those that have changed.
"""

import selectors
import threading
import time
from collections import deque
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

_REVIEW_SECONDS = 1.0  # how often all are asked anyway, which is how idle ones get closed

_serving = threading.local()


class Sockets(dict[int, Any]):
    """waitress's map of open sockets, kept in step with a selector."""

    def __init__(self) -> None:
        self.selector = selectors.DefaultSelector()
        self.changed: deque[int] = deque()  # workers add to it too

    def __setitem__(self, number: int, socket: Any) -> None:
        super().__setitem__(number, socket)
        self.changed.append(number)

    def __delitem__(self, number: int) -> None:
        self.watch(number, 0)
        super().__delitem__(number)

    def watch(self, number: int, events: int) -> None:
        watched = self.selector.get_map().get(number)
        if watched and events:
            self.selector.modify(number, events)
        elif watched:
            self.selector.unregister(number)
        elif events:
            self.selector.register(number, events)


class _Channel(HTTPChannel):
    def service(self) -> None:
        _serving.number = self._fileno  # type: ignore[attr-defined]
        super().service()


class SocketLoop:
    def __init__(self, sockets: Sockets, listener: Any) -> None:
        self._sockets = sockets
        self._reviewed = 0.0
        wake = listener.pull_trigger

        def wake_for_this_connection() -> None:
            sockets.changed.append(_serving.number)
            wake()

        listener.channel_class, listener.pull_trigger = _Channel, wake_for_this_connection

    def run_once(self, seconds: float) -> None:
        sockets = self._sockets
        if time.monotonic() - self._reviewed > _REVIEW_SECONDS:
            self._reviewed = time.monotonic()
            sockets.changed.extend(sockets)
        while sockets.changed:
            number = sockets.changed.popleft()
            if (socket := sockets.get(number)) is not None:
                reads = selectors.EVENT_READ if socket.readable() else 0
                writes = selectors.EVENT_WRITE if socket.writable() and not socket.accepting else 0
                sockets.watch(number, reads | writes)

        for key, events in sockets.selector.select(seconds):
            if events & selectors.EVENT_READ and key.fd in sockets:
                wasyncore.read(sockets[key.fd])
            if events & selectors.EVENT_WRITE and key.fd in sockets:
                wasyncore.write(sockets[key.fd])
            sockets.changed.append(key.fd)
