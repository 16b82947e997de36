"""The store's SQL and its results, to and from psycopg."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import psycopg

from voiceform.store.database import Dialect

# Quoted text and casts are matched too, so that nothing inside them is taken for a parameter.
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|::|(\?|:[A-Za-z_]\w*)""")
_ONLY_READS = re.compile(r"\s*(SELECT|WITH)\b(?!.*\b(INSERT|UPDATE|DELETE|SHARE)\b)", re.DOTALL)


@dataclass(frozen=True)
class Statement:
    sql: bytes  # with `$1` for its first parameter
    names: tuple[str, ...]  # of its parameters, unless they are `?`
    writes: bool

    def values(self, parameters: Any) -> list[Any]:
        given = [parameters[name] for name in self.names] if self.names else parameters
        if not given or isinstance(given, dict):
            return []
        return [storable(value) if isinstance(value, str) else value for value in given]


class Rows:
    """A statement's whole result, read as a cursor's is."""

    def __init__(self, cursor: psycopg.Cursor[Any]) -> None:
        assert cursor.pgresult is not None
        self._result, self.rowcount = cursor.pgresult, cursor.rowcount
        self._rows = iter(cursor.fetchall() if self._result.nfields else ())

    @property
    def description(self) -> list[tuple[str]]:
        return [((self._result.fname(at) or b"").decode(),) for at in range(self._result.nfields)]

    def __iter__(self) -> Iterator[Any]:
        return self._rows

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchall(self) -> list[Any]:
        return list(self._rows)


@lru_cache(maxsize=2000)
def translate(sql: str) -> Statement:
    marks: list[str] = []

    def numbered(token: re.Match[str]) -> str:
        if not (mark := token[1]):
            return token[0]
        if mark == "?" or mark not in marks:
            marks.append(mark)
            return f"${len(marks)}"
        return f"${marks.index(mark) + 1}"

    translated = _TOKEN.sub(numbered, sql).encode()
    return Statement(translated, tuple(mark[1:] for mark in marks if mark != "?"), not _ONLY_READS.match(sql))


def storable(text: str) -> str:
    """PostgreSQL's text cannot hold a NUL. In JSON it is an escape, and is kept."""
    return text.replace("\0", "\ufffd")


DIALECT = Dialect(skip_locked="FOR UPDATE SKIP LOCKED")
