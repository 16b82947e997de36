"""What an owner has changed in a session's answers, and what stood there before."""

from collections import defaultdict

from voiceform.dialogue.slots import Answer, Answered, Declined, Known, Slot, Unresolved
from voiceform.dialogue.state import State
from voiceform.forms import Path
from voiceform.store import answers, form_versions, sessions
from voiceform.store.database import Codec, Db, as_json, insert, placeholders, rows, scalar, typed
from voiceform.store.records import Correction, Record
from voiceform.store.sessions import Party, Session

_JSON = Codec[object](object)


def expired_session(db: Db, record: Record) -> Session:
    """With as much of the state that it had as a correction needs."""
    held = {path: typed(Answer, row) for path, row in answers.of_session(db, record.id).items()}
    slots: dict[Path, Slot] = {
        path: (Known if each.read_by == "known" else Answered)(each) for path, each in held.items()
    }
    slots |= {path: Unresolved(words) for path, words in record.unresolved.items()}
    slots |= {path: Declined(why) for path, why in record.declined.items()}
    changes = [*(each.change for each in held.values()), *(each.change for each in record.corrections)]
    state = State(
        record.language,
        record.reference,
        submitted=record.status == "completed",
        outcome=record.outcome,
        slots=slots,
        changes=max([record.audit.as_of if record.audit else 0, *changes]),
    )
    return Session(record.id, form_versions.get(db, record.form.version), Party(), state, record.revision)


def save(db: Db, session: Session, state: State, correction: Correction, *, is_live: bool) -> None:
    """Unlike a turn, it puts off neither the session's expiry nor its deletion."""
    columns = sessions.outcome_columns(state) | {"audit_problems": False}
    if is_live:
        columns["state"] = answers.state_without_answers(state)
    sessions.revise(db, session, **columns)
    answers.save(db, session.id, session.form, session.state, state)
    was = None if correction.was is None else as_json(correction.was)
    insert(db, "corrections", vars(correction) | {"session_id": session.id, "was": was})


def of_sessions(db: Db, ids: list[str]) -> dict[str, list[Correction]]:
    """Each one's, oldest first."""
    found = defaultdict(list)
    sql = f"SELECT * FROM corrections WHERE session_id IN ({placeholders(ids)}) ORDER BY change"
    for row in rows(db, sql, ids):
        was = row["was"] and _JSON.load(row["was"])
        found[row["session_id"]].append(typed(Correction, row | {"was": was}))
    return found


def exist(db: Db, form_id: str) -> bool:
    of_form = "SELECT 1 FROM sessions WHERE id = session_id AND form_id = ?"
    return bool(scalar(db, f"SELECT 1 FROM corrections WHERE EXISTS ({of_form}) LIMIT 1", [form_id]))
