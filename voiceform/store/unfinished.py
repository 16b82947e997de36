"""Unfinished sessions: whether one has stopped, and whether it is worth a call back."""

from datetime import datetime, timedelta

from voiceform.store import answers, calls, turns
from voiceform.store.database import Db, placeholders
from voiceform.store.sessions import Session

GONE_QUIET = timedelta(minutes=30)  # after which an unfinished session counts as dropped

# These are conditions on a row of `sessions`. `|| ''` and IS TRUE leave the planner only the index by number.
FINISHED_SINCE = """EXISTS (
    SELECT 1 FROM sessions later
    WHERE later.number IN (sessions.number, sessions.mobile)
        AND later.form_id || '' = sessions.form_id AND (later.trial = sessions.trial) IS TRUE
        AND (later.completed_at, later.serial) > (sessions.last_input_at, sessions.serial)
)"""
_CONTACT = "SELECT 1 FROM contacts WHERE contacts.session_id = sessions.id"
# A campaign follows up its own contacts. One with no name is a single request to the API, and has no page.
IN_A_CAMPAIGN = f"EXISTS ({_CONTACT} AND (SELECT name FROM campaigns WHERE id = campaign_id) IS NOT NULL)"

_SPOKEN = "SELECT 1 FROM turns WHERE session_id = sessions.id AND channel = 'voice'"
_SAID_SOMETHING = f"EXISTS ({_SPOKEN} AND {turns.IS_WORDS_OR_KEYS})"
PUT_THROUGH = f"{_SPOKEN} AND {turns.IS_PUT_THROUGH}"  # turns on which a person took the call
_LAST_TURN = "(SELECT max(id) FROM turns WHERE session_id = sessions.id)"

# On a call that we placed, words with no answer among them may be a machine's greeting.
_MARK = f"""
    INSERT INTO marks (session_id, form_id, trial, kind, raised_at, turn_id)
    SELECT id, form_id, trial, 'unfinished', last_input_at, {_LAST_TURN} FROM sessions
    WHERE {{which}} AND outcome IS NULL AND (number IS NOT NULL OR channel = 'voice')
        AND NOT {IN_A_CAMPAIGN}
        AND NOT EXISTS (SELECT 1 FROM marks WHERE kind = 'unfinished' AND turn_id = {_LAST_TURN})
        AND ({answers.EXIST} OR {_SAID_SOMETHING} AND NOT EXISTS ({_CONTACT}))
        AND NOT (EXISTS ({PUT_THROUGH}) OR {FINISHED_SINCE})
    ON CONFLICT DO NOTHING
"""


def has_stopped(db: Db, session_id: str, now: datetime) -> bool:
    """Whether its call has ended, or it has gone quiet."""
    last = next(iter(turns.latest(db, session_id, 1)), None)
    if last is None:  # an invitation that nobody has taken up
        return True
    if last.channel != "voice":
        return now - last.received_at > GONE_QUIET
    return last.reply.ends_call or not calls.is_live_in(db, session_id, now)


def mark(db: Db, *session_ids: str) -> None:
    """Their call has just ended, or they have expired."""
    db.execute(_MARK.format(which=f"id IN ({placeholders(session_ids)})"), session_ids)


def mark_quiet(db: Db, since: datetime, now: datetime) -> None:
    """Those that have gone quiet since then: texts, an unused link, or a call whose end went unreported."""
    which = "live AND last_input_at >= ? AND last_input_at < ?"
    db.execute(_MARK.format(which=which), [since - GONE_QUIET, now - GONE_QUIET])


def settle(db: Db, sent: Session, now: datetime) -> None:
    """A form that was sent with no number behind it finishes the calls from the numbers given in it."""
    numbers = [each for each in sent.state.values.values() if isinstance(each, str) and each.startswith("+")]
    if not numbers or sent.respondent.trial:
        return
    theirs = f"SELECT id FROM sessions WHERE number IN ({placeholders(numbers)}) AND form_id || '' = ?"
    db.execute(
        "UPDATE marks SET handled_at = ?"
        f" WHERE handled_at IS NULL AND kind = 'unfinished' AND session_id IN ({theirs})",
        [now, *numbers, sent.form.id],
    )
