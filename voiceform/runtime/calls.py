"""Calls: finding each one's session, and taking its turns exactly once."""

import time
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial

from voiceform.dialogue.effects import Resume
from voiceform.dialogue.inputs import Arrival, FromRespondent, HangUp
from voiceform.dialogue.render import unmasked
from voiceform.dialogue.render.prompts import AskOptions, Tell
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.view import View
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.runtime.pending_turns import PendingTurns
from voiceform.runtime.phone_queues import PhoneQueues
from voiceform.runtime.recent_calls import RecentCalls
from voiceform.runtime.texting_rules import TextingRules
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.runtime.turns import StepCheck, Turns
from voiceform.store import calls, sessions, turns, unfinished
from voiceform.store.calls import PhoneCall
from voiceform.store.database import Conflict
from voiceform.store.sessions import Party, Session, SessionSummary
from voiceform.store.turns import Reply, Turn

MAX_CALL = timedelta(hours=1)
WAIT_SECONDS = 2.5  # of silence, before "one moment"


@dataclass
class Calls:
    transactions: Transactions
    turns: Turns
    pending: PendingTurns
    rules: TextingRules
    queues: PhoneQueues
    recent: RecentCalls = field(default_factory=RecentCalls)

    def answer(self, form: Form, sid: str, caller: Party, *, vouched: bool, waits: bool = True) -> Turn:
        began = time.monotonic()
        turn = self.transactions.run(partial(self._answer, form, sid, caller, vouched))
        return self._for_the_caller(turn, began) if waits else turn

    def take(self, sid: str, after: str, input: FromRespondent) -> Turn | None:
        """The turn that follows the one named by `after`. None if the call has no live session."""
        began = time.monotonic()
        turn = self.transactions.run(lambda tx: self.take_in(tx, sid, f"{sid}:{after}", input))
        return turn and self._for_the_caller(turn, began)

    def poll(self, sid: str, turn_id: int) -> Turn | None:
        """Come back to a turn after "one moment", in this process or any other."""
        with self.transactions.read() as tx:
            call, turn = calls.get(tx.db, sid), turns.get(tx.db, turn_id)
        if call is None or turn is None or turn.session_id != call.session_id:
            return None
        return self._for_the_caller(turn, time.monotonic())

    def hang_up(self, sid: str) -> None:
        self.transactions.run(lambda tx: self.take_in(tx, sid, f"{sid}:ended", HangUp()))

    def _answer(self, form: Form, sid: str, caller: Party, vouched: bool, tx: Transaction) -> Turn:
        """A call has a session of its own until it is resumed, since two callers may share a number.

        A call from a number that is invited belongs to the invitation, which has the known values.
        """
        earlier = []
        if caller.number:
            self.rules.lock_number(tx, caller.number, caller.trial)
            self.queues.admit(tx, caller, form.id)
            earlier = sessions.of_number(tx.db, caller, form.id, tx.now)
        if turn := turns.delivered(tx.db, sid):
            return turn
        latest = next((each for each in earlier if each.has_answers), None)
        offered = latest if latest and latest.is_open else None
        session, arrival = None, Arrival(vouched=vouched)
        if invited := _invited(earlier, offered):
            offered, session = None, sessions.get(tx.db, invited.id, tx.now)
            calls.replace_all(tx.db, invited.id)
            has_chosen = (
                invited.has_answers or invited.chosen_language or invited.language != form.languages[0]
            )
            language = invited.language if has_chosen else None
            arrival = Arrival(language=language, vouched=vouched, has_earlier=invited.has_answers)
        elif offered:
            arrival = Arrival(language=offered.language, vouched=vouched, has_earlier=True)
        elif session := _begun_by_text(tx, earlier):
            calls.replace_all(tx.db, session.id)
            has_chosen = session.state.language != session.form.languages[0]
            arrival = Arrival(language=session.state.language if has_chosen else None, vouched=vouched)
        session = session or self.turns.open(tx, form, caller, "voice")
        call = PhoneCall(sid, session.id, tx.now, vouched, offered.id if offered else None)
        calls.add(tx.db, call)
        turn, _ = self.turns.take(tx, session, "voice", arrival, sid)
        self._remember(tx, call, session, turn)
        return turn

    def take_in(
        self, tx: Transaction, sid: str, delivery: str, input: FromRespondent, check: StepCheck | None = None
    ) -> Turn | None:
        found = self.recent.take(sid, delivery, tx.now) or _awaiting(tx, sid, delivery)
        if found is None:
            return turns.delivered(tx.db, delivery)
        call, session = found
        turn, stepped = self.turns.take(tx, session, "voice", input, delivery, check=check)
        if isinstance(input, HangUp):
            calls.end(tx.db, sid)
            if not (session.state.outcome or session.state.link_sent):  # with a link, they may be going on
                unfinished.mark(tx.db, session.id)
        elif stepped and Resume() in stepped.effects:
            turns.release_delivery(tx.db, turn)
            return self._resume(tx, call, session, delivery)
        elif tx.now - call.started_at > MAX_CALL and turn.status == "done":
            _cut_short(tx, turn, is_hidden=session.respondent.number is None)
        else:
            self._remember(tx, call, session, turn)
        return turn

    def _remember(self, tx: Transaction, call: PhoneCall, session: Session, turn: Turn) -> None:
        if turn.status == "done" and not turn.reply.ends_call:
            tx.afterwards.append(partial(self.recent.keep, call, session, f"{call.sid}:{turn.id}", tx.now))

    def _resume(self, tx: Transaction, call: PhoneCall, session: Session, delivery: str) -> Turn:
        earlier = sessions.get(tx.db, call.earlier_id, tx.now) if call.earlier_id else None
        if earlier:
            calls.replace_all(tx.db, earlier.id)
            sessions.merge(tx.db, session.id, into=earlier.id)
            earlier.state.take_over(session.state)
        arrival = Arrival(vouched=call.vouched, greeted=True)
        return self.turns.take(tx, earlier or session, "voice", arrival, delivery)[0]

    def _for_the_caller(self, turn: Turn, began: float) -> Turn:
        """Wait a little for any agent."""
        return self.unmasked(self.pending.wait(turn, began + WAIT_SECONDS - time.monotonic()))

    def unmasked(self, turn: Turn) -> Turn:
        """Put back a sensitive value that is being read back."""
        prompts = turn.reply.prompts
        last = prompts[-1] if prompts else None
        if not isinstance(last, AskOptions) or last.secret is None:
            return turn
        with self.transactions.read() as tx:
            session = sessions.get(tx.db, turn.session_id, tx.now)
        if session:
            last = unmasked(View(session.form, session.state, Scene("voice", tx.now)), last)
        return replace(turn, reply=replace(turn.reply, prompts=(*prompts[:-1], last)))


