"""Answers, with their origin. This table is the only place that holds a sensitive value."""

from collections.abc import Iterable, Sequence
from typing import Any

from voiceform.dialogue.slots import Answered
from voiceform.dialogue.state import State
from voiceform.forms import Form, Path
from voiceform.store.database import Codec, Db, as_json, placeholders, rows, scalar, typed, update, upsert

# An SQL condition on a row of `sessions`. Known values are kept in this table too, and do not count.
EXIST = "EXISTS (SELECT 1 FROM answers WHERE session_id = sessions.id AND read_by != 'known')"

Held = dict[Path, dict[str, Any]]  # each has the fields of an `Answer`, and `pending`
_ORIGIN = ("words", "channel", "read_by", "change", "confirmed")
COLUMNS = ", ".join(f"answers.{column}" for column in ("field", "value", "replaced", *_ORIGIN))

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
    changed = [path for path, slot in after.slots.items() if slot is not before.slots.get(path)]
    confirmed = []  # a yes to the summary confirms them all, and that is one statement
    for path in (*changed, *before.slots.keys() - after.slots.keys()):
        was, answer = before.stored(path), after.stored(path)
        if was and answer and not after.is_pending(path) and vars(answer) == vars(was) | {"confirmed": True}:
            confirmed.append(path)
        elif answer:
            replaced = None if answer.replaced is None else as_json(answer.replaced)
            row = vars(answer) | {"value": as_json(answer.value), "replaced": replaced}
            row |= {"pending": after.is_pending(path), "folded": form.search_text(path, answer.value)}
            upsert(db, "answers", {"session_id": session_id, "field": path}, row)
        elif was:
            db.execute("DELETE FROM answers WHERE session_id = ? AND field = ?", [session_id, path])
    if confirmed:
        these = f"session_id = ? AND field IN ({placeholders(confirmed)})"
        update(db, "answers", {"confirmed": True, "pending": False}, these, session_id, *confirmed)


def state_without_answers(state: State) -> str:
    """The JSON of a state. A slot that is no more than its answer is left out."""
    slots = {path: True if isinstance(slot, Answered) else {"answer"} for path, slot in state.slots.items()}
    return _STATE.dump(state, exclude={"slots": slots})


def state_with_answers(stored: str, held: Iterable[Sequence[Any]]) -> State:
    """`held` are rows of `COLUMNS`."""
    state = _JSON.load(stored)
    for path, value, replaced, *origin in held:
        answer = dict(zip(_ORIGIN, origin, strict=True))
        answer["value"], answer["replaced"] = _JSON.load(value), replaced and _JSON.load(replaced)
        state["slots"].setdefault(path, {"kind": "answered"})["answer"] = answer
    return typed(State, state)
