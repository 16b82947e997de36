"""Copies a whole database into an empty one, of either engine, and checks the copy before it is kept.

The tables are found in the source's own catalogue, so a new one needs nothing here.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from graphlib import TopologicalSorter
from typing import Any, Protocol

from voiceform.store.database import StoreError, without_nul

Row = Sequence[Any]

_BATCH_BYTES = 4_000_000


@dataclass(frozen=True)
class StoredTable:
    name: str
    columns: tuple[str, ...]
    references: frozenset[str]  # other tables
    times: frozenset[str] = frozenset()  # the columns that the engine knows to hold one

    @property
    def listed(self) -> str:
        return ", ".join(f'"{column}"' for column in self.columns)


class Contents(Protocol):
    """A whole database, as it is at one moment."""

    holds_nul: bool

    def tables(self) -> dict[str, StoredTable]: ...

    def rows(self, table: StoredTable) -> Iterator[Row]: ...

    def last_ids(self) -> dict[str, int]:
        """The highest id that each table has ever given out. A carrier's callback may still name it."""


class SourceContents(Contents, Protocol):
    is_in_use: bool  # a server or a command has it open


class Target(Contents, Protocol):
    """An empty database with the schema. Nothing of it is kept unless its context ends well."""

    def add(self, table: StoredTable, rows: list[Row]) -> None: ...

    def go_on_from(self, last_ids: Mapping[str, int]) -> None: ...


@dataclass(frozen=True)
class Moved:
    rows: dict[str, int]  # by table
    left_behind: list[str]  # tables that are not voiceform's
    was_in_use: bool


def not_empty(target: object, why: str) -> StoreError:
    return StoreError(f"{target} is not empty: {why}. Nothing was copied. Give a new database.")


def copy(source: SourceContents, target: Target) -> Moved:
    theirs, ours = source.tables(), target.tables()
    counts = {}
    for name in TopologicalSorter({each.name: each.references for each in ours.values()}).static_order():
        table = ours[name]
        if name not in theirs or set(theirs[name].columns) != set(table.columns):
            raise StoreError(f"The table {name} is not as voiceform made it. Nothing was copied.")
        read, written = (_Digest(table, theirs[name].times | table.times) for _ in range(2))
        rows = source.rows(table) if target.holds_nul else map(_without_nuls, source.rows(table))
        for batch in _batches(rows):
            read.add(batch)
            target.add(table, batch)
        written.add(target.rows(table))
        if (read.rows, read.sum) != (written.rows, written.sum):
            raise StoreError(
                f"The copy of {name} differs from the original ({written.rows:,} rows of {read.rows:,}), "
                "so nothing was kept."
            )
        counts[name] = read.rows
    target.go_on_from(source.last_ids())
    return Moved(counts, sorted(theirs.keys() - ours.keys()), source.is_in_use)


class _Digest:
    """Of rows in any order, and the same from either engine."""

    def __init__(self, table: StoredTable, times: frozenset[str]) -> None:
        self._is_time = [column in times for column in table.columns]
        self.rows = self.sum = 0

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            plain = [_plain(value, is_time) for value, is_time in zip(row, self._is_time, strict=True)]
            self.rows += 1
            self.sum += int.from_bytes(hashlib.sha256(repr(plain).encode()).digest())


def _plain(value: Any, is_time: bool) -> Any:
    if isinstance(value, bytes):
        return hashlib.sha256(value).digest()
    if is_time and value is not None:  # to the millisecond, which is all that SQLite is given
        moment = value if isinstance(value, datetime) else datetime.fromisoformat(value)
        return moment.astimezone(UTC).isoformat(timespec="milliseconds")
    return int(value) if isinstance(value, bool) else value


def _without_nuls(row: Row) -> Row:
    return [without_nul(value) if isinstance(value, str) else value for value in row]


def _batches(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += sum(50 + (len(value) if isinstance(value, str | bytes) else 0) for value in row)
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
