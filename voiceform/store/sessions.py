"""Live sessions: those that still have their working state."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from voiceform.dialogue.agent_messages import Failed
from voiceform.dialogue.channels import Channel
from voiceform.dialogue.handlers.verify import MAX_FAILURES
from voiceform.dialogue.slots import Answer, LookedUp
from voiceform.dialogue.state import Audit, Remark, State
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.language.catalogue import has_locale
from voiceform.store import answers, form_versions, tasks
from voiceform.store.database import Codec, Conflict, Db, insert, placeholders, scalar, select, update
from voiceform.store.records import Offered

QUEUE_TASK = "phone_queue"  # begins the next invitation's turn; its key is the number
FAILED_CHECKS_COUNT_FOR = timedelta(hours=24)

REMARKS = Codec[tuple[Remark, ...]](tuple[Remark, ...])
AUDIT = Codec[Audit](Audit)
BY_PATH = Codec[dict[str, str]](dict[str, str])
PATHS = Codec[tuple[str, ...]](tuple[str, ...])
OFFERED = Codec[Offered](Offered)

_PHOTO_WAIT = timedelta(days=7)
# One statement, so that the state and the answers are of one moment.
_WITH_ANSWERS = f"""
    SELECT form_version, number, our_number, trial, state, revision, {answers.COLUMNS}
    FROM sessions LEFT JOIN answers ON session_id = id
    WHERE id = ? AND live AND expires_at > ? ORDER BY change, field
"""


@dataclass(frozen=True)
class Party:
    """The other end of a call or a text."""

    number: str | None = None  # None if it is hidden, and on the web
    our_number: str | None = None  # the one that they called or texted
    trial: bool = False  # played by the simulator: nothing real is sent, and no export or figure counts it


@dataclass
class Session:
    id: str
    form: Form
    respondent: Party
    state: State
    revision: int = 0  # as it was read; every change to the row adds one
    saved: dict[str, Any] = field(default_factory=dict)  # the columns, if this process last wrote them


@dataclass(frozen=True)
class SessionSummary:
    """One of a number's sessions, live or not."""

    id: str
    form_id: str
    channel: Channel
    language: str
    started_at: datetime
    last_input_at: datetime
    is_completed: bool
    is_ended: bool
    is_open: bool
    has_answers: bool
    is_invited: bool
    chosen_language: str | None  # by the invitation


def create(
    db: Db,
    form: Form,
    respondent: Party,
    channel: Channel,
    now: datetime,
    known: Mapping[str, Value] = {},
    seed: str | None = None,
) -> Session:
    # A trial's shuffled options follow from its number and its clock, so that a replay has the same keys.
    seed = seed or (
        _hash(f"{respondent.number} {now.timestamp()}") if respondent.trial else secrets.token_hex(8)
    )
    state = State(form.languages[0], reference=f"{secrets.randbelow(900_000) + 100_000}", seed=seed)
    if respondent.number and not (respondent.trial or known) and any(each.verify for each in form.fields):
        # A look-up may find the same known values again, so a new call must not bring new guesses.
        state.fail_check(_failed_checks(db, respondent.number, form.id, now))
    blank = state.copy()
    for name, value in known.items():
        state.learn(name, Answer(value, "", "page", "known"))
    # An id begins with a letter, or a spreadsheet would take one such as 1234e56 for a number.
    session = Session("s" + secrets.token_hex(6), form, respondent, state)
    form_versions.keep(db, form)
    origin = {
        "id": session.id,
        "form_id": form.id,
        "form_version": form.version,
        "reference": state.reference,
        "seed": seed,
    }
    start = {"channel": channel, "started_at": now, "live": True, "inherited_checks": state.failed_checks}
    insert(db, "sessions", origin | start | vars(respondent) | _columns(form, state, now))
    answers.save(db, session.id, form, blank, state)
    return session


def get(db: Db, session_id: str, now: datetime) -> Session | None:
    """The session, unless it has expired or been erased."""
    found = db.execute(_WITH_ANSWERS, [session_id, now]).fetchall()
    if not found:
        return None
    version, number, our_number, trial, stored, revision = found[0][:6]
    form = form_versions.get(db, version)
    state = answers.state_with_answers(stored, (row[6:] for row in found if row[6] is not None))
    if not has_locale(state.language):  # the owner has removed its locale file
        state.speak(next(filter(has_locale, form.languages), state.language))
    return Session(session_id, form, Party(number, our_number, bool(trial)), state, revision)


def save(db: Db, session: Session, state: State, channel: Channel, now: datetime) -> None:
    before, columns = session.state, _columns(session.form, state, now)
    row = {name: value for name, value in columns.items() if session.saved.get(name, ...) != value}
    if state.mobile != before.mobile:  # only then, since it has an index to be written
        row["mobile"] = state.mobile
    if state.submitted and not before.submitted:
        row["completed_at"] = now
    if (question := state.awaiting.get(channel)) or state.submitted:
        row["asking"] = question.path if question else None
    revise(db, session, **row)
    answers.save(db, session.id, session.form, before, state)
    if state.outcome != before.outcome and session.respondent.number:
        tasks.hurry(db, QUEUE_TASK, session.respondent.number, now)
    session.state, session.saved = state, columns


def revise(db: Db, session: Session, **columns: Any) -> None:
    """Compare and set: a `Conflict` if the session has changed since it was read."""
    columns["revision"] = session.revision + 1
    if not update(db, "sessions", columns, "id = ? AND revision = ?", session.id, session.revision):
        raise Conflict("The session has changed since it was read.", over=session.id)
    session.revision += 1


