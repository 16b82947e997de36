"""Answers, with their origin. This table is the only place that holds a sensitive value."""

import json
from collections.abc import Mapping
from typing import Any

from voiceform.dialogue.state import Answer
from voiceform.store.database import Codec, Db, rows, typed, upsert

_JSON = Codec[Any](Any)


def of_session(db: Db, session_id: str) -> dict[str, Answer]:
    return {
        row["field"]: typed(
            Answer,
            row | {"value": _JSON.load(row["value"]), "replaced": _JSON.load(row["replaced"] or "null")},
        )
        for row in rows(db, "SELECT * FROM answers WHERE session_id = ? ORDER BY field", [session_id])
    }


def save(db: Db, session_id: str, before: Mapping[str, Answer], after: Mapping[str, Answer]) -> None:
    for field in before.keys() - after.keys():
        db.execute("DELETE FROM answers WHERE session_id = ? AND field = ?", [session_id, field])
    for field, answer in after.items():
        if before.get(field) is not answer:
            value, replaced = (
                json.dumps(each, ensure_ascii=False) for each in (answer.value, answer.replaced)
            )
            row = vars(answer) | {"value": value, "replaced": None if answer.replaced is None else replaced}
            upsert(db, "answers", {"session_id": session_id, "field": field}, row)
