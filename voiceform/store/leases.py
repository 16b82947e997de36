"""Lets one process at a time have a piece of work, until it stops asking."""

from datetime import datetime

from voiceform.store.database import Db, stamp


def acquire(db: Db, name: str, now: datetime, until: datetime) -> bool:
    taken = db.execute(
        "INSERT INTO leases VALUES (?, ?) ON CONFLICT DO UPDATE SET until = excluded.until WHERE until <= ?",
        [name, stamp(until), stamp(now)],
    )
    return taken.rowcount == 1


def renew(db: Db, name: str, until: datetime) -> None:
    db.execute("UPDATE leases SET until = ? WHERE name = ?", [stamp(until), name])
