"""The store's SQL, as PostgreSQL takes it."""

import re
import secrets
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from voiceform.store.database import Db, Dialect, without_nul

# Quoted text and casts are matched too, so that nothing inside them is taken for a parameter.
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|::|(\?|:[A-Za-z_]\w*)""")
_ONLY_READS = re.compile(
    r"\s*(SELECT|WITH)\b(?!.*\b(INSERT|UPDATE|DELETE|SHARE|pg_advisory_xact_lock)\b)", re.DOTALL
)


@dataclass(frozen=True)
class Statement:
    sql: bytes  # with `$1` for its first parameter
    names: tuple[str, ...]  # of its parameters, unless they are `?`
    writes: bool

    def values(self, parameters: Any) -> list[Any]:
        given = [parameters[name] for name in self.names] if self.names else parameters
        if not given or isinstance(given, dict):
            return []
        return [without_nul(value) if isinstance(value, str) else value for value in given]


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


def _queue_for(db: Db, name: str) -> None:
    db.execute("SELECT pg_advisory_xact_lock(?)", [zlib.crc32(name.encode())])


def _scan(db: Db, sql: str) -> Iterator[Any]:
    cursor = f"scan_{secrets.token_hex(4)}"
    db.execute(f"DECLARE {cursor} NO SCROLL CURSOR FOR {sql}")
    while batch := db.execute(f"FETCH 1000 FROM {cursor}").fetchall():
        yield from batch


DIALECT = Dialect(skip_locked="FOR UPDATE SKIP LOCKED", queue_for=_queue_for, scan=_scan)