def revisions(db: Db, ids: list[str]) -> dict[str, int]:
    sql = f"SELECT id, revision FROM sessions WHERE id IN ({placeholders(ids)})"
    return dict(db.execute(sql, ids).fetchall())


def note_fallback(db: Db, session: Session, failure: Failed) -> None:
    revise(db, session, fallback=failure.cause, fallback_reason=failure.reason)


def note_unanswered(db: Db, session: Session) -> None:
    revise(db, session, unanswered=True)


def note_delivered(db: Db, session_id: str, form: Form, known: Mapping[str, Value], now: datetime) -> None:
    """`submit_to` has taken the submission at last. The session may have expired by now."""
    session = get(db, session_id, now)
    before = session.state if session else State("", "")
    after = before.copy()
    after.deliver({name: Answer(value, "", "page", "known", after.changes) for name, value in known.items()})
    if session:
        revise(db, session, state=answers.state_without_answers(after))
    answers.save(db, session_id, form, before, after)


def latest_setup_failure(db: Db) -> str | None:
    """The model provider's complaint, which is kept with the fallback or the audit that it spoiled."""
    latest = "SELECT fallback, fallback_reason, audit_failure, audit FROM sessions ORDER BY started_at DESC"
    for fallback, reason, audit_failure, audit in db.execute(f"{latest} LIMIT 200").fetchall():
        if fallback == "setup":
            return str(reason)
        if audit_failure == "setup" and (failure := AUDIT.load(audit).failure):
            return failure.reason
    return None


def of_number(db: Db, respondent: Party, form_id: str | None, now: datetime) -> list[SessionSummary]:
    """The number's latest sessions, newest first. A mobile number that a caller keyed in counts as theirs.

    An invitation is among them only once its turn has come, and not if it has lost it.
    """
    # IS TRUE and coalesce leave the planner only the indexes by number.
    sql = f"""
        SELECT id, form_id, channel, language, started_at, last_input_at,
            status = 'completed' AS is_completed, status = 'ended' AS is_ended,
            (outcome IS NULL OR status = 'ended' AND outcome = 'opted_out') AND expires_at > :now AS is_open,
            {answers.EXIST} AS has_answers, way IS NOT NULL AS is_invited, chosen_language
        FROM sessions LEFT JOIN invitations ON session_id = id
        WHERE (number = :number OR mobile = :number) AND (trial = :trial) IS TRUE
            AND form_id = coalesce(:form, form_id) AND coalesce(place, 'current') = 'current'
        ORDER BY CASE WHEN placed_at > last_input_at THEN placed_at ELSE last_input_at END DESC, serial DESC
        LIMIT 10
    """
    return select(db, SessionSummary, sql, vars(respondent) | {"form": form_id, "now": now})


def merge(db: Db, session_id: str, into: str) -> None:
    """Move a session's history to another, and delete it."""
    for table in ("turns", "calls", "outbox", "tasks", "links", "agent_calls", "owner_posts", "marks"):
        update(db, table, {"session_id": into}, "session_id = ?", session_id)
    db.execute("DELETE FROM sessions WHERE id = ?", [session_id])


def _failed_checks(db: Db, number: str, form_id: str, now: datetime) -> int:
    """The number's recent wrong answers to the form's identity check, in sessions that were never sent."""
    sql = """
        SELECT sum(failed_checks - inherited_checks) FROM sessions
        WHERE number = ? AND form_id = ? AND (NOT trial) IS TRUE
            AND status != 'completed' AND last_input_at > ?
    """
    return min(scalar(db, sql, [number, form_id, now - FAILED_CHECKS_COUNT_FOR]) or 0, MAX_FAILURES)


def outcome_columns(state: State) -> dict[str, Any]:
    """What came of a session and its fields, which a turn or the owner's correction may change."""
    unresolved, declined = state.unresolved, state.declined
    return {
        "outcome": state.outcome,
        "unresolved": BY_PATH.dump(unresolved) if unresolved else None,
        "declined": BY_PATH.dump(dict(declined)) if declined else None,
    }


def _columns(form: Form, state: State, now: datetime) -> dict[str, Any]:
    """The state, and the parts of it that the owner still sees once it has expired."""
    audit = state.audit
    problems = audit and audit.report and audit.report.problems
    is_current = audit and all(answer.change <= audit.as_of for answer in state.answers.values())
    offered = {
        path: slot.options
        for path, slot in state.slots.items()
        if isinstance(slot, LookedUp) and slot.options
    }
    is_owed_a_photo = state.submitted and state.awaits_a_photo
    return {
        "state": answers.state_without_answers(state),
        "last_input_at": now,
        "expires_at": now + (max(form.expires_after, _PHOTO_WAIT) if is_owed_a_photo else form.expires_after),
        "status": state.status,
        "language": state.language,
        "urgent": state.urgent,
        "failed_checks": min(state.failed_checks, MAX_FAILURES),
        **outcome_columns(state),
        "alerts": PATHS.dump(state.alerted) if state.alerted else None,
        "offered": OFFERED.dump(offered) if offered else None,
        "remarks": REMARKS.dump(state.remarks) if state.remarks else None,
        "audit": AUDIT.dump(audit) if audit else None,
        "audit_problems": bool(problems and is_current),
        "audit_failure": audit.failure.cause if audit and audit.failure else None,
    }


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
