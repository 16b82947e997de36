"""Calls: finding each one's session, and taking its turns exactly once."""

import time
from dataclasses import dataclass, replace
from datetime import timedelta

from voiceform.dialogue.effects import Resume
from voiceform.dialogue.engine import Step
from voiceform.dialogue.inputs import Arrival, FromRespondent, HangUp
from voiceform.dialogue.render.prompts import SECRET, Tell
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.runtime.turns import Turns
from voiceform.runtime.work import Work, Workshop
from voiceform.store import calls, sessions, turns
from voiceform.store.calls import Call
from voiceform.store.sessions import Respondent, Session
from voiceform.store.turns import Reply, Turn

MAX_CALL = timedelta(hours=1)
WAIT_SECONDS = 2.5  # of silence, before "one moment"


@dataclass(frozen=True)
class _Draft:
    call: Call
    session: Session
    stepped: Step | None


class Calls:
    def __init__(self, shop: Workshop, turns: Turns) -> None:
        self._shop = shop
        self._turns = turns

    def answer(self, form: Form, sid: str, respondent: Respondent, *, vouched: bool) -> Turn:
        """Every call begins a session, so that two callers behind one number never disturb each other."""
        began = time.monotonic()
        with self._shop.work() as work:
            turn = turns.delivered(work.db, sid)
            if turn is None:
                earlier = _unfinished(work, form, respondent)
                session = self._turns.open(work, form, respondent, "voice")
                calls.add(work.db, Call(sid, session.id, work.now, vouched, earlier.id if earlier else None))
                arrival = Arrival(language=earlier.language, has_earlier=True) if earlier else Arrival()
                turn, _ = self._turns.take(work, session, "voice", arrival, sid)
        return self._for_the_caller(turn, began)

    def take(self, sid: str, after: str, input: FromRespondent) -> Turn | None:
        """The turn that follows the one named by `after`. None if the call has no live session."""
        began, delivery = time.monotonic(), f"{sid}:{after}"
        turn = self._take_once(sid, delivery, input)
        return turn and self._for_the_caller(turn, began)

    def poll(self, sid: str, turn_id: int) -> Turn | None:
        """Come back to a turn after "one moment", in this process or any other."""
        if not self._shop.background:
            self._turns.jobs.sweep()
        with self._shop.database.read() as db:
            call, turn = calls.get(db, sid), turns.get(db, turn_id)
        if call is None or turn is None or turn.session_id != call.session_id:
            return None
        return self._for_the_caller(turn, time.monotonic())

    def hang_up(self, sid: str) -> None:
        self._take_once(sid, f"{sid}:ended", HangUp())

    def _take_once(self, sid: str, delivery: str, input: FromRespondent) -> Turn | None:
        # Stepped before taking the lock, while others wait for the disk; and again only if that went stale.
        with self._shop.database.read() as db:
            draft = self._draft(Work(db, self._shop.clock()), sid, input)
        with self._shop.work() as work:
            if turn := turns.delivered(work.db, delivery):
                return turn
            if draft and not sessions.is_unchanged(work.db, draft.session):
                draft = self._draft(work, sid, input)
            return self._commit(work, draft, delivery, input) if draft else None

    def _draft(self, work: Work, sid: str, input: FromRespondent) -> _Draft | None:
        call = calls.get(work.db, sid)
        session = sessions.get(work.db, call.session_id, work.now) if call and not call.replaced else None
        if call is None or session is None:
            return None
        must_queue = session.state.is_consulting
        return _Draft(call, session, None if must_queue else self._turns.step(work, session, "voice", input))

    def _commit(self, work: Work, draft: _Draft, delivery: str, input: FromRespondent) -> Turn:
        call, session = draft.call, draft.session
        turn, stepped = self._turns.take(work, session, "voice", input, delivery, stepped=draft.stepped)
        if stepped and Resume() in stepped.effects:
            turns.release_delivery(work.db, turn)
            return self._resume(work, call, session, delivery)
        if work.now - call.started_at > MAX_CALL and turn.status == "done" and not isinstance(input, HangUp):
            _cut_short(work, turn)
        return turn

    def _resume(self, work: Work, call: Call, session: Session, delivery: str) -> Turn:
        earlier = sessions.get(work.db, call.earlier_id, work.now) if call.earlier_id else None
        if earlier:
            calls.replace_all(work.db, earlier.id)
            sessions.merge(work.db, session.id, into=earlier.id)
            if session.state.urgent:
                sessions.save(work.db, earlier, replace(earlier.state, urgent=True), "voice", work.now)
        arrival = Arrival(vouched=call.vouched or earlier is None, greeted=True)
        return self._turns.take(work, earlier or session, "voice", arrival, delivery)[0]

    def _for_the_caller(self, turn: Turn, began: float) -> Turn:
        """Wait a little for any agent, and put back a sensitive value that is being read back."""
        turn = self._turns.waiting.wait(turn, began + WAIT_SECONDS - time.monotonic())
        prompts = turn.reply.prompts
        last = prompts[-1] if prompts else None
        if last is None or isinstance(last, Tell) or last.secret is None:
            return turn
        now = self._shop.clock()
        with self._shop.database.read() as db:
            session = sessions.get(db, turn.session_id, now)
        value = ""
        if session and (answer := session.state.answers.get(last.secret)):
            context = session.form.context(turn.reply.language, now)
            value = session.form.by_name[last.secret].spoken(answer.value, context)
        revealed = replace(last, text=last.text.replace(SECRET, value))
        return replace(turn, reply=replace(turn.reply, prompts=(*prompts[:-1], revealed)))


def _unfinished(work: Work, form: Form, respondent: Respondent) -> sessions.Earlier | None:
    if respondent.number is None:
        return None
    earlier = sessions.of_number(work.db, respondent, form.id, work.now)
    latest = next((each for each in earlier if each.has_answers), None)
    return latest if latest and latest.is_open else None


def _cut_short(work: Work, turn: Turn) -> None:
    if turn.reply.ends_call or turn.reply.transfer:
        return
    locale = locale_for(turn.reply.language)
    goodbye = tuple(Tell(locale.say(phrase)) for phrase in ("call_too_long", "later_voice", "goodbye"))
    turn.reply = Reply(locale.tag, goodbye, ends_call=True)
    turns.save(work.db, turn)
