"""Why a session needs its owner's attention, and which of those reasons have been dealt with."""

from voiceform.store.database import Db, insert, placeholders, scalar
from voiceform.store.outbox import TROUBLED

_NOT_TAKEN = "SELECT session_id FROM outbox WHERE purpose = 'submission' AND status != 'delivered'"
_TROUBLED = f"SELECT session_id FROM outbox WHERE status IN {TROUBLED} AND purpose != 'submission'"
_FAILED_LOOKUPS = "SELECT session_id FROM owner_posts WHERE lookup IS NOT NULL AND cause IS NOT NULL"

# Conditions on a row of `sessions`.
_MARKS = {
    "urgent": "urgent",
    "unanswered": "unanswered",
    "refused": f"id IN ({_NOT_TAKEN} AND cause = 'receiver_refused')",
    "not_taken": f"id IN ({_NOT_TAKEN} AND coalesce(cause, '') != 'receiver_refused')",
    "lookup_failed": f"id IN ({_FAILED_LOOKUPS})",
    "unverified": "outcome = 'unverified'",
    "unresolved": "(unresolved IS NOT NULL OR outcome = 'unresolved')",
    "remarks": "remarks IS NOT NULL",
    "audit_problems": "audit_problems",
    "audit_failed": "audit_failure IS NOT NULL",
    "undelivered": f"id IN ({_TROUBLED})",
}


def is_marked() -> str:
    """An SQL condition: the session has a mark, handled or not."""
    return f"({' OR '.join(_MARKS.values())})"


def is_open(mark: str | None = None) -> str:
    """An SQL condition: the session has this mark, or any, and it has not been handled."""
    handled = "SELECT 1 FROM handled WHERE session_id = sessions.id AND mark"
    each = [
        f"{sql} AND NOT EXISTS ({handled} = '{name}')" for name, sql in _MARKS.items() if mark in (None, name)
    ]
    return f"({' OR '.join(each)})"


def count_open(db: Db, mark: str) -> int:
    return int(scalar(db, f"SELECT count(*) FROM sessions WHERE trial = FALSE AND {is_open(mark)}"))


def marks(db: Db, session_ids: list[str]) -> dict[str, dict[str, bool]]:
    """Each session's marks, and whether each has been handled."""
    among = f"IN ({placeholders(session_ids)})"
    handled = set(db.execute(f"SELECT * FROM handled WHERE session_id {among}", session_ids))
    rows = db.execute(f"SELECT id, {', '.join(_MARKS.values())} FROM sessions WHERE id {among}", session_ids)
    return {
        id: {mark: (id, mark) in handled for mark, holds in zip(_MARKS, row, strict=True) if holds}
        for id, *row in rows
    }


def reopen(db: Db, session_id: str, mark: str) -> None:
    db.execute("DELETE FROM handled WHERE session_id = ? AND mark = ?", [session_id, mark])


def set_handled(db: Db, session_id: str, handled: list[str]) -> None:
    """Only these marks count as handled, so trouble of another kind brings the session back."""
    db.execute("DELETE FROM handled WHERE session_id = ?", [session_id])
    for mark in _MARKS.keys() & handled:
        insert(db, "handled", {"session_id": session_id, "mark": mark}, "ON CONFLICT DO NOTHING")
