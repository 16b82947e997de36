"""Finding a person's number in every table, and erasing it from the rows and from the file."""

import re
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass

import phonenumbers

from voiceform.dialogue.privacy import MASK
from voiceform.store import secrets
from voiceform.store.database import Database, Db, StoreError

COMPACTS_UNASKED = 25_000_000  # bytes: a larger file would keep callers waiting

_PATIENCE_SECONDS = 20
_BETWEEN_DIGITS = r"[\s().,/\-‐-―−ー－、]{0,3}"
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')

_Columns = dict[str, tuple[str, ...]]  # by table

# Every column that can hold somebody's words.
_JSON_COLUMNS: _Columns = {
    "sessions": ("state", "unresolved", "audit"),
    "answers": ("value", "replaced"),
    "turns": ("input", "reply"),
    "jobs": ("request",),
    "agent_calls": ("reply",),
}
_TEXT_COLUMNS: _Columns = {"answers": ("words",), "outbox": ("body",)}


@dataclass(frozen=True)
class Traces:
    number: str
    sessions: frozenset[str]  # theirs: they called or texted, keyed the number in, or gave it as an answer
    mentions: frozenset[str]  # other sessions, in whose words the number occurs
    messages: int  # to the number, whichever session they belong to
    is_exact: bool  # it is stored with its country code somewhere, so it is not another country's

    def __bool__(self) -> bool:
        return bool(self.sessions or self.mentions or self.messages)


def our_numbers(db: Db) -> list[str]:
    rows = db.execute("SELECT DISTINCT our_number FROM sessions WHERE our_number IS NOT NULL")
    return [number for (number,) in rows]


def find(db: Db, number: str) -> Traces:
    """Reads all that was ever said, so call it outside a write."""
    written = _however_written(number)
    ending = re.compile(_spaced(number[-4:]))  # far quicker to rule out
    db.conn.create_function(
        "mentions", 1, lambda text: bool(text and ending.search(text) and written.search(text))
    )
    db.conn.create_function("is_only", 1, lambda value: bool(written.fullmatch(value.strip('"(). '))))
    exact = _own_sessions(db, number) | _ids(
        db, "SELECT session_id FROM answers WHERE value = :value", value=f'"{number}"'
    )
    theirs = exact | _ids(db, "SELECT session_id FROM answers WHERE is_only(value)")
    mentions: set[str] = set()
    for table, column in (*_each(_JSON_COLUMNS), *_each(_TEXT_COLUMNS)):
        mentions |= _ids(db, f"SELECT {_key(table)} FROM {table} WHERE mentions({column})")
    (messages,) = db.execute("SELECT count(*) FROM outbox WHERE recipient = ?", [number]).fetchone()
    return Traces(number, frozenset(theirs), frozenset(mentions - theirs), messages, bool(exact or messages))


def erase(database: Database, traces: Traces) -> None:
    """Delete their sessions, and mask their number in other people's. An opt-out is left as it is."""
    number, written = traces.number, _however_written(traces.number)
    key = secrets.get(database, "opt_outs")
    with database.write() as db:
        theirs = traces.sessions | _own_sessions(db, number)  # they may have called since
        db.conn.executemany("DELETE FROM sessions WHERE id = ?", [[id] for id in theirs])
        db.execute("DELETE FROM outbox WHERE recipient = ?", [number])
        db.execute("DELETE FROM counters WHERE instr(name, ?)", [secrets.disguise(key, number)])
        _mask(db, traces.mentions, written)


def wipe(database: Database, *, compact: bool) -> None:
    """Clear deleted rows out of the write-ahead log, and with `compact` out of the file's unused space.

    `secure_delete` zeroes a row where it stands, but not the copy that it left behind when it last moved.
    """
    if compact:
        try:
            with closing(sqlite3.connect(database.path, timeout=_PATIENCE_SECONDS)) as connection:
                connection.execute("VACUUM")
        except sqlite3.OperationalError as error:
            raise StoreError(
                f"The rows are gone, but {database.path} could not be rewritten: {error}. "
                "It needs free disk space of twice its size. Run this again."
            ) from error
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while not database.checkpoint():
        if time.monotonic() > give_up:
            raise StoreError(
                f"The rows are gone, but a program that is reading {database.path} keeps a copy of them "
                "in its -wal file. Close that program, and run this again."
            )
        time.sleep(0.2)


def _own_sessions(db: Db, number: str) -> set[str]:
    return _ids(
        db,
        "SELECT id FROM sessions WHERE number = :number OR mobile = :number"
        " UNION SELECT session_id FROM outbox WHERE recipient = :number AND purpose != 'notification'",
        number=number,
    )


def _mask(db: Db, session_ids: frozenset[str], written: re.Pattern[str]) -> None:
    def in_text(text: str) -> str:
        return written.sub(MASK, text)

    def in_json(text: str) -> str:
        return _JSON_STRING.sub(lambda string: in_text(string[0]), text)

    for columns, masked in ((_JSON_COLUMNS, in_json), (_TEXT_COLUMNS, in_text)):
        db.conn.create_function(masked.__name__, 1, masked)
        for table, column in _each(columns):
            db.conn.executemany(
                f"UPDATE {table} SET {column} = {masked.__name__}({column})"
                f" WHERE {_key(table)} = ? AND {column} IS NOT NULL",
                [[id] for id in session_ids],
            )


def _however_written(number: str) -> re.Pattern[str]:
    """The number in digits of either width, with or without its country, grouped in any way."""
    parsed = phonenumbers.parse(number)
    country = _spaced(str(parsed.country_code))
    national = _spaced(phonenumbers.national_significant_number(parsed))
    abroad = rf"(?:[+＋] ?|00 ?|011 ?)?{country}{_BETWEEN_DIGITS}"
    return re.compile(rf"(?=[+＋\d])(?<!\d)(?:{abroad})?(?:[0０]{_BETWEEN_DIGITS})?{national}(?!\d)")


def _spaced(digits: str) -> str:
    return _BETWEEN_DIGITS.join(f"[{digit}{chr(ord('０') + int(digit))}]" for digit in digits)


def _each(columns: _Columns) -> list[tuple[str, str]]:
    return [(table, column) for table, names in columns.items() for column in names]


def _key(table: str) -> str:
    return "id" if table == "sessions" else "session_id"


def _ids(db: Db, query: str, **values: str) -> set[str]:
    return {id for (id,) in db.execute(query, values) if id}
