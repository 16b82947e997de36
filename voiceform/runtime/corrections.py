"""The owner corrects an answer, or fills in one that is missing. The respondent is told nothing."""

from datetime import datetime

from voiceform.dialogue.slots import Answer
from voiceform.dialogue.state import State
from voiceform.errors import VoiceformError
from voiceform.fields import Field, Value
from voiceform.forms import Path, Plan, Quota
from voiceform.runtime.readout import OWNERS_LANGUAGE, owners_contexts
from voiceform.runtime.transactions import Transaction
from voiceform.store import corrections, derived, quotas, sessions, submissions
from voiceform.store.database import Conflict
from voiceform.store.records import Correction, Record, Standing


class WillNotDo(VoiceformError):
    """The field's own rules refuse the value."""


class MovedOn(VoiceformError):
    """The session is not as the owner saw it."""


def can_be_corrected(record: Record, path: Path) -> bool:
    """Not an identity check, which only the respondent can pass."""
    field = record.form.field_at(path) if path in record.plan.paths else None
    return bool(
        field and field.takes_answer and field.is_reported and not (field.takes_photos or field.verify)
    )


def stamp(record: Record, path: Path) -> str:
    """Changes whenever the field's answer does, and tells nothing of its value."""
    answer, made = record.answers.get(path), sum(each.field == path for each in record.corrections)
    entries = sum(map(len, record.plan.entries.values())) if "[" in path else 0  # a removal renumbers them
    return f"{_standing(record, path)}-{answer.change if answer else 0}-{made}-{entries}"


def problem(record: Record, path: Path, value: Value, now: datetime) -> str | None:
    """A day that has passed since is still a good answer for the time when the form was filled in."""
    form, field, values = record.form, record.field_at(path), record.known | record.values | {path: value}
    at_the_time, by_now = (
        form.problem(field, value, values, form.context(OWNERS_LANGUAGE, moment, aloud=False))
        for moment in (record.counts_from, now)
    )
    return at_the_time and by_now


def correct(tx: Transaction, session_id: str, path: Path, typed: list[str] | None, seen: str) -> None:
    """`typed` is what a page's input sent, or None to remove the answer. `seen` is the field's `stamp`."""
    record = next(iter(submissions.of_ids(tx.db, [session_id], tx.now)), None)
    if record is None or not can_be_corrected(record, path):
        raise MovedOn("This question no longer applies.")
    value = _read(record, record.field_at(path), typed, tx.now)
    held = record.answers.get(path)
    if value == (held.value if held else None) and _is_settled(record, path, value):
        return  # as after a double click
    if seen != stamp(record, path):
        raise MovedOn("This answer has changed since you opened the page. Check it, and save again.")
    if value is not None and (why := problem(record, path, value, tx.now)):
        raise WillNotDo(why)
    live = sessions.get(tx.db, record.id, tx.now)
    session = live or corrections.expired_session(tx.db, record)
    if session.revision != record.revision:
        raise Conflict("The session has changed since it was read.")
    if session.state.is_consulting:
        raise MovedOn("The respondent is waiting for a reply just now. Save again in a moment.")
    after = _changed(record, session.state, path, value)
    origin = _origin(record, path, after.changes, tx.now)
    corrections.save(tx.db, session, after, origin, is_live=live is not None)
    _move_places(tx, record, after)
    derived.refresh(tx.db, [record.id])


def doubts(record: Record, now: datetime) -> dict[Path, str]:
    """Why each answer no longer fits the others, now that some have been corrected."""
    checked = record.values.items() if record.corrections else ()
    return {
        path: why
        for path, value in checked
        if can_be_corrected(record, path)
        and not record.form.is_secret(path)
        and (why := problem(record, path, value, now))
    }


def _read(record: Record, field: Field, typed: list[str] | None, now: datetime) -> Value | None:
    if typed is None and not field.required:
        return None
    if typed is not None and field.takes_several:
        typed = [field.unparse(typed)]
    if not typed:
        raise WillNotDo("Give an answer.")
    readings = (field.from_entry(typed[-1], context) for context in owners_contexts(record.form, now))
    value = next((each for each in readings if each is not None), None)
    if value is None:
        raise WillNotDo(f"That cannot be read as an answer. Give {field.value_format}.")
    return value


def _is_settled(record: Record, path: Path, value: Value | None) -> bool:
    if value is None:
        return _standing(record, path) == "unanswered"
    return path not in record.unconfirmed


def _standing(record: Record, path: Path) -> Standing:
    if path in record.answers:
        return "answered"
    return "unresolved" if path in record.unresolved else record.declined.get(path, "unanswered")


def _origin(record: Record, path: Path, change: int, now: datetime) -> Correction:
    held = record.answers.get(path)
    is_theirs = held is not None and held.read_by != "owner"
    was = held.value if held and not record.form.is_secret(path) else None
    words = held.words if held and is_theirs else record.unresolved.get(path, "")
    channel = held.channel if held and is_theirs else None
    return Correction(change, path, now, _standing(record, path), was, words, channel)


def _changed(record: Record, before: State, path: Path, value: Value | None) -> State:
    state, held = before.copy(), record.answers.get(path)
    if value is None:
        state.correct(path, None)
    else:
        words = held.words if held else record.unresolved.get(path, "")
        replaced = held.value if held and held.value != value and not record.form.is_secret(path) else None
        state.correct(path, Answer(value, words, "page", "owner", confirmed=True, replaced=replaced))
    plan = _plan(record, state)
    for gone in state.unresolved.keys() - plan.paths:  # nobody need call back about these
        state.clear(gone)
    # A hand-over is something that happened, so no answer brings one about or undoes it.
    outcomes = (record.plan.outcome, plan.outcome)
    if state.submitted and record.outcome == outcomes[0] and "transferred" not in outcomes:
        state.end(plan.outcome)
    return state


def _plan(record: Record, state: State) -> Plan:
    return record.form.plan(state.held, record.counts_from)


def _move_places(tx: Transaction, record: Record, after: State) -> None:
    """A quota counts what the answers now say, even past its limit."""
    if not after.submitted:
        return
    held, due = (_places(record, plan) for plan in (record.plan, _plan(record, after)))
    for quota in record.form.quotas:
        if change := (quota in due) - (quota in held):
            unlimited = quota.model_copy(update={"limit": 2**31 - 1})
            quotas.count(tx.db, record.form.id, unlimited, record.trial, change)


def _places(record: Record, plan: Plan) -> list[Quota]:
    """A form that ends early takes none."""
    is_whole = plan.ending is None and record.outcome != "transferred"
    return record.form.quotas_met(plan, finished=True) if is_whole else []
