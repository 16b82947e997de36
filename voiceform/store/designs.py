"""Interviews with the Designer, so that a reload, a restart or a failing model loses none."""

from dataclasses import asdict, dataclass
from datetime import datetime

from voiceform.store.database import Db, first, select, upsert


@dataclass(frozen=True)
class Design:
    id: str
    interview: str  # JSON
    changed_at: datetime
    thinking_until: datetime | None = None  # while the Designer works on its next step
    failure: str | None = None  # why its last try came to nothing
    saved_as: str | None = None  # the id of the form that a draft last became

    def is_thinking(self, now: datetime) -> bool:
        return self.thinking_until is not None and now < self.thinking_until


def put(db: Db, design: Design) -> None:
    row = asdict(design)
    upsert(db, "designs", {"id": row.pop("id")}, row)


def get(db: Db, design_id: str) -> Design | None:
    return first(db, Design, "SELECT * FROM designs WHERE id = ?", [design_id])


def get_to_change(db: Db, design_id: str) -> Design | None:
    """As `get`, and no other transaction can change it until this one ends."""
    return first(db, Design, "UPDATE designs SET failure = failure WHERE id = ? RETURNING *", [design_id])


def latest(db: Db, limit: int) -> list[Design]:
    return select(db, Design, "SELECT * FROM designs ORDER BY changed_at DESC LIMIT ?", [limit])


def delete(db: Db, design_id: str) -> None:
    db.execute("DELETE FROM designs WHERE id = ?", [design_id])
