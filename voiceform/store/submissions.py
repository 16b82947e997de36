"""Reading sessions back for their owner: one at a time, or a form's whole history."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from voiceform.dialogue.agent_messages import Failed
from voiceform.dialogue.privacy import MASK
from voiceform.forms import Form
from voiceform.store import (
    agent_calls,
    answers,
    corrections,
    form_versions,
    outbox,
    sensitive_names,
    turns,
    unfinished,
)
from voiceform.store.answers import Held
from voiceform.store.database import Database, Db, Parameters, rows, scalar, typed
from voiceform.store.hindsight import GivenValue, Hindsight
from voiceform.store.records import Delivery, Record
from voiceform.store.sessions import AUDIT, BY_PATH, OFFERED, PATHS, REMARKS
from voiceform.store.turns import Turn

_BATCH = 500
_NEWEST_FIRST = "ORDER BY started_at DESC, serial DESC"


@dataclass(frozen=True)
class Selection:
    """A form's submissions."""

    form_id: str
    partial: bool = False  # and its unfinished sessions
    since: datetime | None = None  # submitted then or later; if unfinished, last heard from
    trials: bool = False  # and the simulator's
    ids: Sequence[str] | None = None  # just these, in this order


def get(db: Db, key: str, now: datetime | None = None) -> Record | None:
    """The session with this id, CallSid or reference. Of several with one reference, the newest."""
    return next(iter(matching(db, key, now)), None)


def matching(db: Db, key: str, now: datetime | None = None) -> list[Record]:
    """As `get`, but all of them, newest first."""
    digits = "".join(key.replace("-", " ").split())
    found = _rows(db, "id IN (:key, (SELECT session_id FROM calls WHERE sid = :key))", {"key": key.strip()})
    if not found and digits.isdecimal():
        found = _rows(db, f"reference = :digits {_NEWEST_FIRST}", {"digits": digits})
    return _records(db, found, now)


def latest(db: Db, limit: int, now: datetime | None = None) -> list[Record]:
    """The sessions that began last, of any form, newest first."""
    return _records(db, _rows(db, f"TRUE {_NEWEST_FIRST} LIMIT :limit", {"limit": limit}), now)


def of_ids(db: Db, ids: Sequence[str], now: datetime | None = None) -> list[Record]:
    """In the order given, without any that has been erased."""
    bind = Parameters()
    found = {row["id"]: row for row in _rows(db, f"id IN {bind.all(ids)}", bind)}
    return _records(db, [found[id] for id in ids if id in found], now)


def turns_of(db: Db, record: Record) -> list[Turn]:
    """Fit to show, as `turns.of_session` may no longer be."""
    stored = turns.of_session(db, record.id)
    return [record.hindsight.turn(each) for each in stored] if record.hindsight else stored


def agent_calls_of(db: Db, record: Record) -> list[dict[str, Any]]:
    calls = agent_calls.of_session(db, record.id)
    return record.hindsight.agent_calls(calls, turns.of_session(db, record.id)) if record.hindsight else calls


def stream(database: Database, selection: Selection, now: datetime | None = None) -> Iterator[Record]:
    """Oldest first. Each batch is a read of its own, so that a slow consumer holds up no checkpoint."""
    if selection.ids is not None:
        for start in range(0, len(selection.ids), _BATCH):
            with database.read() as db:
                records = of_ids(db, selection.ids[start : start + _BATCH], now)
            yield from records
        return
    where, values = _where(selection)
    after = ""
    while True:
        with database.read() as db:
            batch = _rows(db, f"{where} {after} ORDER BY started_at, serial LIMIT {_BATCH}", values)
            records = _records(db, batch, now)
        yield from records
        if len(batch) < _BATCH:
            return
        after, values = "AND (started_at, serial) > (:started_at, :serial)", values | batch[-1]


def count(db: Db, selection: Selection) -> int:
    where, values = _where(selection)
    return int(scalar(db, f"SELECT count(*) FROM sessions WHERE {where}", values))


def versions(db: Db, form_id: str, *, trials: bool = False) -> list[Form]:
    """The versions of a form that sessions have used, the most recently used first."""
    where, values = _where(Selection(form_id, partial=True, trials=trials))
    order = "max(started_at) DESC, max(serial) DESC"
    used = db.execute(f"SELECT form_version FROM sessions WHERE {where} GROUP BY 1 ORDER BY {order}", values)
    return [form_versions.get(db, version) for (version,) in used.fetchall()]


def newest_version(db: Db, form_id: str) -> Form | None:
    """Of those that were ever used, whether or not a session or the file is still there."""
    version = scalar(
        db, "SELECT version FROM form_versions WHERE form_id = ? ORDER BY serial DESC", [form_id]
    )
    return form_versions.get(db, version) if version else None


def form_ids(db: Db) -> list[str]:
    """Every form that has had a session, whether or not its file is still there."""
    return [form_id for (form_id,) in db.execute("SELECT DISTINCT form_id FROM form_versions ORDER BY 1")]


