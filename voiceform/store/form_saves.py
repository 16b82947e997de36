"""The text of each form that has been saved, in numbered versions. Every server serves the latest."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from voiceform.store.database import Db, first, insert, scalar, select, without_nul

SavedBy = Literal["editor", "designer", "fact", "file", "command", "restore"]


@dataclass(frozen=True)
class FormSave:
    form_id: str
    number: int
    saved_at: datetime
    saved_by: SavedBy
    digest: str  # empty when the form was taken offline
    text: str | None = None  # None then too, and in a listing


def digest(text: str | None) -> str:
    return "" if text is None else hashlib.sha256(text.encode()).hexdigest()[:32]


def add(
    db: Db, form_id: str, after: FormSave | None, text: str | None, by: SavedBy, now: datetime
) -> FormSave:
    """Raises Conflict if another version has followed `after`."""
    number = after.number + 1 if after else 1
    save = FormSave(form_id, number, now, by, digest(text), text and without_nul(text))
    insert(db, "form_saves", vars(save))
    return save


def get(db: Db, form_id: str, number: int) -> FormSave | None:
    return first(db, FormSave, "SELECT * FROM form_saves WHERE form_id = ? AND number = ?", [form_id, number])


def latest(db: Db, form_id: str) -> FormSave | None:
    sql = "SELECT * FROM form_saves WHERE form_id = ? ORDER BY number DESC LIMIT 1"
    return first(db, FormSave, sql, [form_id])


def latest_to_change(db: Db, form_id: str) -> FormSave | None:
    """As `latest`, and another transaction that asks the same waits until this one ends."""
    db.execute("UPDATE form_saves SET saved_by = saved_by WHERE form_id = ? AND number = 1", [form_id])
    return latest(db, form_id)


def latest_numbers(db: Db) -> dict[str, int]:
    return dict(db.execute("SELECT form_id, max(number) FROM form_saves GROUP BY form_id").fetchall())


def listing(db: Db, form_id: str, limit: int, *, up_to: int) -> list[FormSave]:
    """The newest first, without their texts."""
    columns = "form_id, number, saved_at, saved_by, digest"
    sql = f"SELECT {columns} FROM form_saves WHERE form_id = ? AND number <= ? ORDER BY number DESC LIMIT ?"
    return select(db, FormSave, sql, [form_id, up_to, limit])


def holds(db: Db, form_id: str, text: str) -> bool:
    sql = "SELECT 1 FROM form_saves WHERE form_id = ? AND digest = ? LIMIT 1"
    return bool(scalar(db, sql, [form_id, digest(text)]))
