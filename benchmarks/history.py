"""A long history, made by copying one real booking's rows in SQL that both engines take."""

import itertools
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

from voiceform.language.searchable import searchable
from voiceform.settings import Settings
from voiceform.store.database import Db, placeholders, scalar
from voiceform.store.engines import open_database

GIVEN_NAMES = ("José", "Ana", "Søren", "Mei", "Tom", "Zoë", "Priya", "Omar", "Kate", "Luc")
_SYLLABLES = ("bri", "en", "al", "ko", "ma", "ter", "son", "vi", "ro", "lu", "dan", "che")
_BATCH = 2000
# Made like this, its columns have the engine's own types.
_COPIES = """
    CREATE TABLE copies AS SELECT id AS new_id, revision AS n, started_at AS at, id AS guests, id AS day,
        id AS hour, id AS seat, id AS guest, id AS guest_folded
    FROM sessions WHERE FALSE
"""
_TIMES = ("started_at", "last_input_at", "expires_at", "received_at", "answered_at")
_IS_UNFINISHED = "n % 10 = 0"
_CHANGED = {
    "sessions": {
        "id": "new_id",
        "serial": "n + 1",
        "reference": "CAST(100000 + n * 7919 % 900000 AS TEXT)",
        "number": "'+1999' || CAST(1000000 + n AS TEXT)",
        "status": f"CASE WHEN {_IS_UNFINISHED} THEN 'expired' ELSE status END",
        "outcome": f"CASE WHEN NOT {_IS_UNFINISHED} THEN outcome END",
        "completed_at": f"CASE WHEN NOT {_IS_UNFINISHED} THEN at END",
        "live": "FALSE",
        "state": "NULL",
        "derived_at": "NULL",
    },
    "answers": {
        "session_id": "new_id",
        "value": "CASE field WHEN 'party_size' THEN guests WHEN 'day' THEN day WHEN 'time' THEN hour"
        " WHEN 'seating' THEN '\"' || seat || '\"' WHEN 'name' THEN guest ELSE value END",
        "folded": "CASE field WHEN 'name' THEN guest_folded WHEN 'seating' THEN seat ELSE folded END",
    },
    "turns": {"id": "id + 100 * n", "session_id": "new_id", "delivery": "new_id || delivery"},
    "calls": {"session_id": "new_id", "sid": "new_id || sid"},
}
# One session in 20 has had a mark, and one in 200 is still waiting.
_MARKS = """
    INSERT INTO marks (session_id, form_id, trial, kind, raised_at, handled_at)
    SELECT new_id, 'booking', FALSE, CASE WHEN n % 3 = 0 THEN 'urgent' ELSE 'unanswered' END, at,
        CASE WHEN n % 200 != 1 THEN at END
    FROM copies WHERE n % 20 = 1
"""


def fill(db_setting: str, count: int, *, with_turns: bool) -> None:
    """One every five minutes, up to two days ago. A tenth are unfinished. The database has one booking."""
    tables = [table for table in _CHANGED if with_turns or table in ("sessions", "answers")]
    with closing(open_database(Settings.isolated(db=db_setting))) as database:
        with database.write() as db:
            db.execute(_COPIES)
            original = scalar(db, "SELECT id FROM sessions")
        copies = _copies(count)
        while batch := list(itertools.islice(copies, _BATCH)):
            with database.write() as db:
                values = ", ".join(f"({placeholders(row)})" for row in batch)
                db.execute(f"INSERT INTO copies VALUES {values}", [each for row in batch for each in row])
                for table in tables:
                    _copy(db, table, original)
                db.execute(_MARKS)
                db.execute("DELETE FROM copies")
        with database.write() as db:
            db.execute("DROP TABLE copies")


def _copy(db: Db, table: str, original: str) -> None:
    names = [column[0] for column in db.execute(f"SELECT * FROM {table} WHERE FALSE").description]
    columns = ", ".join((dict.fromkeys(_TIMES, "at") | _CHANGED[table]).get(name, name) for name in names)
    key = "id" if table == "sessions" else "session_id"
    db.execute(
        f"INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN {table} WHERE {key} = ?", [original]
    )


def _copies(count: int) -> Iterator[tuple[object, ...]]:
    random, end = Random(1), datetime.now(UTC) - timedelta(days=2)
    for n in range(1, count + 1):
        at = end - timedelta(minutes=5 * (count - n))
        day = at.date() + timedelta(random.randrange(14))
        family = random.choice(("", "", "O'")) + "".join(random.choices(_SYLLABLES, k=3)).capitalize()
        guest, hour = (
            f"{random.choice(GIVEN_NAMES)} {family}",
            f"{random.randint(12, 21)}:{random.choice('03')}0",
        )
        answers = (str(random.randint(1, 12)), f'"{day}"', f'"{hour}"', random.choice(("indoors", "terrace")))
        yield (f"s{random.getrandbits(48):012x}", n, at, *answers, f'"{guest}"', searchable(guest))
