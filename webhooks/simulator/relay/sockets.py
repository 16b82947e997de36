"""The relay's end of a socket, with the clock that goes with it."""

import socket
import time
from abc import ABC, abstractmethod
from collections import deque
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

if TYPE_CHECKING:
    from webhooks.relay.direct import DirectSocket

_POLL_SECONDS = 0.02


class SocketClosed(Exception):
    """By the service, or by the network."""


class RelaySocket(ABC):
    pace = 1.0  # how long speech takes, beside a person's

    @property
    @abstractmethod
    def now(self) -> float:
        """In seconds."""

    @abstractmethod
    def send(self, text: str) -> None:
        """That the socket has closed shows at the next `receive`."""

    @abstractmethod
    def receive(self, until: float) -> str | bytes | None:
        """The next frame, or None once the clock has reached `until`."""

    @abstractmethod
    def close(self, code: int | None) -> None:
        """With no code, the connection just breaks."""

    def catch_up(self) -> None:  # noqa: B027 (a real server looks by itself)
        """Let the service see what has been done on other channels."""


class VirtualSocket(RelaySocket):
    """In this process. Time passes at once, unless an agent is at work in the background."""

    def __init__(self, service: "DirectSocket") -> None:
        self._service = service
        self._now = 0.0
        self._frames: deque[str] = deque()

    @property
    def now(self) -> float:
        return self._now

    def send(self, text: str) -> None:
        if self._service.close_code is None:
            self._frames += self._service.send(text, self._now)

    def receive(self, until: float) -> str | None:
        service = self._service
        while not self._frames:
            if service.close_code is not None:
                raise SocketClosed
            if service.is_waiting and self._now < until:
                time.sleep(_POLL_SECONDS)
                self._now = min(self._now + _POLL_SECONDS, until)
            elif service.due is not None and service.due <= until:
                self._now = max(self._now, service.due)
            else:
                self._now = max(self._now, until)
                return None
            self._frames += service.tick(self._now)
        return self._frames.popleft()

    def catch_up(self) -> None:
        if self._service.close_code is None:
            self._frames += self._service.tick(self._now)

    def close(self, code: int | None) -> None:
        if self._service.close_code is None:
            self._service.close(self._now)


class NetworkSocket(RelaySocket):
    """On the real clock."""

    def __init__(self, url: str, signature: str, pace: float) -> None:
        self.pace = pace
        self._open = ExitStack()
        # A proxy for the internet cannot reach a server on this machine.
        opening = connect(url, additional_headers={"X-Twilio-Signature": signature}, proxy=None)
        self._connection = self._open.enter_context(opening)

    @property
    def now(self) -> float:
        return time.monotonic()

    def send(self, text: str) -> None:
        with suppress(ConnectionClosed):
            self._connection.send(text)

    def receive(self, until: float) -> str | bytes | None:
        try:
            return self._connection.recv(max(until - self.now, 0))
        except TimeoutError:
            return None
        except ConnectionClosed:
            raise SocketClosed from None

    def close(self, code: int | None) -> None:
        if code is None:
            with suppress(OSError):
                self._connection.socket.shutdown(socket.SHUT_RDWR)
        self._connection.close(code or 1000)
        self._open.close()
