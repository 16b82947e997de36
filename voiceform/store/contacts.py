"""The people whom campaigns are to reach. A contact has a `due_at` only while waiting for an attempt."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, get_args

from voiceform.fields import Value
from voiceform.store.database import Codec, Conflict, Db, insert, rows, scalar, typed, update

Disposition = Literal[
    "pending",
    "in_progress",
    "completed",
    "partial",
    "refused",
    "opted_out",
    "wrong_number",
    "ineligible",
    "over_quota",
    "unreachable",
    "invalid",
]
DISPOSITIONS: tuple[Disposition, ...] = get_args(Disposition)
BATCH = 200

_KNOWN = Codec[dict[str, Value]](dict[str, Value])
# Of those who are due, so that a long list starves neither a promise nor a retry.
_ASKED, _TRIED, _FRESH = _PRIORITIES = range(3)
_WAITING = "campaign_id = ? AND priority = ? AND due_at IS NOT NULL"
_IN_TURN = "ORDER BY due_at, id"


@dataclass
class Contact:
    campaign_id: int
    number: str
    language: str | None
    known: dict[str, Value]
    zone: str | None  # where the list gives one; otherwise the number tells
    list_row: int | None
    changed_at: datetime
    due_at: datetime | None
    disposition: Disposition = "pending"
    reason: str | None = None  # for the disposition: an outcome, an attempt's result or one of `causes`
    session_id: str | None = None
    attempts: int = 0
    step: int = 0  # the next of the campaign's `by`
    call_back_at: datetime | None = None  # as they asked
    revision: int = 0
    id: int = 0

    @property
    def is_open(self) -> bool:
        return self.disposition in ("pending", "in_progress")


def add(db: Db, contact: Contact) -> None:
    contact.id = insert(db, "contacts", _row(contact) | {"known": _KNOWN.dump(contact.known)}, "RETURNING id")


def save(db: Db, contact: Contact, now: datetime) -> None:
    """Compare and set: a `Conflict` if the contact has changed since it was read."""
    contact.changed_at, contact.revision = now, contact.revision + 1
    changes = {name: value for name, value in _row(contact).items() if name not in ("number", "campaign_id")}
    if not update(db, "contacts", changes, "id = ? AND revision = ?", contact.id, contact.revision - 1):
        raise Conflict("The contact has changed since it was read.")


def get(db: Db, contact_id: int | None) -> Contact | None:
    return next(iter(_select(db, "id = ?", contact_id)), None)


def of_session(db: Db, session_id: str) -> Contact | None:
    return next(iter(_select(db, "session_id = ?", session_id)), None)


def waiting_on(db: Db, number: str) -> list[Contact]:
    """In any campaign."""
    return _select(db, "number = ? AND (due_at IS NOT NULL) IS TRUE ORDER BY id", number)


def on_number(db: Db, campaign_id: int, number: str) -> list[Contact]:
    return _select(db, "number = ? AND (campaign_id = ?) IS TRUE ORDER BY id", number, campaign_id)


def next_due(db: Db, campaign_id: int, now: datetime) -> Contact | None:
    for priority in _PRIORITIES:
        if due := _select(db, f"{_WAITING} AND due_at <= ? {_IN_TURN} LIMIT 1", campaign_id, priority, now):
            return due[0]
    return None


def earliest(db: Db, campaign_id: int) -> datetime | None:
    sql = f"SELECT due_at FROM contacts WHERE {_WAITING} {_IN_TURN} LIMIT 1"
    found = (scalar(db, sql, [campaign_id, priority]) for priority in _PRIORITIES)
    return min((typed(datetime, each) for each in found if each), default=None)


def some_waiting(db: Db, campaign_id: int) -> list[Contact]:
    return _select(db, f"campaign_id = ? AND due_at IS NOT NULL LIMIT {BATCH}", campaign_id)


def page(db: Db, campaign_id: int, disposition: Disposition | None, after: int, limit: int) -> list[Contact]:
    """In the list's order, from the one after the contact with this id."""
    only, values = ("AND disposition = ?", [disposition]) if disposition else ("", [])
    return _select(
        db, f"campaign_id = ? {only} AND id > ? ORDER BY id LIMIT ?", campaign_id, *values, after, limit
    )


def counts(db: Db, campaign_id: int) -> dict[Disposition, int]:
    sql = "SELECT disposition, count(*) FROM contacts WHERE campaign_id = ? GROUP BY disposition"
    return dict.fromkeys(DISPOSITIONS, 0) | dict(db.execute(sql, [campaign_id]).fetchall())


def drop_known(db: Db, contact_id: int, must_go: Callable[[Value], bool]) -> None:
    if contact := get(db, contact_id):
        kept = {name: value for name, value in contact.known.items() if not must_go(value)}
        update(db, "contacts", {"known": _KNOWN.dump(kept)}, "id = ?", contact_id)


def delete_some(db: Db, campaign_id: int) -> int:
    some = f"SELECT id FROM contacts WHERE campaign_id = ? LIMIT {BATCH}"
    return int(db.execute(f"DELETE FROM contacts WHERE id IN ({some})", [campaign_id]).rowcount)


def delete_old(db: Db, before: datetime) -> int:
    """Only those to whom nothing more is to happen."""
    old = f"SELECT id FROM contacts WHERE due_at IS NULL AND changed_at < ? LIMIT {BATCH}"
    old += f" {db.dialect.skip_locked}"
    return int(db.execute(f"DELETE FROM contacts WHERE id IN ({old})", [before]).rowcount)


def _row(contact: Contact) -> dict[str, Any]:
    priority = _ASKED if contact.call_back_at else _TRIED if contact.attempts else _FRESH
    row = {column: value for column, value in vars(contact).items() if column not in ("id", "known")}
    return row | {"priority": priority}


def _select(db: Db, where: str, *values: Any) -> list[Contact]:
    found = rows(db, f"SELECT * FROM contacts WHERE {where}", values)
    return [typed(Contact, row | {"known": _KNOWN.load(row["known"])}) for row in found]
