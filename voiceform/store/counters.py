"""Counts that start again after a period, for caps and rate limits."""

from datetime import datetime, timedelta

from voiceform.store.database import Db, stamp

DAY = timedelta(days=1)


def get(db: Db, name: str, now: datetime) -> int:
    row = db.execute("SELECT count FROM counters WHERE name = ? AND until > ?", [name, stamp(now)]).fetchone()
    return int(row[0]) if row else 0


def add(db: Db, name: str, now: datetime, period: timedelta, amount: int = 1) -> int:
    """Count, and return the total. The period runs from the first thing counted."""
    total = get(db, name, now) + amount
    if total == amount:
        db.execute("INSERT OR REPLACE INTO counters VALUES (?, ?, ?)", [name, total, stamp(now + period)])
    else:
        db.execute("UPDATE counters SET count = ? WHERE name = ?", [total, name])
    return total
