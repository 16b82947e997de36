"""What the store needs of any database. Outside `sqlite/` and `postgres/`, SQL is what both engines take.

No guarantee may rest on transactions running one at a time: each comes from a constraint, a
compare-and-set or a single statement, and holds under READ COMMITTED.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

from voiceform.errors import VoiceformError

T = TypeVar("T")

DAMAGED = "It is damaged: stop the server, and restore a backup to VOICEFORM_DB."
UNREADABLE = f"The database holds a row that cannot be read. {DAMAGED}"

_ENCODER = json.JSONEncoder(ensure_ascii=False)


@dataclass(frozen=True)
class Dialect:
    """The little that the engines say differently."""

    skip_locked: str  # ends a SELECT that takes rows which no other transaction has
    queue_for: Callable[["Db", str], object]  # in a `write`, waits for the others that have named this
    scan: Callable[["Db", str], Iterable[Any]]  # in a `read`, a query's rows without holding them all at once


class Db(Protocol):
    """An open transaction. Parameters are `?` or `:name`, and may be datetimes and booleans.

    SQLite gives those back as text and integers, so read them with `typed`, `select` or `first`.
    """

    @property
    def dialect(self) -> Dialect: ...

    def execute(self, sql: str, parameters: Any = None, /) -> Any: ...


class Database(Protocol):
    """Either engine, for any number of threads. `engines.open_database` opens one."""

    def read(self) -> AbstractContextManager[Db]:
        """Everything read inside sees the database at one moment."""

    def write(self, *, may_be_long: bool = False) -> AbstractContextManager[Db]:
        """One transaction, which a failed statement ends. Never wait for anything outside while inside it.

        Unless it `may_be_long`, a statement may be given up after as long as a caller can wait.
        """

    def read_then_write(self) -> AbstractContextManager[Db]:
        """As `write`, but it holds nobody up until its first write."""

    def now(self) -> datetime:
        """The time by the database's clock, which is the same for every server."""

    def announce(self, topic: str, news: str) -> None:
        """Wake other servers, after a commit. It may be lost, so whoever listens must also poll."""

    def listen(self, topic: str, listener: Callable[[str], object]) -> None:
        """The listener is given the news on a thread that it must not hold up."""

    def checkpoint(self) -> bool:
        """Let go of deleted text, as far as that is quick. False if a reader prevents it."""

    def is_in_place(self) -> bool:
        """False once its file has been deleted, which no write would show."""

    def close(self) -> None: ...


class StoreError(VoiceformError):
    """The database cannot be used just now. Nothing was changed, unless it went away during the commit."""


class DatabaseBusy(StoreError):
    """It is locked or away, which may pass by itself."""


class Conflict(StoreError):
    """Another transaction got there first. Read again, and try again."""

    def __init__(self, message: str, over: str | None = None) -> None:
        super().__init__(message)
        self.over = over  # what many may be contending for


def newer_release(place: object) -> StoreError:
    return StoreError(
        f"The database {place} was written by a newer release of voiceform, and has been left as it is. "
        "Upgrade voiceform, or restore a backup."
    )


class Codec(Generic[T]):
    """A typed value to and from the JSON in a column."""

    def __init__(self, shape: Any) -> None:
        self._adapter: TypeAdapter[T] = TypeAdapter(shape)

    def dump(self, value: T, exclude: Any = None) -> str:
        return self._adapter.dump_json(value, exclude=exclude).decode()

    def load(self, text: str) -> T:
        try:
            return self._adapter.validate_json(text)
        except ValidationError as error:
            raise StoreError(UNREADABLE) from error


class Parameters(dict[str, Any]):
    """The values of a statement that is put together in pieces. Calling it gives a value's placeholder."""

    def __init__(self) -> None:
        self._names: dict[tuple[type, object], str] = {}  # so that a value that recurs is sent once

    def __call__(self, value: object) -> str:
        self[name := self._names.setdefault((type(value), value), f"p{len(self)}")] = value
        return f":{name}"

    def all(self, values: Iterable[object]) -> str:
        """A list for IN."""
        return f"({', '.join(map(self, values)) or 'NULL'})"


def scalar(db: Db, sql: str, parameters: Any = ()) -> Any:
    """The first value of the first row, or None."""
    found = db.execute(sql, parameters).fetchall()
    return found[0][0] if found else None


def rows(db: Db, sql: str, parameters: Any = ()) -> list[dict[str, Any]]:
    cursor = db.execute(sql, parameters)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def select(db: Db, shape: type[T], sql: str, parameters: Any = ()) -> list[T]:
    return [typed(shape, row) for row in rows(db, sql, parameters)]


def first(db: Db, shape: type[T], sql: str, parameters: Any = ()) -> T | None:
    return next(iter(select(db, shape, sql, parameters)), None)


def typed(shape: type[T], row: object) -> T:
    """A dataclass from the columns that are named as its fields are, or one value from one column."""
    try:
        return _adapter(shape).validate_python(row)  # type: ignore[no-any-return]
    except ValidationError as error:
        raise StoreError(UNREADABLE) from error


def insert(db: Db, table: str, row: Mapping[str, Any], then: str = "") -> Any:
    """`then` is an ON CONFLICT or RETURNING clause. Returns what it returns."""
    sql = _insert(table, tuple(row), then)
    return scalar(db, sql, [*row.values()]) if "RETURNING" in then else db.execute(sql, [*row.values()])


def upsert(db: Db, table: str, key: Mapping[str, Any], rest: Mapping[str, Any]) -> None:
    insert(db, table, {**key, **rest}, _or_update(tuple(key), tuple(rest)))


def update(db: Db, table: str, changes: Mapping[str, Any], where: str, *values: Any) -> bool:
    """Whether any row met the condition."""
    sql = f"UPDATE {table} SET {' = ?, '.join(changes)} = ? WHERE {where}"
    return bool(db.execute(sql, [*changes.values(), *values]).rowcount)


def placeholders(values: Any) -> str:
    return ", ".join("?" * len(values)) or "NULL"


def as_json(value: object) -> str:
    """A value as it is stored. Filters compare this text, so all that write or seek one use this."""
    return _ENCODER.encode(value)


def without_nul(text: str) -> str:
    """PostgreSQL's text cannot hold a NUL. In JSON it is an escape, and is kept."""
    return text.replace("\0", "\ufffd")


@lru_cache(maxsize=256)
def _insert(table: str, columns: tuple[str, ...], then: str) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({placeholders(columns)}) {then}"


@lru_cache(maxsize=256)
def _or_update(key: tuple[str, ...], rest: tuple[str, ...]) -> str:
    changes = ", ".join(f"{column} = excluded.{column}" for column in rest)
    return f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {changes}"


_adapter: Any = cache(TypeAdapter)
