"""Clearing away what has had its time. Each call does a batch, so that no turn waits long for the lock."""

from datetime import datetime

from voiceform.store.database import Db, stamp

BATCH = 200


def expire_sessions(db: Db, now: datetime) -> int:
    """Drop working state. The transcript and the answers stay."""
    rows = db.execute(
        "SELECT id FROM sessions WHERE live = 1 AND expires_at <= ? LIMIT ?", [stamp(now), BATCH]
    )
    ids = rows.fetchall()
    db.conn.executemany(
        "UPDATE sessions SET live = 0, state = NULL, status = iif(status = 'completed', status, 'expired')"
        " WHERE id = ?",
        ids,
    )
    # An input that was never stepped has not had its sensitive words masked.
    db.conn.executemany("DELETE FROM turns WHERE session_id = ? AND status = 'queued'", ids)
    return len(ids)


def delete_sessions(db: Db, before: datetime) -> int:
    old = "SELECT id FROM sessions WHERE started_at < :before AND last_input_at < :before LIMIT :batch"
    values = {"before": stamp(before), "batch": BATCH}
    return db.execute(f"DELETE FROM sessions WHERE id IN ({old})", values).rowcount


def delete_loose_ends(db: Db, now: datetime, before: datetime) -> None:
    """Rows that belong to no session."""
    db.execute("DELETE FROM counters WHERE until <= ?", [stamp(now)])
    db.execute("DELETE FROM outbox WHERE session_id IS NULL AND created_at < ?", [stamp(before)])
