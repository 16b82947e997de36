"""Reading sessions back for their owner: one at a time, or a form's whole history."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from voiceform.forms import Form
from voiceform.store import answers, form_versions
from voiceform.store.database import Database, Db, stamp
from voiceform.store.records import Record
from voiceform.store.sessions import AUDIT, FAILURE

_BATCH = 500
_COLUMNS = """
    rowid, id, form_version, reference, status, trial, channel, language, number, mobile, started_at,
    last_input_at, completed_at, expires_at, asking, unresolved, audit, fallback, urgent
"""


@dataclass(frozen=True)
class Selection:
    """A form's submissions."""

    form_id: str
    partial: bool = False  # and its unfinished sessions
    since: datetime | None = None  # submitted then or later; if unfinished, last heard from
    trials: bool = False  # and the simulator's


def get(db: Db, key: str, now: datetime | None = None) -> Record | None:
    """The session with this id, CallSid or reference. Of several with one reference, the newest."""
    return next(iter(matching(db, key, now)), None)


def matching(db: Db, key: str, now: datetime | None = None) -> list[Record]:
    """As `get`, but all of them, newest first."""
    digits = "".join(key.replace("-", " ").split())
    found = _rows(db, "id IN (:key, (SELECT session_id FROM calls WHERE sid = :key))", {"key": key.strip()})
    if not found and digits.isdecimal():
        found = _rows(db, "reference = :digits ORDER BY rowid DESC", {"digits": digits})
    return [_record(db, row, now) for row in found]


def latest(db: Db, limit: int, now: datetime | None = None) -> list[Record]:
    """The sessions that began last, of any form, newest first."""
    rows = _rows(db, "1 ORDER BY started_at DESC, rowid DESC LIMIT :limit", {"limit": limit})
    return [_record(db, row, now) for row in rows]


def stream(database: Database, selection: Selection, now: datetime | None = None) -> Iterator[Record]:
    """Oldest first. Each batch is a read of its own, so that a slow consumer holds up no checkpoint."""
    where, values = _where(selection)
    after = {"started_at": "", "rowid": 0}
    while True:
        with database.read() as db:
            rows = _rows(
                db,
                f"{where} AND (started_at, rowid) > (:started_at, :rowid)"
                f" ORDER BY started_at, rowid LIMIT {_BATCH}",
                values | after,
            )
            records = [_record(db, row, now) for row in rows]
        yield from records
        if len(rows) < _BATCH:
            return
        after = {name: rows[-1][name] for name in after}


def count(db: Db, selection: Selection) -> int:
    where, values = _where(selection)
    return int(db.execute(f"SELECT count(*) FROM sessions WHERE {where}", values).fetchone()[0])


def versions(db: Db, form_id: str, *, trials: bool = False) -> list[Form]:
    """The versions of a form that sessions have used, the most recently used first."""
    where, values = _where(Selection(form_id, partial=True, trials=trials))
    rows = db.execute(
        f"SELECT form_version FROM sessions WHERE {where} GROUP BY 1 ORDER BY max(rowid) DESC", values
    )
    return [form_versions.get(db, version) for (version,) in rows.fetchall()]


def newest_version(db: Db, form_id: str) -> Form | None:
    """Of those that were ever used, whether or not a session or the file is still there."""
    row = db.execute(
        "SELECT version FROM form_versions WHERE form_id = ? ORDER BY rowid DESC LIMIT 1", [form_id]
    ).fetchone()
    return form_versions.get(db, row[0]) if row else None


def form_ids(db: Db) -> list[str]:
    """Every form that has had a session, whether or not its file is still there."""
    return [form_id for (form_id,) in db.execute("SELECT DISTINCT form_id FROM form_versions ORDER BY 1")]


def _where(selection: Selection) -> tuple[str, dict[str, Any]]:
    # With trials, the + has SQLite walk the index of start times, where it would sort every batch.
    conditions = ["+form_id = :form" if selection.trials else "form_id = :form AND trial = 0"]
    if not selection.partial:
        conditions.append("status = 'completed'")
    if selection.since:
        conditions.append("coalesce(completed_at, last_input_at) >= :since")
    since = selection.since and stamp(selection.since)
    return " AND ".join(conditions), {"form": selection.form_id, "since": since}


def _rows(db: Db, where: str, values: dict[str, Any]) -> list[dict[str, Any]]:
    return list(db.query(f"SELECT {_COLUMNS} FROM sessions WHERE {where}", values))


def _record(db: Db, row: dict[str, Any], now: datetime | None) -> Record:
    form = form_versions.get(db, row["form_version"])
    held = answers.of_session(db, row["id"])
    unresolved = json.loads(row["unresolved"]) if row["unresolved"] else {}
    applies = [field.name for field in form.applicable({name: each.value for name, each in held.items()})]
    moment = datetime.fromisoformat
    has_lapsed = row["status"] == "in_progress" and moment(row["expires_at"]) <= (now or datetime.now(UTC))
    return Record(
        id=row["id"],
        form=form,
        reference=row["reference"],
        status="expired" if has_lapsed else row["status"],
        trial=bool(row["trial"]),
        channel=row["channel"],
        language=row["language"],
        number=row["number"],
        mobile=row["mobile"],
        started_at=moment(row["started_at"]),
        last_input_at=moment(row["last_input_at"]),
        completed_at=row["completed_at"] and moment(row["completed_at"]),
        asking=row["asking"],
        answers={name: held[name] for name in applies if name in held},
        unresolved={name: unresolved[name] for name in applies if name in unresolved},
        audit=row["audit"] and AUDIT.load(row["audit"]),
        fallback=row["fallback"] and FAILURE.load(row["fallback"]),
        urgent=bool(row["urgent"]),
    )
