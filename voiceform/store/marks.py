"""Marks: each is one thing that happened in a session, which its owner should see. `attention` reads them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from voiceform.dialogue.state import State
from voiceform.forms import Path
from voiceform.store.database import Db

Kind = Literal[
    "urgent",
    "unanswered",
    "no_operator",
    "cancellation",
    "refused",
    "unverified",
    "unresolved",
    "unfinished",
    "not_taken",
    "undelivered",
    "lookup_failed",
    "audit_problems",
    "audit_failed",
    "remarks",
]


@dataclass(frozen=True)
class Mark:
    session_id: str
    kind: Kind
    raised_at: datetime
    turn_id: int | None = None  # in which it happened
    message_id: int | None = None  # that did not get through
    path: Path | None = None  # of the note that raised an alert
    handled_at: datetime | None = None
    id: int = 0


def add(db: Db, mark: Mark) -> None:
    """With its session's form and whether that is a trial, so that the queue is filtered by one index."""
    sql = """
        INSERT INTO marks (session_id, form_id, trial, kind, raised_at, turn_id, message_id, path)
        SELECT id, form_id, trial, :kind, :raised_at, :turn_id, :message_id, :path
        FROM sessions WHERE id = :session_id
    """
    db.execute(sql, vars(mark))


def note_changes(db: Db, session_id: str, turn_id: int, before: State, after: State, now: datetime) -> None:
    """Mark what a step has brought about. An ordinary one has nothing, and costs no statement."""
    for note in after.alerted[len(before.alerted) :]:
        add(db, Mark(session_id, "urgent", now, turn_id, path=note))
    for kind in _changes(before, after):
        add(db, Mark(session_id, kind, now, turn_id))


def _changes(before: State, after: State) -> Iterator[Kind]:
    if after.alarms - len(after.alerted) > before.alarms - len(before.alerted):
        yield "urgent"
    outcome = after.outcome if after.outcome != before.outcome else None
    if outcome == "unverified":
        yield "unverified"
    if outcome == "unresolved" or ((paths := after.unresolved.keys()) and paths - before.unresolved.keys()):
        yield "unresolved"
    if after.remarks != before.remarks:
        earlier = {(each.kind, each.text) for each in before.remarks}
        kinds = {each.kind for each in after.remarks if (each.kind, each.text) not in earlier}
        if "cancel_earlier" in kinds:
            yield "cancellation"
        if kinds - {"cancel_earlier"}:
            yield "remarks"
    if after.audit and after.audit != before.audit:
        if after.audit.failure:
            yield "audit_failed"
        elif after.audit.report and after.audit.report.problems:
            yield "audit_problems"
