"""Answers, with their origin. This table is the only place that holds a sensitive value."""

import json
from collections.abc import Mapping

from voiceform.dialogue.state import Answer
from voiceform.store.codec import Codec
from voiceform.store.database import Db

# One row of JSON rather than a row each: every row fetched is a chance for another thread to take over.
_OF_SESSION = """
    SELECT json_group_object(field, json_object(
        'value', json(value), 'words', words, 'channel', channel, 'read_by', read_by, 'change', change,
        'pending', pending, 'confirmed', confirmed, 'replaced', json(replaced)
    ))
    FROM answers WHERE session_id = ?
"""
_ANSWERS = Codec[dict[str, Answer]](dict[str, Answer])


def of_session(db: Db, session_id: str) -> dict[str, Answer]:
    return _ANSWERS.load(db.execute(_OF_SESSION, [session_id]).fetchone()[0])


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
