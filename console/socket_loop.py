"""waitress's socket loop, made to cost the same with 500 open connections as with five."""

import select
import time
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

_REVIEW_SECONDS = 1.0


class QuietChannel(HTTPChannel):
    """While a worker is sending a reply itself, the stock channel has the loop spin until it is done."""

    _is_sending = False

    def writable(self) -> bool:
        return not self._is_sending and bool(super().writable())

    def _flush_some(self, do_close: bool = True) -> bool:
        self._is_sending = True
        try:
            return bool(super()._flush_some(do_close))  # type: ignore[misc]
        finally:
            self._is_sending = False


class SocketLoop:
    """The stock loop asks every connection what it wants on every pass. This asks the ones in use."""

    def __init__(self) -> None:
        self.sockets: dict[int, Any] = {}  # waitress adds and removes them
        self._poller = select.poll()
        self._in_use: set[int] = set()
        self._watched: dict[int, Any] = {}
        self._reviewed = 0.0

    def run_once(self, seconds: float) -> None:
        if time.monotonic() - self._reviewed > _REVIEW_SECONDS:  # which is how idle ones get closed
            self._reviewed = time.monotonic()
            self._in_use = self.sockets.keys() | self._watched.keys()
        # A dict keeps its order, so new connections are at the end.
        for number, socket in reversed(list(self.sockets.items())):
            if self._watched.get(number) is socket:
                break
            self._in_use.add(number)
        self._in_use = {number for number in self._in_use if self._watch(number)}

        for number, events in self._poller.poll(seconds * 1000):
            self._in_use.add(number)
            if self._watched[number] is self.sockets.get(number):
                wasyncore.readwrite(self.sockets[number], events)

    def _watch(self, number: int) -> bool:
        """Wait for what the socket wants. False if it is gone, or only waits for its next request."""
        socket = self.sockets.get(number)
        wants = 0
        if socket is not None:
            wants = select.POLLIN if socket.readable() else 0
            wants |= select.POLLOUT if socket.writable() and not socket.accepting else 0
        if wants:
            self._poller.register(number, wants)
            self._watched[number] = socket
        elif self._watched.pop(number, None) is not None:
            self._poller.unregister(number)
        return socket is not None and (wants != select.POLLIN or not isinstance(socket, HTTPChannel))
