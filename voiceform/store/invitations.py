"""Invitations: sessions that the owner began, by text or as a link. Each is erased along with its session."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from voiceform.store import answers
from voiceform.store.database import Db, first, insert, select, update

# An unanswered invitation holds nothing of the respondent's, so it can outlast the form's `expires_after`.
# A late reply is then read as the answer that it is.
OPEN_FOR = timedelta(days=14)

Way = Literal["text", "link", "campaign"]
# Calls and texts from a number reach only an invitation that is current.
Place = Literal["waiting", "current", "passed"]

# The session's first turn is a text that was never delivered to us, so we began it.
_WAS_TEXTED = """coalesce((
    SELECT channel = 'sms' AND delivery IS NULL FROM turns WHERE session_id = sessions.id ORDER BY id LIMIT 1
), FALSE)"""
_IS_BY_TEXT = "coalesce(way = 'text', FALSE)"
_HAS_TEXTS = "EXISTS (SELECT 1 FROM turns WHERE session_id = sessions.id AND channel = 'sms')"
_IS_UNANSWERED = "(SELECT count(*) FROM turns WHERE session_id = sessions.id) <= 1"
_NEVER_ARRIVED = """EXISTS (
    SELECT 1 FROM outbox WHERE session_id = sessions.id AND purpose = 'invitation'
        AND status IN ('failed', 'blocked', 'undelivered')
)"""
_IS_OPEN = "status = 'in_progress' AND expires_at > :now"


@dataclass(frozen=True)
class Invitation:
    session_id: str
    way: Way
    place: Place
    placed_at: datetime
    chosen_language: str | None
    # Keyed hashes, which tell apart the people who share a number.
    values_hash: str  # of all the known values that were given
    name_hash: str | None  # of those that say who it is
    # Of an API request's idempotency key, and of what it asked for.
    key_hash: str | None = None
    request_hash: str | None = None


@dataclass(frozen=True)
class PastSession:
    """One of a number's sessions. The parts of an invitation are None where the respondent began it."""

    id: str
    form_id: str
    started_at: datetime
    last_input_at: datetime
    outcome: str | None
    was_invited: bool  # by a text that has gone, or is still to go
    is_completed: bool
    is_open: bool
    has_answers: bool
    has_texts: bool
    way: Way | None
    place: Place | None
    placed_at: datetime | None
    values_hash: str | None
    name_hash: str | None


def add(db: Db, invitation: Invitation) -> None:
    insert(db, "invitations", vars(invitation))


def get(db: Db, session_id: str) -> Invitation | None:
    return first(db, Invitation, "SELECT * FROM invitations WHERE session_id = ?", [session_id])


def with_key(db: Db, key_hash: str) -> Invitation | None:
    return first(db, Invitation, "SELECT * FROM invitations WHERE key_hash = ?", [key_hash])


def move(db: Db, session_id: str, place: Place, now: datetime) -> None:
    update(db, "invitations", {"place": place, "placed_at": now}, "session_id = ?", session_id)


def past_sessions(db: Db, number: str, now: datetime) -> list[PastSession]:
    """Oldest first. Without trials, and without invitations that are known not to have arrived."""
    return select(
        db,
        PastSession,
        f"""
        SELECT id, form_id, started_at, last_input_at, outcome, way, place, placed_at, values_hash, name_hash,
            {_WAS_TEXTED} OR {_IS_BY_TEXT} AND (place != 'waiting' OR {_IS_OPEN}) AS was_invited,
            {_HAS_TEXTS} AS has_texts,
            status = 'completed' AS is_completed, {_IS_OPEN} AS is_open, {answers.EXIST} AS has_answers
        FROM sessions LEFT JOIN invitations ON session_id = id
        WHERE (number = :number OR mobile = :number) AND NOT trial
            AND NOT ({_IS_UNANSWERED} AND {_NEVER_ARRIVED} AND ({_WAS_TEXTED} OR {_IS_BY_TEXT}))
        ORDER BY serial
        """,
        {"number": number, "now": now},
    )


def pass_current(db: Db, number: str, form_id: str, now: datetime) -> None:
    """End the turn of whichever invitation a call or a text could still take up.

    One that came by text expires with it. A link goes on working.
    """
    current = """
        SELECT id FROM sessions JOIN invitations ON session_id = id
        WHERE number = :number AND form_id = :form AND place = 'current' AND expires_at > :now
            AND NOT trial AND (outcome IS NULL OR outcome = 'opted_out')
    """
    values = {"number": number, "form": form_id, "now": now}
    for (session_id,) in db.execute(current, values).fetchall():
        withdraw(db, session_id, now)


def withdraw(db: Db, session_id: str, now: datetime) -> None:
    """Take an invitation out of its number's queue. Unless it has a link, it expires."""
    move(db, session_id, "passed", now)
    db.execute(
        "UPDATE sessions SET expires_at = ?, revision = revision + 1"
        " WHERE id IN (SELECT session_id FROM invitations WHERE session_id = ? AND way = 'text')",
        [now, session_id],
    )


def hold_open(db: Db, session_id: str, until: datetime) -> None:
    """Put off the expiry of an invitation that has no reply yet. A reply sets the usual one."""
    where = f"id = ? AND expires_at < ? AND {_IS_UNANSWERED}"
    update(db, "sessions", {"expires_at": until}, where, session_id, until)


def keep_until(db: Db, session_id: str, until: datetime) -> None:
    """Put off the expiry of a session that a campaign is to come back to."""
    update(db, "sessions", {"expires_at": until}, "id = ? AND live AND expires_at < ?", session_id, until)
