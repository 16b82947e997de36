"""waitress, sized for many calls at once, and able to stop without dropping a request."""

import gc
import ipaddress
import signal
import threading
import time
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from console.setup.socket_loop import SocketLoop, Sockets
from voiceform.errors import VoiceformError
from voiceform.settings import MAX_REQUEST_BYTES

THREADS = 128  # more than `runtime.waiting.MAX_WAITING`, so that some are always free
CONNECTIONS = 2000

_DRAIN_SECONDS = 8
_GRACE_SECONDS = 0.5  # for a request that was on its way when the signal came


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Server:
    def __init__(self, app: Any, host: str, port: int) -> None:
        self._sockets = Sockets()
        self._stopping = threading.Event()
        self._listener: Any
        try:
            self._listener = create_server(
                app,
                map=self._sockets,
                host=host,
                port=port,
                threads=THREADS,
                connection_limit=CONNECTIONS,
                backlog=CONNECTIONS,
                max_request_body_size=MAX_REQUEST_BYTES,
                channel_timeout=30,
                clear_untrusted_proxy_headers=False,  # VOICEFORM_PROXIES decides what to trust
                ident="voiceform",
            )
        except (OSError, ValueError) as error:
            raise VoiceformError(f"Cannot listen on {host}:{port}: {error}. Try another --port.") from error
        self._loop = SocketLoop(self._sockets, self._listener)

    def run(self) -> None:
        """Serve until SIGTERM or Ctrl-C, then finish the requests in hand."""
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: self._stopping.set())
        gc.set_threshold(20_000)
        gc.freeze()  # or every full collection would walk all that the SDKs have loaded, with callers waiting
        while not self._stopping.is_set():
            self._loop.run_once(0.2)
        self._drain()

    def _drain(self) -> None:
        started = time.monotonic()
        for _ in range(CONNECTIONS):  # take the connections that the system has already accepted
            before = len(self._sockets)
            self._listener.handle_accept()
            if len(self._sockets) == before:
                break
        wasyncore.dispatcher.close(self._listener)  # its own close would also stop replies going out
        while (waited := time.monotonic() - started) < _GRACE_SECONDS or (
            self._is_busy() and waited < _DRAIN_SECONDS
        ):
            self._loop.run_once(0.05)

    def _is_busy(self) -> bool:
        channels = [each for each in self._sockets.values() if isinstance(each, HTTPChannel)]
        return any(each.request or each.requests or each.total_outbufs_len for each in channels)
