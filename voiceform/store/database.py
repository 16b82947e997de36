"""Opening the database, and the one way to write to it."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import sqlite_utils

from voiceform.errors import VoiceformError
from voiceform.store.migrations import migrations

Db = sqlite_utils.Database

WAIT_SECONDS = 1.5  # for the lock, and again for SQLite: a webhook has to answer either way
_MOST_WAITS = 5
_OPENING_SECONDS = 20  # another process may be migrating


class StoreError(VoiceformError):
    """The database cannot be used just now. Nothing was changed."""


def stamp(moment: datetime) -> str:
    """A time as the database keeps it. Stamps sort as times do."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


class Database:
    """One connection writes, behind a lock. Readers borrow their own, and never wait for it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._commits = 0
        self._readers: list[Db] = []
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self._writer = self._connect()
            self._upgrade()
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot open the database {path}: {error}. Check VOICEFORM_DB.") from error

    @classmethod
    def existing(cls, path: Path) -> "Database":
        """For commands that would only mislead by starting an empty one."""
        if not path.is_file():
            raise StoreError(
                f"There is no database at {path}. Run this where the server runs, or set VOICEFORM_DB."
            )
        return cls(path)

    @contextmanager
    def read(self) -> Iterator[Db]:
        """Everything read inside sees the database at one moment."""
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
    def write(self) -> Iterator[Db]:
        """One transaction. Never wait for anything outside while inside it."""
        with self._locked() as db:
            db.conn.execute("BEGIN IMMEDIATE")
            try:
                yield db
                db.conn.commit()
                self._commits += 1
            except BaseException:
                db.conn.rollback()
                raise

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
    def _locked(self) -> Iterator[Db]:
        # A queue that is moving is worth staying in: a late answer beats an apology. A stuck one is not.
        for _ in range(_MOST_WAITS):
            commits = self._commits
            if (acquired := self._lock.acquire(timeout=WAIT_SECONDS)) or commits == self._commits:
                break
        if not acquired:
            raise StoreError(f"The database {self.path} is too busy to take another write.")
        try:
            with self._explained():
                yield self._writer
        finally:
            self._lock.release()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            code = error.sqlite_errorcode & 0xFF
            if code == sqlite3.SQLITE_ERROR:
                raise  # a mistake in our SQL
            hint = {
                sqlite3.SQLITE_FULL: "The disk is full: free some space.",
                sqlite3.SQLITE_IOERR: "The disk may be full or failing.",
                sqlite3.SQLITE_BUSY: "Another program is holding it.",
            }.get(code, "Check the file and its permissions.")
            raise StoreError(f"Cannot use the database {self.path}: {error}. {hint}") from error

    def _connect(self) -> Db:
        connection = sqlite3.connect(self.path, timeout=WAIT_SECONDS, check_same_thread=False)
        db = Db(connection, execute_plugins=False)
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            db.execute(f"PRAGMA {pragma}")
        return db

    def _upgrade(self) -> None:
        give_up = time.monotonic() + _OPENING_SECONDS
        while self._is_behind():
            try:
                self._writer.enable_wal()
                with self.write() as db:
                    migrations.apply(db)
            except (StoreError, sqlite3.OperationalError) as error:
                if "locked" not in str(error) or time.monotonic() > give_up:
                    raise
                time.sleep(0.1)

    def _is_behind(self) -> bool:
        db = self._writer
        known = {migration.name for migration in migrations.pending(Db(memory=True))}
        if {migration.name for migration in migrations.applied(db)} - known:
            db.close()
            raise StoreError(
                f"The database {self.path} was written by a newer release of voiceform, and has been left "
                "as it is. Upgrade voiceform, or restore a backup."
            )
        return bool(migrations.pending(db)) or db.journal_mode != "wal"
