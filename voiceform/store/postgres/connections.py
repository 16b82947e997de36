"""One connection: how it is set up, and how it is cut when the database has stopped answering on it."""

import socket
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import TupleRow

from voiceform.postgres_url import MALFORMED, PostgresUrl
from voiceform.store.database import StoreError
from voiceform.store.postgres.errors import explained

_TICK_SECONDS = 0.25
# The URL's own parameters come before these.
_USUAL = {
    "application_name": "voiceform",
    "connect_timeout": 3,
    "keepalives_idle": 30,
    "target_session_attrs": "read-write",
}
_SESSION = """
    SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET standard_conforming_strings = on; SET jit = off;
    SET default_transaction_isolation = 'read committed'
"""


class PostgresConnection(psycopg.Connection[TupleRow]):
    was_cut = False
    _handle: socket.socket | None = None

    def set_up(self, settings: str = "") -> None:
        # A duplicate, since libpq may close its own at any moment, and the number be given to another.
        self._handle = socket.fromfd(self.fileno(), socket.AF_INET, socket.SOCK_STREAM)
        self.adapters.register_loader("numeric", _NumberLoader)
        self.execute(f"{_SESSION}; {settings}", prepare=False)
        self.prepared_max = 300

    def cut(self) -> None:
        """From any thread: whoever waits for an answer gets an error at once."""
        self.was_cut = True
        if self._handle:
            with suppress(OSError):
                self._handle.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        super().close()
        if self._handle:
            self._handle.close()


class Watchdog:
    """Cuts connections that wait too long. libpq has no such limit, and a hung server enforces none."""

    def __init__(self) -> None:
        self._now = 0.0  # counted in ticks, so that a pause of this process is not blamed on the database
        self._limits: dict[PostgresConnection, float] = {}
        self._closing = threading.Event()
        threading.Thread(target=self._watch, name="database watchdog", daemon=True).start()

    def expect(self, connection: PostgresConnection, seconds: float) -> None:
        self._limits[connection] = self._now + seconds

    def release(self, connection: PostgresConnection) -> None:
        self._limits.pop(connection, None)

    def cut_all(self) -> None:
        for connection in self._limits.copy():
            connection.cut()

    def close(self) -> None:
        self._closing.set()

    def _watch(self) -> None:
        while not self._closing.wait(_TICK_SECONDS):
            self._now += _TICK_SECONDS
            for connection, limit in self._limits.copy().items():
                if limit < self._now:
                    connection.cut()


def parameters(url: PostgresUrl) -> dict[str, Any]:
    try:
        given = conninfo_to_dict(url.with_password)
    except (psycopg.Error, UnicodeError):  # which quotes the part that it could not read
        raise StoreError(f"VOICEFORM_DB {MALFORMED}") from None
    fixed = {"client_encoding": "UTF8", "autocommit": True, "cursor_factory": psycopg.RawCursor}
    return _USUAL | given | fixed


@contextmanager
def connected(url: PostgresUrl) -> Iterator[PostgresConnection]:
    """A connection outside the pool and its time limits, for work on the whole database."""
    with explained(url), closing(PostgresConnection.connect(**parameters(url))) as connection:
        connection.set_up()
        yield connection


class _NumberLoader(Loader):
    """A sum or a mean as SQLite gives it, and not as a `Decimal`."""

    def load(self, data: Buffer) -> int | float:
        text = bytes(data)
        return float(text) if b"." in text else int(text)
