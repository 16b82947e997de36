"""Invitations. Each is a session that begins with a text of ours, so it is erased along with the rest."""

from dataclasses import dataclass
from datetime import datetime

from voiceform.store.database import Db, stamp

# A text from the respondent always has a delivery.
_IS_INVITATION = """(
    SELECT channel = 'sms' AND delivery IS NULL FROM turns WHERE session_id = sessions.id ORDER BY id LIMIT 1
)"""
_IS_UNANSWERED = "(SELECT count(*) FROM turns WHERE session_id = sessions.id) = 1"
_NEVER_ARRIVED = """EXISTS (
    SELECT 1 FROM outbox WHERE session_id = sessions.id AND +status IN ('failed', 'blocked', 'undelivered')
)"""


@dataclass(frozen=True)
class Contact:
    """An earlier session of a number's."""

    form_id: str
    last_input_at: datetime
    was_invited: bool
    is_completed: bool
    is_under_way: bool


def contacts(db: Db, number: str, now: datetime) -> list[Contact]:
    """Without trials, and without invitations that are known not to have arrived."""
    rows = db.execute(
        f"""
        SELECT form_id, last_input_at, {_IS_INVITATION}, status = 'completed',
            status = 'in_progress' AND expires_at > :now
                AND EXISTS (SELECT 1 FROM answers WHERE session_id = sessions.id)
        FROM sessions
        WHERE (number = :number OR mobile = :number) AND NOT trial
            AND NOT ({_IS_UNANSWERED} AND {_IS_INVITATION} AND {_NEVER_ARRIVED})
        """,
        {"number": number, "now": stamp(now)},
    )
    return [Contact(form, datetime.fromisoformat(last), *map(bool, flags)) for form, last, *flags in rows]


def hold_open(db: Db, session_id: str, until: datetime) -> None:
    """Put off the expiry of an invitation that has no reply yet. A reply sets the usual one."""
    db.execute(
        f"UPDATE sessions SET expires_at = max(expires_at, ?) WHERE id = ? AND {_IS_UNANSWERED}",
        [stamp(until), session_id],
    )
