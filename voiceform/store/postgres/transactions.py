"""Reading and writing in transactions, with as few round trips as they can have."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from types import TracebackType
from typing import Any, Self

import psycopg
from psycopg.pq import TransactionStatus

from voiceform.postgres_url import PostgresUrl
from voiceform.store.database import Conflict, DatabaseBusy, StoreError
from voiceform.store.postgres.errors import explain
from voiceform.store.postgres.link import CHANNEL, Link, silence
from voiceform.store.postgres.migrations import upgrade
from voiceform.store.postgres.statements import DIALECT, translate

log = logging.getLogger(__name__)

# For one statement, while the database as a whole still answers.
WRITE_SECONDS = 6
_LONG_SECONDS = 300
_SNAPSHOT = (
    b"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0"
)


class PostgresDatabase:
    """Any number of writers at once, at READ COMMITTED."""

    def __init__(self, url: PostgresUrl, connections: int) -> None:
        self.url, self._name = url, secrets.token_hex(4)
        self._listeners: dict[str, Callable[[str], object]] = {}
        upgrade(url)
        self._link = Link(url, connections, self._hear)

    def read(self) -> "PostgresTransaction":
        return PostgresTransaction(self._link, is_snapshot=True, may_be_long=True)

    def write(self, *, may_be_long: bool = False) -> "PostgresTransaction":
        return PostgresTransaction(self._link, is_snapshot=False, may_be_long=may_be_long)

    read_then_write = write

    def now(self) -> datetime:
        return self._link.now()

    def announce(self, topic: str, news: str) -> None:
        # Outside any other transaction, since those that notify commit one at a time.
        with suppress(StoreError), self.write() as db:
            db.execute("SELECT pg_notify(?, ?)", [CHANNEL, f"{self._name} {topic} {news}"])

    def listen(self, topic: str, listener: Callable[[str], object]) -> None:
        self._listeners[topic] = listener

    def checkpoint(self) -> bool:
        return True  # autovacuum clears deleted rows away

    def is_in_place(self) -> bool:
        return True

    def close(self) -> None:
        self._link.close()

    def _hear(self, announcement: str) -> None:
        try:
            sender, topic, news = announcement.split(" ", 2)
            if sender != self._name and (listener := self._listeners.get(topic)):
                listener(news)
        except Exception:
            log.exception("an announcement was not acted on")


class PostgresTransaction:
    """Unless it is a snapshot, it begins only at its first write: earlier reads would see the same."""

    dialect = DIALECT

    def __init__(self, link: Link, *, is_snapshot: bool, may_be_long: bool) -> None:
        self._may_be_long = may_be_long
        self._link, self._is_snapshot, self._has_begun = link, is_snapshot, False

    def __enter__(self) -> Self:
        self._take()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        try:
            if self._has_begun and kind is None and not self._is_snapshot:
                self._commit()
            elif self._has_begun:
                self._end_with_no_change()
        finally:
            self._give_back()

    def execute(self, sql: str, parameters: Any = None, /) -> psycopg.Cursor[Any]:
        statement = translate(sql)
        try:
            if not self._has_begun and (self._is_snapshot or statement.writes):
                self._send_first(_SNAPSHOT if self._is_snapshot else b"BEGIN")
                self._has_begun = True
            send = self._send if self._has_begun else self._send_first
            return send(statement.sql, statement.values(parameters))
        except psycopg.Error as error:
            raise self._explain(error) from None

    def _send_first(self, sql: bytes, values: list[Any] | None = None) -> psycopg.Cursor[Any]:
        """Nothing is lost yet, so a connection that was closed while it lay in the pool is replaced."""
        try:
            return self._send(sql, values)
        except psycopg.Error:
            if not self._connection.broken or self._connection.was_cut:
                raise
        self._give_back()
        self._pool.drain()
        self._take()
        return self._send(sql, values)

    def _send(self, sql: bytes, values: list[Any] | None = None) -> psycopg.Cursor[Any]:
        """psycopg prepares a statement that recurs. One with no `values` is only BEGIN or the like."""
        connection, watchdog = self._connection, self._link.watchdog
        watchdog.expect(connection, _LONG_SECONDS if self._may_be_long and self._has_begun else WRITE_SECONDS)
        try:
            return connection.execute(sql, values, prepare=False if values is None else None)
        finally:
            watchdog.release(connection)

    def _end_with_no_change(self) -> None:
        self._has_begun = False
        with suppress(psycopg.Error):  # at a rollback, psycopg drops what it has prepared
            self._send(b"COMMIT" if self._is_snapshot else b"ROLLBACK")

    def _commit(self) -> None:
        if self._connection.info.transaction_status != TransactionStatus.INTRANS:
            self._end_with_no_change()
            raise Conflict("A statement failed, and the transaction was carried on without it.")
        try:
            self._send(b"COMMIT")
        except psycopg.Error as error:
            if not self._connection.broken:
                raise explain(self._link.url, error) from None
            # Never a `Conflict`: doing it again might do it twice.
            raise StoreError(
                f"The database {self._link.url} went away during a commit, which may have been made."
            ) from None

    def _explain(self, error: psycopg.Error) -> StoreError:
        if self._connection.was_cut:
            return DatabaseBusy(silence(self._link.url))
        # Either the connection is gone, or a newer server has added a column to what it had prepared.
        if is_stale := self._connection.broken or isinstance(error, psycopg.NotSupportedError):
            self._pool.drain()
        explained = explain(self._link.url, error)
        return Conflict(str(explained)) if is_stale else explained

    def _take(self) -> None:
        self._pool, self._connection = self._link.take()
        self._is_held = True

    def _give_back(self) -> None:
        if self._is_held:
            self._is_held = False
            if self._connection.was_cut or self._connection.broken:
                self._connection.close()
            self._pool.putconn(self._connection)
