"""This process's link to the database: a pool, which lasts for as long as the database answers.

One connection stays outside the pool. It hears announcements, and asks the time twice a second, which
shows that the database is there. So no request pays for a check, and none waits for a database that is away.
"""

import logging
import math
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime

import psycopg
from psycopg_pool import ConnectionPool, PoolClosed

from voiceform.postgres_url import PostgresUrl
from voiceform.store.database import DatabaseBusy, StoreError
from voiceform.store.postgres.connections import PostgresConnection, Watchdog, parameters
from voiceform.store.postgres.errors import explain, explained

log = logging.getLogger(__name__)

CHANNEL = "voiceform"
SILENCE_SECONDS = 3  # after which the database counts as away
RESTART_SECONDS = 2  # requests wait this long after it went, in case it is only restarting
_BEAT_SECONDS = 0.5
_RETRY_SECONDS = 0.2
_QUEUE_SECONDS = 8  # for a free connection: a late answer is better than an apology
# A server that dies inside a transaction must not keep its locks.
_LIMITS = "SET lock_timeout = '4s'; SET idle_in_transaction_session_timeout = '10s'"

Pool = ConnectionPool[PostgresConnection]


class Link:
    def __init__(self, url: PostgresUrl, size: int, on_announcement: Callable[[str], None]) -> None:
        self.url, self._size, self._on_announcement = url, size, on_announcement
        self._parameters = parameters(url)
        self._pool: Pool | None = None
        self._offset = -math.inf  # of the database's clock from `time.monotonic`
        self._lost_at, self._trouble = 0.0, f"The database {url} has been closed."
        self._is_up, self._closing = threading.Event(), threading.Event()
        self.watchdog = Watchdog()
        try:
            with explained(url):
                self._connect()
        except StoreError:
            self.watchdog.close()
            raise
        self._thread = threading.Thread(target=self._keep, name="database link", daemon=True)
        self._thread.start()

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.monotonic() + self._offset, UTC)

    def take(self) -> tuple[Pool, PostgresConnection]:
        """A connection, and the pool to give it back to."""
        for _ in range(2):  # the pool may be replaced meanwhile
            if not self._pool and not self._closing.is_set():
                self._is_up.wait(max(self._lost_at + RESTART_SECONDS - time.monotonic(), _RETRY_SECONDS))
            if not (pool := self._pool):
                break
            with explained(self.url), suppress(PoolClosed):
                return pool, pool.getconn()
        raise DatabaseBusy(self._trouble)

    def close(self) -> None:
        self._closing.set()
        self._own.cut()
        self._thread.join(1)
        self.watchdog.close()

    def _connect(self) -> None:
        self._own = own = PostgresConnection.connect(**self._parameters)
        self.watchdog.expect(own, SILENCE_SECONDS)
        try:
            own.set_up(f"SET application_name = 'voiceform link'; LISTEN {CHANNEL}")
            self._ask_the_time()
        except psycopg.Error:
            self.watchdog.release(own)
            own.close()
            raise
        self._pool = ConnectionPool(
            connection_class=PostgresConnection,
            kwargs=self._parameters,
            configure=lambda connection: connection.set_up(_LIMITS),
            min_size=1,
            max_size=self._size,
            timeout=_QUEUE_SECONDS,
            reconnect_timeout=2,
            open=True,
        )
        self._is_up.set()

    def _keep(self) -> None:
        while not self._closing.is_set():
            try:
                with closing(self._own):
                    self._listen()
            except psycopg.Error as error:
                self._note(error)
            self._drop_pool()
            if not self._closing.is_set():
                log.error("%s", self._trouble)
                self._reconnect()
        self._own.close()
        self._drop_pool()

    def _listen(self) -> None:
        while not self._closing.is_set():
            for announcement in self._own.notifies(timeout=_BEAT_SECONDS):
                self._on_announcement(announcement.payload)
            self._ask_the_time()

    def _ask_the_time(self) -> None:
        self.watchdog.expect(self._own, SILENCE_SECONDS)
        asked = time.monotonic()
        try:
            ((moment,),) = self._own.execute("SELECT clock_timestamp()").fetchall()
        finally:
            self.watchdog.release(self._own)
        # It read its clock between the question and the answer. Within those bounds, ours is left alone.
        earliest, latest = moment.timestamp() - time.monotonic(), moment.timestamp() - asked
        self._offset = min(max(self._offset, earliest), latest)

    def _drop_pool(self) -> None:
        self._is_up.clear()
        self._lost_at = time.monotonic()
        pool, self._pool = self._pool, None
        self.watchdog.cut_all()
        if pool:
            pool.close(timeout=0.5)

    def _reconnect(self) -> None:
        while not self._closing.is_set():
            try:
                self._connect()
            except psycopg.Error as error:
                self._trouble = str(explain(self.url, error))
                self._closing.wait(_RETRY_SECONDS)
            else:
                log.warning("the database is back")
                return

    def _note(self, error: psycopg.Error) -> None:
        if not self._closing.is_set():
            self._trouble = silence(self.url) if self._own.was_cut else str(explain(self.url, error))


def silence(url: PostgresUrl) -> str:
    return f"The database {url} has stopped answering. Check that PostgreSQL is running, and can be reached."
