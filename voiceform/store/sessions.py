"""Live sessions: those that still have their working state."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from voiceform.dialogue.agent_messages import Channel, Failed
from voiceform.dialogue.state import Audit, State
from voiceform.forms import Form
from voiceform.store import answers, form_versions
from voiceform.store.codec import Codec
from voiceform.store.database import Db, stamp

STATE = Codec[State](State)
AUDIT = Codec[Audit](Audit)
FAILURE = Codec[Failed](Failed)


@dataclass(frozen=True)
class Respondent:
    number: str | None = None  # None if it is hidden, and on the web
    our_number: str | None = None  # the one that they called or texted
    trial: bool = False  # played by the simulator: nothing real is sent, and no export or figure counts it


@dataclass
class Session:
    id: str
    form: Form
    respondent: Respondent
    state: State
    revision: tuple[str, str] = ("", "")  # the stored state and its time, as they were when it was read


@dataclass(frozen=True)
class Earlier:
    """A session of some number's, live or not."""

    id: str
    form_id: str
    channel: Channel
    language: str
    started_at: datetime
    last_input_at: datetime
    is_completed: bool
    is_open: bool
    has_answers: bool


def add(db: Db, session: Session, channel: Channel, now: datetime) -> None:
    form, respondent = session.form, session.respondent
    form_versions.keep(db, form)
    row = {
        "id": session.id,
        "form_id": form.id,
        "form_version": form.version,
        "reference": session.state.reference,
        "trial": respondent.trial,
        "channel": channel,
        "number": respondent.number,
        "our_number": respondent.our_number,
        "started_at": stamp(now),
        "live": 1,
        **_for_the_owner(session.state),
        **_activity(session, session.state, now),
    }
    db.execute(
        f"INSERT INTO sessions ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
    )


def get(db: Db, session_id: str, now: datetime) -> Session | None:
    """The session, unless it has expired or been erased."""
    row = db.execute(
        "SELECT form_version, number, our_number, trial, state, last_input_at FROM sessions"
        " WHERE id = ? AND live = 1 AND expires_at > ?",
        [session_id, stamp(now)],
    ).fetchone()
    if row is None:
        return None
    version, number, our_number, trial, stored, last_input_at = row
    state = STATE.load(stored)
    state.answers = answers.of_session(db, session_id)
    respondent = Respondent(number, our_number, bool(trial))
    return Session(session_id, form_versions.get(db, version), respondent, state, (stored, last_input_at))


def is_unchanged(db: Db, session: Session) -> bool:
    row = db.execute("SELECT state, last_input_at FROM sessions WHERE id = ?", [session.id]).fetchone()
    return bool(row == session.revision)


def save(db: Db, session: Session, state: State, channel: Channel, now: datetime) -> None:
    # Columns that have not changed are left out, so that their indexes are not written.
    before = _for_the_owner(session.state)
    row = {column: value for column, value in _for_the_owner(state).items() if value != before[column]}
    if "status" in row:
        row["completed_at"] = stamp(now)
    if (question := state.awaiting.get(channel)) or state.submitted:
        row["asking"] = question.field if question else None
    row |= _activity(session, state, now)
    assignments = ", ".join(f"{column} = ?" for column in row)
    db.execute(f"UPDATE sessions SET {assignments} WHERE id = ?", [*row.values(), session.id])
    answers.save(db, session.id, session.state.answers, state.answers)
    session.state = state


def note_fallback(db: Db, session_id: str, failure: Failed) -> None:
    db.execute("UPDATE sessions SET fallback = ? WHERE id = ?", [FAILURE.dump(failure), session_id])


def of_number(db: Db, respondent: Respondent, form_id: str | None, now: datetime) -> list[Earlier]:
    """The number's latest sessions, newest first. A mobile number that a caller keyed in counts as theirs."""
    rows = db.execute(
        """
        SELECT id, form_id, channel, language, started_at, last_input_at, status = 'completed',
            status = 'in_progress' AND expires_at > :now,
            EXISTS (SELECT 1 FROM answers WHERE session_id = sessions.id)
        FROM sessions
        WHERE (number = :number OR mobile = :number) AND +trial = :trial
            AND +form_id = coalesce(:form, form_id)
        ORDER BY last_input_at DESC, rowid DESC LIMIT 10
        """,
        {"number": respondent.number, "trial": respondent.trial, "form": form_id, "now": stamp(now)},
    )
    moment = datetime.fromisoformat
    return [
        Earlier(id, form, channel, language, moment(began), moment(last), done, is_open, some)
        for id, form, channel, language, began, last, done, is_open, some in rows
    ]


def merge(db: Db, session_id: str, into: str) -> None:
    """Move a session's history to another, and delete it."""
    for table in ("turns", "calls", "outbox", "links", "agent_calls"):
        db.execute(f"UPDATE {table} SET session_id = ? WHERE session_id = ?", [into, session_id])
    db.execute("DELETE FROM sessions WHERE id = ?", [session_id])


def _for_the_owner(state: State) -> dict[str, Any]:
    """The parts of the state that outlive it."""
    return {
        "status": "completed" if state.submitted else "in_progress",
        "language": state.language,
        "mobile": state.mobile,
        "urgent": state.urgent,
        "unresolved": json.dumps(state.unresolved, ensure_ascii=False) if state.unresolved else None,
        "audit": AUDIT.dump(state.audit) if state.audit else None,
    }


def _activity(session: Session, state: State, now: datetime) -> dict[str, Any]:
    return {
        "state": STATE.dump(state, exclude={"answers"}),
        "last_input_at": stamp(now),
        "expires_at": stamp(now + session.form.expires_after),
    }
