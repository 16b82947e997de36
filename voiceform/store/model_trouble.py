"""Whether the model is set up wrongly just now, going by the latest calls to it."""

from voiceform.store.database import Db

_LATEST = 200


def is_refusing(db: Db) -> bool:
    """Whether some agent's latest call failed for a reason that only the owner can mend."""
    rows = db.execute(
        f"""
        SELECT outcome, max(id) FROM (SELECT * FROM agent_calls ORDER BY id DESC LIMIT {_LATEST})
        GROUP BY agent
        """
    )
    return any(outcome == "setup" for outcome, _ in rows)


def latest_reason(db: Db) -> str | None:
    """The provider's complaint, which is kept with the fallback or the audit that it spoiled."""
    row = db.execute(
        f"""
        SELECT json_extract(failure, '$.reason') FROM (
            SELECT coalesce(fallback, json_extract(audit, '$.failure')) AS failure, started_at
            FROM sessions ORDER BY started_at DESC LIMIT {_LATEST}
        ) WHERE json_extract(failure, '$.cause') = 'setup' ORDER BY started_at DESC
        """
    ).fetchone()
    return str(row[0]) if row else None