def _awaiting(tx: Transaction, sid: str, delivery: str) -> tuple[PhoneCall, Session] | None:
    """The call and its live session, unless this delivery has had its turn."""
    if not (found := calls.awaiting(tx.db, sid, delivery)):
        return None
    call, revision = found
    session = sessions.get(tx.db, call.session_id, tx.now)
    if session and session.revision != revision:  # another call may have taken it over between the two reads
        raise Conflict("The session has changed since its call was read.", over=session.id)
    return (call, session) if session else None


def _invited(earlier: list[SessionSummary], offered: SessionSummary | None) -> SessionSummary | None:
    """The open invitation, unless the number has since got further in a session of its own."""
    invited = next((each for each in earlier if each.is_invited and each.is_open), None)
    return invited if offered in (None, invited) else None


def _begun_by_text(tx: Transaction, earlier: list[SessionSummary]) -> Session | None:
    """An open session with texts but no answer, which a caller joins unasked unless another is in it."""
    for each in earlier:
        if each.is_open and not each.has_answers and turns.has_channel(tx.db, each.id, "sms"):
            is_taken = calls.is_under_way(tx.db, each.id, since=tx.now - MAX_CALL)
            return None if is_taken else sessions.get(tx.db, each.id, tx.now)
    return None


def _cut_short(tx: Transaction, turn: Turn, *, is_hidden: bool) -> None:
    if turn.reply.ends_call or turn.reply.transfer:
        return
    locale = locale_for(turn.reply.language)
    phrases = ("call_too_long", "later_hidden" if is_hidden else "later_voice", "goodbye")
    goodbye = tuple(Tell(locale.say(phrase), line=phrase) for phrase in phrases)
    turn.reply = Reply(locale.tag, goodbye, ends_call=True)
    turns.save(tx.db, turn)
