"""Opening the file, and reading and writing in transactions."""

import re
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlite_utils

from voiceform.store.database import DAMAGED, Conflict, DatabaseBusy, Db, StoreError
from voiceform.store.sqlite.dialect import DIALECT
from voiceform.store.sqlite.migrations import is_behind, migrations

WAIT_SECONDS = 1.5  # for the queue, and again for SQLite: a webhook has to answer either way
_MOST_WAITS = 5
_OPENING_SECONDS = 60  # another process may be migrating
_READS = re.compile(r"\s*(SELECT|WITH)\b")
_CONFLICTS = ("SQLITE_CONSTRAINT_UNIQUE", "SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_FOREIGNKEY")
_ADVICE = {
    sqlite3.SQLITE_FULL: "The disk is full: free some space.",
    sqlite3.SQLITE_IOERR: "The disk may be full or failing.",
    sqlite3.SQLITE_BUSY: "Another program is holding it.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
}

# Written this way, times sort as text.
sqlite3.register_adapter(datetime, lambda moment: moment.astimezone(UTC).isoformat(timespec="milliseconds"))


class SqliteConnection(sqlite_utils.Database):
    dialect = DIALECT


class SqliteDatabase:
    """SQLite takes one writer at a time, so threads queue for one connection. Readers never wait."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._commits = 0
        self._readers: list[SqliteConnection] = []
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
        except OSError as error:
            raise StoreError(f"Cannot open the database {path}: {error}. Check VOICEFORM_DB.") from error
        with self._explained():
            self._writer = self._connect()
        self._upgrade()

    @contextmanager
    def read(self) -> Iterator[Db]:
        with self._explained():
            try:
                db = self._readers.pop()
            except IndexError:
                db = self._connect()
            db.conn.execute("BEGIN")
            try:
                yield db
            finally:
                db.conn.rollback()
                self._readers.append(db)

    @contextmanager
    def write(self, *, may_be_long: bool = False) -> Iterator[Db]:
        with self._locked() as db:
            db.conn.execute("BEGIN IMMEDIATE")
            try:
                yield db
                db.conn.commit()
                self._commits += 1
            except BaseException:
                db.conn.rollback()
                raise

    @contextmanager
    def read_then_write(self) -> Iterator[Db]:
        """A transaction that joins the queue only at its first write, so what it read may be stale."""
        with ExitStack() as stack:
            yield _ReadThenWrite(self, stack)

    def now(self) -> datetime:
        return datetime.now(UTC)

    def announce(self, topic: str, news: str) -> None:
        """SQLite cannot tell other processes, and their polls cost no round trip."""

    def listen(self, topic: str, listener: Callable[[str], object]) -> None:
        """Nothing is ever announced."""

    def is_in_place(self) -> bool:
        return self.path.exists()

    def checkpoint(self) -> bool:
        """Empty the write-ahead log, which holds on to deleted text. False while a reader prevents it."""
        with self._locked() as db:
            db.execute("PRAGMA busy_timeout = 100")
            try:
                return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            finally:
                db.execute(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000:.0f}")

    def close(self) -> None:
        with self._lock:
            for db in (*self._readers, self._writer):
                db.close()

    @contextmanager
    def _locked(self) -> Iterator[SqliteConnection]:
        # Wait longer as long as others are committing: a late answer is better than an apology.
        for _ in range(_MOST_WAITS):
            commits = self._commits
            if (acquired := self._lock.acquire(timeout=WAIT_SECONDS)) or commits == self._commits:
                break
        if not acquired:
            raise DatabaseBusy(f"The database {self.path} is too busy to take another write.")
        try:
            with self._explained():
                yield self._writer
        finally:
            self._lock.release()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except UnicodeDecodeError:  # SQLite's own message, when it quotes a damaged schema
            raise StoreError(f"Cannot use the database {self.path}. {DAMAGED}") from None
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF  # text that is not UTF-8
            if code == sqlite3.SQLITE_CONSTRAINT and error.sqlite_errorname in _CONFLICTS:
                raise Conflict(f"Two writes to {self.path} clashed: {error}.") from error
            advice = _ADVICE.get(code, "Check VOICEFORM_DB, the file and its permissions.")
            cause = error if hasattr(error, "sqlite_errorcode") else "unreadable text"  # which it would quote
            kind = DatabaseBusy if code == sqlite3.SQLITE_BUSY else StoreError
            raise kind(f"Cannot use the database {self.path}: {cause}. {advice}") from error

    def _connect(self) -> SqliteConnection:
        connection = sqlite3.connect(self.path, timeout=WAIT_SECONDS, check_same_thread=False)
        db = SqliteConnection(connection, execute_plugins=False)
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            db.execute(f"PRAGMA {pragma}")
        return db

    def _upgrade(self) -> None:
        give_up = time.monotonic() + _OPENING_SECONDS
        while True:
            try:
                with self._explained():
                    if not self._is_behind():
                        return
                    self._writer.enable_wal()
                with self.write():
                    migrations.apply(self._writer)
            except DatabaseBusy:
                if time.monotonic() > give_up:
                    raise
                time.sleep(0.1)

    def _is_behind(self) -> bool:
        try:
            return is_behind(self._writer.conn, self.path) or self._writer.journal_mode != "wal"
        except StoreError:
            self._writer.close()
            raise


class _ReadThenWrite:
    dialect = DIALECT

    def __init__(self, database: SqliteDatabase, stack: ExitStack) -> None:
        self._database, self._stack, self._is_writing = database, stack, False
        self._db: Db | None = None

    def execute(self, sql: str, parameters: Any = None, /) -> Any:
        if not (self._is_writing or _READS.match(sql)):
            self._stack.close()
            self._db, self._is_writing = self._stack.enter_context(self._database.write()), True
        self._db = self._db or self._stack.enter_context(self._database.read())
        return self._db.execute(sql, parameters)
