"""Which session each call belongs to."""

from dataclasses import dataclass
from datetime import datetime

from voiceform.store.database import Db, stamp


@dataclass(frozen=True)
class Call:
    sid: str
    session_id: str
    started_at: datetime
    vouched: bool  # the carrier vouches for the number, or we dialled it
    earlier_id: str | None = None  # the unfinished session that the caller is offered
    replaced: bool = False  # a later call has taken the session over


def add(db: Db, call: Call) -> None:
    db.execute(
        "INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?)",
        [call.sid, call.session_id, stamp(call.started_at), call.vouched, call.earlier_id, call.replaced],
    )


def get(db: Db, sid: str) -> Call | None:
    row = db.execute(
        "SELECT session_id, started_at, vouched, earlier_id, replaced FROM calls WHERE sid = ?", [sid]
    ).fetchone()
    if row is None:
        return None
    session_id, started_at, vouched, earlier_id, replaced = row
    return Call(
        sid, session_id, datetime.fromisoformat(started_at), bool(vouched), earlier_id, bool(replaced)
    )


def replace_all(db: Db, session_id: str) -> None:
    db.execute("UPDATE calls SET replaced = 1 WHERE session_id = ?", [session_id])
