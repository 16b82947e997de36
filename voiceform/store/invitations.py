"""Invitations. Each is a session that begins with a text of ours, so it is erased along with the rest."""

from dataclasses import dataclass
from datetime import datetime

from voiceform.store import answers
from voiceform.store.database import Db, select, update

# The session's first turn is a text that was never delivered to us, so we began it.
_IS_INVITATION = """(
    SELECT channel = 'sms' AND delivery IS NULL FROM turns WHERE session_id = sessions.id ORDER BY id LIMIT 1
)"""
_IS_UNANSWERED = "(SELECT count(*) FROM turns WHERE session_id = sessions.id) = 1"
_NEVER_ARRIVED = """EXISTS (
    SELECT 1 FROM outbox WHERE session_id = sessions.id AND status IN ('failed', 'blocked', 'undelivered')
)"""


@dataclass(frozen=True)
class PastSession:
    form_id: str
    last_input_at: datetime
    was_invited: bool
    is_completed: bool
    is_under_way: bool


def past_sessions(db: Db, number: str, now: datetime) -> list[PastSession]:
    """Without trials, and without invitations that are known not to have arrived."""
    return select(
        db,
        PastSession,
        f"""
        SELECT form_id, last_input_at, coalesce({_IS_INVITATION}, FALSE) AS was_invited,
            status = 'completed' AS is_completed,
            status = 'in_progress' AND expires_at > :now
                AND {answers.EXIST} AS is_under_way
        FROM sessions
        WHERE (number = :number OR mobile = :number) AND NOT trial
            AND NOT ({_IS_UNANSWERED} AND {_IS_INVITATION} AND {_NEVER_ARRIVED})
        """,
        {"number": number, "now": now},
    )


def hold_open(db: Db, session_id: str, until: datetime) -> None:
    """Put off the expiry of an invitation that has no reply yet. A reply sets the usual one."""
    where = f"id = ? AND expires_at < ? AND {_IS_UNANSWERED}"
    update(db, "sessions", {"expires_at": until}, where, session_id, until)
