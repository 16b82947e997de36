"""Every request to a model: its time, its tokens and its outcome."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from voiceform.store.database import Codec, Db, insert, rows, scalar, update

_REPLY = Codec[Any](Any)


def add(db: Db, session_id: str | None, turn_id: int | None, call: Mapping[str, Any], now: datetime) -> int:
    """Does nothing if the session has been erased while the model was working."""
    if session_id is None or scalar(db, "SELECT 1 FROM sessions WHERE id = ?", [session_id]):
        origin = {"session_id": session_id, "turn_id": turn_id, "at": now}
        row = {**call, **origin, "reply": json.dumps(call["reply"])}
        return int(insert(db, "agent_calls", row, "RETURNING id"))
    return 0


def assign(db: Db, call_id: int, turn_id: int, reply: Mapping[str, Any]) -> None:
    """A call that was made ahead of its turn has been used."""
    update(db, "agent_calls", {"turn_id": turn_id, "reply": json.dumps(reply)}, "id = ?", call_id)


def mark_unused(db: Db, session_id: str, turn_id: int) -> None:
    update(
        db,
        "agent_calls",
        {"turn_id": None, "reply": "{}"},
        "session_id = ? AND turn_id = ?",
        session_id,
        turn_id,
    )


def count_unused(db: Db, session_id: str) -> int:
    sql = "SELECT count(*) FROM agent_calls WHERE session_id = ? AND turn_id IS NULL"
    return int(scalar(db, sql, [session_id]))


def count(db: Db, session_id: str) -> int:
    return int(scalar(db, "SELECT count(*) FROM agent_calls WHERE session_id = ?", [session_id]))


def of_session(db: Db, session_id: str) -> list[dict[str, Any]]:
    calls = rows(db, "SELECT * FROM agent_calls WHERE session_id = ? ORDER BY id", [session_id])
    return [call | {"reply": _REPLY.load(call["reply"])} for call in calls]


def last_outcome(db: Db) -> str:
    return str(scalar(db, "SELECT outcome FROM agent_calls ORDER BY id DESC LIMIT 1") or "")


def is_set_up_wrongly(db: Db) -> bool:
    """Whether some agent's latest call failed for a reason that only the owner can mend."""
    latest = db.execute("SELECT agent, outcome FROM agent_calls ORDER BY id DESC LIMIT 200").fetchall()
    return "setup" in dict(reversed(latest)).values()