def _where(selection: Selection) -> tuple[str, dict[str, Any]]:
    # With trials, the index by form would have every batch sorted, and `|| ''` rules it out.
    conditions = ["form_id || '' = :form" if selection.trials else "form_id = :form AND trial = FALSE"]
    if not selection.partial:
        conditions.append("status = 'completed'")
    if selection.since:
        conditions.append("coalesce(completed_at, last_input_at) >= :since")
    return " AND ".join(conditions), {"form": selection.form_id, "since": selection.since}


def _rows(db: Db, where: str, values: dict[str, Any]) -> list[dict[str, Any]]:
    return rows(db, f"SELECT * FROM sessions WHERE {where}", values)


def _records(db: Db, found: list[dict[str, Any]], now: datetime | None) -> list[Record]:
    ids = [row["id"] for row in found]
    held, made = answers.of_sessions(db, ids), corrections.of_sessions(db, ids)
    marked = {form_id: sensitive_names.of_form(db, form_id) for form_id in {row["form_id"] for row in found}}
    records = (_record(db, row | {"corrections": made[row["id"]]}, held[row["id"]], now) for row in found)
    return [_with_hindsight(each, held[each.id], marked[each.form.id]) for each in records]


def _record(db: Db, row: dict[str, Any], held: Held, now: datetime | None) -> Record:
    form = form_versions.get(db, row["form_version"])
    unresolved = BY_PATH.load(row["unresolved"]) if row["unresolved"] else {}
    # What applies may turn on the clock, so it is worked out as it was at the last turn.
    values = {path: each["value"] for path, each in held.items()}
    plan = form.plan(values, typed(datetime, row["completed_at"] or row["last_input_at"]))
    applies = [field.name for field in plan.fields if field.takes_answer and field.is_reported]
    declined = BY_PATH.load(row["declined"]) if row["declined"] else {}
    expires_at = typed(datetime, row["expires_at"])
    now, is_open = now or datetime.now(UTC), row["status"] == "in_progress"
    has_lapsed = is_open and expires_at <= now
    decoded = {
        "form": form,
        "status": "expired" if has_lapsed else row["status"],
        "has_stopped": is_open and not has_lapsed and unfinished.has_stopped(db, row["id"], now),
        "answers": {name: held[name] for name in applies if name in held},
        "unconfirmed": [name for name in applies if name in held and held[name]["pending"]],
        "plan": plan,
        "known": {field.name: values[field.name] for field in form.known if field.name in values},
        "declined": {path: declined[path] for path in applies if path in declined},
        "alerts": PATHS.load(row["alerts"]) if row["alerts"] else (),
        "offered": OFFERED.load(row["offered"]) if row["offered"] else {},
        "delivery": _delivery(db, row["id"]) if form.submit_to and row["completed_at"] else None,
        "remarks": REMARKS.load(row["remarks"]) if row["remarks"] else (),
        "unresolved": {name: unresolved[name] for name in applies if name in unresolved},
        "audit": row["audit"] and AUDIT.load(row["audit"]),
        "fallback": row["fallback"] and Failed(row["fallback"], row["fallback_reason"] or ""),
        "hindsight": None,
    }
    return typed(Record, row | decoded)


def _with_hindsight(record: Record, held: Held, marked: frozenset[str]) -> Record:
    """As it would have been stored, had these fields been sensitive at the time."""
    form, plan = record.form.with_sensitive(marked), record.plan
    if form is record.form:
        return record
    said = [
        *((path, row[key], row["words"]) for path, row in held.items() for key in ("value", "replaced")),
        *((each.name, plan.value_at(each.name), "") for each in plan.fields if not each.takes_answer),
        *((path, None, words) for path, words in record.unresolved.items()),
        *((each.field, each.was, each.words) for each in record.corrections),
    ]
    given = [GivenValue(record.field_at(path), value, words) for path, value, words in said]
    mask = Hindsight(record.form, form, given, record.language, record.last_input_at)
    return replace(
        record,
        form=form,
        hindsight=mask,
        answers={
            path: replace(
                each, words=mask.words(path, each.words), replaced=None if mask.hides(path) else each.replaced
            )
            for path, each in record.answers.items()
        },
        corrections=[
            replace(
                each,
                words=mask.words(each.field, each.words),
                was=None if mask.hides(each.field) else each.was,
            )
            for each in record.corrections
        ],
        unresolved={path: mask.words(path, words) for path, words in record.unresolved.items()},
        remarks=tuple(
            replace(each, text=MASK if mask.hides(each.at) else mask.text(each.text))
            for each in record.remarks
        ),
        audit=record.audit and mask.audit(record.audit),
    )


def _delivery(db: Db, session_id: str) -> Delivery:
    """Only a submission that was not taken at once is in the outbox."""
    late = next((each for each in outbox.of_session(db, session_id) if each.purpose == "submission"), None)
    if late is None or late.status == "delivered":
        return "delivered"
    if late.status in outbox.WAITING:
        return "pending"
    return "refused" if late.cause == "receiver_refused" else "failed"
