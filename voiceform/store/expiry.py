"""Clearing away what has had its time, a batch at a time. A row that is in use is left for the next."""

from datetime import datetime

from voiceform.store.database import Db

BATCH = 200


def expire_sessions(db: Db, now: datetime) -> list[str]:
    """Drop working state, and give those sessions' ids. The transcript and the answers stay."""
    expired = db.execute(
        f"""
        UPDATE sessions SET live = FALSE, state = NULL, revision = revision + 1,
            status = CASE status WHEN 'in_progress' THEN 'expired' ELSE status END
        WHERE id IN (
            SELECT id FROM sessions WHERE live AND expires_at <= :now LIMIT {BATCH} {db.dialect.skip_locked}
        ) RETURNING id
        """,
        {"now": now},
    )
    return [session_id for (session_id,) in expired.fetchall()]


def delete_sessions(db: Db, before: datetime) -> int:
    old = f"SELECT id FROM sessions WHERE started_at < :before AND last_input_at < :before LIMIT {BATCH}"
    sql = f"DELETE FROM sessions WHERE id IN ({old} {db.dialect.skip_locked})"
    return int(db.execute(sql, {"before": before}).rowcount)


def delete_loose_ends(db: Db, now: datetime, before: datetime) -> None:
    """Rows that belong to no session."""
    over = f"SELECT name FROM counters WHERE until <= ? {db.dialect.skip_locked}"
    db.execute(f"DELETE FROM counters WHERE name IN ({over})", [now])
    db.execute("DELETE FROM outbox WHERE session_id IS NULL AND created_at < ?", [before])
