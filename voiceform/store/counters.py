"""Counts that start again after a period, for caps and rate limits."""

from datetime import datetime, timedelta

from voiceform.store.database import Db, scalar, typed

DAY = timedelta(days=1)

_TAKE = """
    INSERT INTO counters AS counter VALUES (:name, 1, :until) ON CONFLICT (name) DO UPDATE
    SET count = CASE WHEN counter.until > :now THEN counter.count + 1 ELSE 1 END,
        until = CASE WHEN counter.until > :now THEN counter.until ELSE :until END
    WHERE counter.until <= :now OR counter.count < :limit
"""


def get(db: Db, name: str, now: datetime) -> int:
    return int(scalar(db, "SELECT count FROM counters WHERE name = ? AND until > ?", [name, now]) or 0)


def take(db: Db, name: str, now: datetime, period: timedelta = DAY, limit: int = 2**62) -> bool:
    """Count one more, unless the limit has been reached. The period runs from the first one counted."""
    return bool(db.execute(_TAKE, {"name": name, "now": now, "until": now + period, "limit": limit}).rowcount)


def lock_number(db: Db, number_hash: str, now: datetime) -> None:
    """Write the number's own row, so that other transactions that do so wait until this one ends."""
    take(db, f"number {number_hash}", now)


def ends_at(db: Db, name: str) -> datetime | None:
    until = scalar(db, "SELECT until FROM counters WHERE name = ?", [name])
    return typed(datetime, until) if until else None


def give_back(db: Db, name: str) -> None:
    db.execute("UPDATE counters SET count = count - 1 WHERE name = ?", [name])
