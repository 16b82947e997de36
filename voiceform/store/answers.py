"""Answers, with their origin. This table is the only place that holds a sensitive value."""

import json
from collections.abc import Mapping

from voiceform.dialogue.state import Answer
from voiceform.store.database import Db


def of_session(db: Db, session_id: str) -> dict[str, Answer]:
    rows = db.execute(
        "SELECT field, value, words, channel, read_by, change, pending, confirmed, replaced"
        " FROM answers WHERE session_id = ?",
        [session_id],
    ).fetchall()
    return {
        field: Answer(
            json.loads(value),
            words,
            channel,
            read_by,
            change,
            bool(pending),
            bool(confirmed),
            replaced and json.loads(replaced),
        )
        for field, value, words, channel, read_by, change, pending, confirmed, replaced in rows
    }


def save(db: Db, session_id: str, before: Mapping[str, Answer], after: Mapping[str, Answer]) -> None:
    for field in before.keys() - after.keys():
        db.execute("DELETE FROM answers WHERE session_id = ? AND field = ?", [session_id, field])
    for field, answer in after.items():
        if before.get(field) is not answer:
            db.execute(
                "INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    session_id,
                    field,
                    json.dumps(answer.value, ensure_ascii=False),
                    answer.words,
                    answer.channel,
                    answer.read_by,
                    answer.change,
                    answer.pending,
                    answer.confirmed,
                    None if answer.replaced is None else json.dumps(answer.replaced, ensure_ascii=False),
                ],
            )
