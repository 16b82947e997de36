"""Answers, with their origin. This table is the only place that holds a sensitive value."""

import json
from typing import Any

from voiceform.dialogue.slots import Answered
from voiceform.dialogue.state import State
from voiceform.forms import Form, Path
from voiceform.store.database import Codec, Db, placeholders, rows, scalar, typed, upsert

# An SQL condition on a row of `sessions`. Known values are kept in this table too, and do not count.
EXIST = "EXISTS (SELECT 1 FROM answers WHERE session_id = sessions.id AND read_by != 'known')"

Held = dict[Path, dict[str, Any]]  # each has the fields of an `Answer`, and `pending`

_JSON = Codec[Any](Any)
_STATE = Codec[State](State)


def were_given(db: Db, session_id: str) -> bool:
    return bool(scalar(db, f"SELECT 1 FROM sessions WHERE id = ? AND {EXIST}", [session_id]))


def of_session(db: Db, session_id: str) -> Held:
    return of_sessions(db, [session_id])[session_id]


def of_sessions(db: Db, ids: list[str]) -> dict[str, Held]:
    held: dict[str, Held] = {id: {} for id in ids}
    sql = f"SELECT * FROM answers WHERE session_id IN ({placeholders(ids)}) ORDER BY change, field"
    for row in rows(db, sql, ids):
        held[row["session_id"]][row["field"]] = row
        row["value"], row["replaced"] = (
            _JSON.load(row["value"]),
            row["replaced"] and _JSON.load(row["replaced"]),
        )
    return held


def save(db: Db, session_id: str, form: Form, before: State, after: State) -> None:
    for path in before.slots.keys() | after.slots.keys():
        if before.slot(path) is after.slot(path):
            continue
        if answer := after.stored(path):
            value, replaced = (
                json.dumps(each, ensure_ascii=False) for each in (answer.value, answer.replaced)
            )
            row = vars(answer) | {"value": value, "replaced": None if answer.replaced is None else replaced}
            key = {"session_id": session_id, "field": path}
            upsert(
                db,
                "answers",
                key,
                row | {"pending": after.is_pending(path), "folded": form.search_text(path, answer.value)},
            )
        elif before.stored(path):
            db.execute("DELETE FROM answers WHERE session_id = ? AND field = ?", [session_id, path])


def state_without_answers(state: State) -> str:
    """The JSON of a state. A slot that is no more than its answer is left out."""
    slots = {path: True if isinstance(slot, Answered) else {"answer"} for path, slot in state.slots.items()}
    return _STATE.dump(state, exclude={"slots": slots})


def state_with_answers(db: Db, session_id: str, stored: str) -> State:
    state = _JSON.load(stored)
    for path, answer in of_session(db, session_id).items():
        state["slots"].setdefault(path, {"kind": "answered"})["answer"] = answer
    return typed(State, state)
