"""Every request to a model: its time, its tokens and its outcome."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from voiceform.store.database import Db, stamp


def add(db: Db, session_id: str | None, turn_id: int | None, call: Mapping[str, Any], now: datetime) -> None:
    """Does nothing if the session has been erased while the model was working."""
    db.execute(
        """
        INSERT INTO agent_calls
            (session_id, turn_id, at, agent, model, seconds, outcome, reply, tokens_in, tokens_out)
        SELECT :session, :turn, :at, :agent, :model, :seconds, :outcome, :reply, :tokens_in, :tokens_out
        WHERE :session IS NULL OR EXISTS (SELECT 1 FROM sessions WHERE id = :session)
        """,
        {
            **call,
            "session": session_id,
            "turn": turn_id,
            "at": stamp(now),
            "reply": json.dumps(call["reply"]),
        },
    )


def count(db: Db, session_id: str) -> int:
    return int(
        db.execute("SELECT count(*) FROM agent_calls WHERE session_id = ?", [session_id]).fetchone()[0]
    )


def of_session(db: Db, session_id: str) -> list[dict[str, Any]]:
    rows = db.table("agent_calls").rows_where("session_id = ?", [session_id], order_by="id")
    return [{**row, "reply": json.loads(str(row["reply"]))} for row in rows]


def last_outcome(db: Db) -> str | None:
    row = db.execute("SELECT outcome FROM agent_calls ORDER BY id DESC LIMIT 1").fetchone()
    return row[0] if row else None
