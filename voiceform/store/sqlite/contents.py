"""An SQLite file as the source or the target of a move."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from voiceform.store.database import StoreError
from voiceform.store.moving import Row, StoredTable, not_empty
from voiceform.store.sqlite.connections import SqliteDatabase
from voiceform.store.sqlite.migrations import LEDGER, is_behind

_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"


class SqliteContents:
    holds_nul = True

    def __init__(self, path: Path, db: sqlite3.Connection, *, is_in_use: bool = False) -> None:
        self._path, self._db, self.is_in_use = path, db, is_in_use

    def tables(self) -> dict[str, StoredTable]:
        return {
            name: StoredTable(
                name,
                tuple(self._column("SELECT name FROM pragma_table_info(?)", name)),
                frozenset(self._column('SELECT "table" FROM pragma_foreign_key_list(?)', name)) - {name},
            )
            for name in self._column(_TABLES)
            if name != LEDGER
        }

    def rows(self, table: StoredTable) -> Iterator[Row]:
        with _explained(self._path):
            yield from self._db.execute(f'SELECT {table.listed} FROM "{table.name}"')

    def last_ids(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT name, seq FROM sqlite_sequence"))

    def add(self, table: StoredTable, rows: list[Row]) -> None:
        marks = [f"?{at + 1}" for at in range(len(table.columns))]
        columns = table.listed
        if "serial" in table.columns:  # a trigger sets it to the rowid
            columns, marks = f"{columns}, rowid", [*marks, marks[table.columns.index("serial")]]
        self._db.executemany(f'INSERT INTO "{table.name}" ({columns}) VALUES ({", ".join(marks)})', rows)

    def go_on_from(self, last_ids: Mapping[str, int]) -> None:
        so_far = self.last_ids()
        for name in self._column(f"{_TABLES} AND sql LIKE '%AUTOINCREMENT%'"):
            last = max(last_ids.get(name, 0), so_far.get(name, 0))
            self._db.execute("DELETE FROM sqlite_sequence WHERE name = ?", [name])
            self._db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [name, last])

    def _column(self, sql: str, *values: str) -> list[str]:
        return [value for (value,) in self._db.execute(sql, values)]


@contextmanager
def as_source(path: Path) -> Iterator[SqliteContents]:
    """The file is never written to. One of an earlier format is upgraded in a temporary copy."""
    is_in_use = _is_in_use(path)
    with ExitStack() as stack:
        with _explained(path):
            db = stack.enter_context(closing(_to_read(path)))
            if LEDGER not in {name for (name,) in db.execute(_TABLES)}:
                raise StoreError(f"{path} is not a voiceform database. Check VOICEFORM_DB.")
            if is_behind(db, path):
                copy = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="voiceform-")), path.name)
                db.execute("VACUUM INTO ?", [str(copy)])
                SqliteDatabase(copy).close()
                db = stack.enter_context(closing(_to_read(copy)))
            db.execute("BEGIN")
        yield SqliteContents(path, db, is_in_use=is_in_use)


@contextmanager
def as_target(path: Path) -> Iterator[SqliteContents]:
    """The copy gets its name only once it has been checked."""
    _refuse_unless_empty(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".voiceform-") as folder:
        draft = Path(folder, path.name)
        SqliteDatabase(draft).close()
        with _explained(path), closing(sqlite3.connect(draft)) as db:
            db.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away whole
            db.execute("PRAGMA foreign_keys = ON")
            yield SqliteContents(path, db)
            db.commit()
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        _refuse_unless_empty(path)
        draft.replace(path)


def _refuse_unless_empty(path: Path) -> None:
    if _is_in_use(path):
        raise not_empty(path, "it has a -wal file beside it, so it may be in use")
    if not path.exists():
        return
    try:
        with closing(_to_read(path)) as db:
            for name in SqliteContents(path, db).tables():
                if db.execute(f'SELECT 1 FROM "{name}" LIMIT 1').fetchone():
                    raise not_empty(path, f"its table {name} has rows")
    except sqlite3.DatabaseError:
        raise not_empty(path, "it is not a database") from None


def _is_in_use(path: Path) -> bool:
    return Path(f"{path.resolve()}-wal").exists()


def _to_read(path: Path) -> sqlite3.Connection:
    # A writer that closes last folds the log into the file. A reader would leave a new log behind.
    mode = "ro" if _is_in_use(path) else "rw"
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True, isolation_level=None)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        cause = error if hasattr(error, "sqlite_errorcode") else "unreadable text"  # which it would quote
        raise StoreError(f"Cannot use {path}: {cause}. Nothing was copied.") from None
