"""Which session each call belongs to."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from voiceform.store.database import Db, first, insert, rows, scalar, typed, update

# The end of a call may never be reported, but one that goes on has turns.
_IS_LIVE = (
    "SELECT 1 FROM sessions JOIN calls ON session_id = id WHERE NOT (ended OR replaced) AND last_input_at > ?"
)
_LONGEST_TURN = timedelta(minutes=2)


@dataclass(frozen=True)
class PhoneCall:
    sid: str
    session_id: str
    started_at: datetime
    vouched: bool  # the carrier vouches for the number, or we dialled it
    earlier_id: str | None = None  # the unfinished session that the caller is offered
    replaced: bool = False  # a later call has taken the session over
    stream_opened: int = 0  # the number of its latest stream
    stream_closed: int = 0


def add(db: Db, call: PhoneCall) -> None:
    insert(db, "calls", vars(call))


def get(db: Db, sid: str) -> PhoneCall | None:
    return first(db, PhoneCall, "SELECT * FROM calls WHERE sid = ?", [sid])


def awaiting(db: Db, sid: str, delivery: str) -> tuple[PhoneCall, int] | None:
    """The call, if it still has its session and this delivery has no turn, with that session's revision."""
    is_new = "NOT EXISTS (SELECT 1 FROM turns WHERE delivery = ?)"
    columns = "calls.*, revision FROM calls JOIN sessions ON id = session_id"
    found = rows(db, f"SELECT {columns} WHERE sid = ? AND NOT replaced AND {is_new}", [sid, delivery])
    return (typed(PhoneCall, found[0]), found[0]["revision"]) if found else None


def end(db: Db, sid: str) -> None:
    update(db, "calls", {"ended": True}, "sid = ?", sid)


def is_under_way(db: Db, session_id: str, since: datetime) -> bool:
    sql = "SELECT 1 FROM calls WHERE session_id = ? AND started_at > ? AND NOT (ended OR replaced)"
    return bool(scalar(db, sql, [session_id, since]))


def is_live(db: Db, sid: str | None, now: datetime) -> bool:
    return bool(scalar(db, f"{_IS_LIVE} AND sid = ?", [now - _LONGEST_TURN, sid]))


def is_live_in(db: Db, session_id: str, now: datetime) -> bool:
    return bool(scalar(db, f"{_IS_LIVE} AND id = ?", [now - _LONGEST_TURN, session_id]))


def is_live_with(db: Db, number: str, now: datetime) -> bool:
    return bool(scalar(db, f"{_IS_LIVE} AND number = ?", [now - _LONGEST_TURN, number]))


def replace_all(db: Db, session_id: str) -> None:
    update(db, "calls", {"replaced": True}, "session_id = ?", session_id)


def open_stream(db: Db, sid: str, number: int) -> bool:
    """False if it has been opened or closed before, or the call is over."""
    unused = "sid = ? AND stream_opened < ? AND stream_closed < ? AND NOT (ended OR replaced)"
    return bool(update(db, "calls", {"stream_opened": number}, unused, sid, number, number))


def close_stream(db: Db, sid: str, number: int) -> None:
    update(db, "calls", {"stream_closed": number}, "sid = ? AND stream_closed < ?", sid, number)
