"""Interviews with the Designer, so that a reload, a restart or a failing model loses none."""

from dataclasses import dataclass
from datetime import datetime

from voiceform.store.database import Db, stamp


@dataclass(frozen=True)
class Design:
    id: str
    interview: str  # JSON
    changed_at: datetime
    thinking_until: datetime | None = None  # while the Designer works on its next step
    failure: str | None = None  # why its last try came to nothing
    saved_as: str | None = None  # the id of the form that the latest draft became

    def is_thinking(self, now: datetime) -> bool:
        return self.thinking_until is not None and now < self.thinking_until


def put(db: Db, design: Design) -> None:
    db.execute(
        "INSERT OR REPLACE INTO designs VALUES (?, ?, ?, ?, ?, ?)",
        [
            design.id,
            design.interview,
            stamp(design.changed_at),
            design.thinking_until and stamp(design.thinking_until),
            design.failure,
            design.saved_as,
        ],
    )


def get(db: Db, design_id: str) -> Design | None:
    return next(iter(_select(db, "WHERE id = ?", design_id)), None)


def latest(db: Db, limit: int) -> list[Design]:
    return _select(db, "ORDER BY changed_at DESC LIMIT ?", limit)


def delete(db: Db, design_id: str) -> None:
    db.execute("DELETE FROM designs WHERE id = ?", [design_id])


def _select(db: Db, clause: str, value: object) -> list[Design]:
    moment = datetime.fromisoformat
    rows = db.execute(f"SELECT * FROM designs {clause}", [value])
    return [
        Design(id, interview, moment(changed), until and moment(until), failure, saved_as)
        for id, interview, changed, until, failure, saved_as in rows
    ]
