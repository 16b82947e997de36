"""The turns of one stream. They are a webhook's turns, but may be held for more words, or taken again."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from voiceform.dialogue import pace
from voiceform.dialogue.agent_messages import ReviewRequest
from voiceform.dialogue.engine import Step
from voiceform.dialogue.inputs import Keys, Silence, Words
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
from voiceform.language import locale_for
from voiceform.runtime.calls import Calls
from voiceform.runtime.transactions import Transaction
from voiceform.store import calls, sessions, turns
from voiceform.store.sessions import Session
from voiceform.store.turns import Turn

Follows = Literal["surely", "maybe", "no"]

_BUSY_SECONDS = 5.0  # the reply that is awaited ends this hold sooner


@dataclass(frozen=True)
class CallerInput:
    input: Words | Keys | Silence
    follows: Follows = "no"  # whether these words are the rest of those that were last taken
    may_hold: bool = False


@dataclass(frozen=True)
class Hold:
    """Nothing was stored. Hand the words over again, with any more that come in this time."""

    seconds: float


# Or: the words only repeated the last; another channel has settled the question; the call has no session.
Outcome = Turn | Hold | Literal["echo", "moved_on", "over"] | None


@dataclass(frozen=True)
class _Taken:
    """The last words, and the state that they met. No utterance outlives its stream, so nor need this."""

    words: Words
    before: State


class _NotYet(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class StreamedCall:
    """Its methods block, and are called one at a time."""

    def __init__(self, calls: Calls, sid: str, number: int, turn: Turn, wake: Callable[[], object]) -> None:
        self.sid = sid
        self._calls, self._turns = calls, calls.turns
        self._number, self._turn, self._wake = number, turn, wake
        self._taken: _Taken | None = None
        self._taking: _Taken | None = None
        self._seen = self._latest = -1  # revisions of the session
        self._turns.watchers.add(turn.session_id, self._on_revision)

    @property
    def has_news(self) -> bool:
        return self._latest > self._seen

    def turn_answered_by(self, heard: CallerInput) -> int | None:
        """None unless it is a whole answer to a question that was heard out, which can be asked for again."""
        is_cut = isinstance(heard.input, Words | Keys) and heard.input.unheard
        return self._turn.id if heard.follows == "no" and self._turn.status == "done" and not is_cut else None

    def take(self, heard: CallerInput) -> Outcome:
        if heard.follows == "surely" and self._is_echo(heard.input):
            return "echo"
        try:
            turn = self._calls.transactions.run(partial(self._take, heard))
        except _NotYet as wait:
            return Hold(wait.seconds)
        if turn is None:
            return "over"
        self._taken = self._taking
        if turn.session_id != self._turn.session_id:  # the caller chose to go on with an earlier session
            self._stop_watching()
            self._taken, self._seen, self._latest = None, -1, -1
            self._turns.watchers.add(turn.session_id, self._on_revision)
        self._turn = self._calls.pending.wait(turn, 0)
        return self._calls.unmasked(self._turn)

    def look(self) -> Outcome:
        """What has become of the session since its last turn here."""
        self._seen = self._latest
        with self._calls.transactions.read() as tx:
            session = sessions.get(tx.db, self._turn.session_id, tx.now)
            turn = turns.get(tx.db, self._turn.id) if self._turn.status != "done" else self._turn
        if session is None or turn is None:
            return "over"
        if self._turn.status != "done":
            self._turn = turn
            return self._calls.unmasked(turn) if turn.status == "done" else None
        view = View(session.form, session.state, Scene("voice", tx.now))
        return "moved_on" if pace.has_moved_on(view) else None

    def guess(self, words: str) -> bool:
        """Start the Reviewer on these words, if it would be asked about them."""
        if self._turns.mode == "off":
            return False
        with self._calls.transactions.read() as tx:
            session = sessions.get(tx.db, self._turn.session_id, tx.now)
            if (
                session is None
                or session.state.is_consulting
                or not self._turns.guesses.has_room(tx, session.id)
            ):
                return False
            stepped = self._turns.step(tx, session, "voice", Words(words))
        if not pace.may_guess(session.state, stepped, words):
            return False
        assert isinstance(stepped.request, ReviewRequest)
        return self._turns.guesses.start(session.id, stepped.request)

    def leave(self, last_words: CallerInput | None) -> None:
        try:
            if last_words:
                self.take(last_words)
        finally:
            self._stop_watching()

    def _take(self, heard: CallerInput, tx: Transaction) -> Turn | None:
        call, input, self._taking = calls.get(tx.db, self.sid), heard.input, None
        if call is None or call.replaced or call.stream_closed >= self._number:
            return None
        if (
            isinstance(input, Words)
            and heard.follows != "no"
            and (turn := self._take_again(tx, heard, input))
        ):
            return turn
        if self._turn.status != "done":  # its reply comes first
            raise _NotYet(_BUSY_SECONDS)
        if isinstance(input, Words) and heard.follows == "surely" and self._turn.input != Silence():
            input = replace(input, trails=True)
        delivery = f"{self.sid}:{self._turn.id}"
        return self._calls.take_in(tx, self.sid, delivery, input, partial(self._check, heard.may_hold, input))

    def _take_again(self, tx: Transaction, heard: CallerInput, more: Words) -> Turn | None:
        """Step the last turn afresh with the whole utterance, if nothing has come of it that must stay."""
        taken, session = self._taken, sessions.get(tx.db, self._turn.session_id, tx.now)
        if taken is None or session is None or session.state.is_asking_owner:
            return None
        (turn,) = turns.latest(tx.db, session.id, 1)
        if turn.id != self._turn.id or not pace.can_be_undone(taken.before, session.state):
            return None
        if heard.follows == "maybe" and not _is_unread(self._turns.step(tx, session, "voice", more)):
            return None
        space = locale_for(taken.before.language).space
        whole = replace(taken.words, text=pace.joined(taken.words.text, more.text, space))
        earlier = replace(session, state=taken.before)
        stepped = self._turns.step(tx, earlier, "voice", whole)
        if heard.follows == "maybe" and not _is_a_fuller_answer(stepped, session.state):
            return None
        self._check(heard.may_hold, whole, earlier, stepped)
        return self._turns.take_again(tx, session, turn, whole, stepped)

    def _check(self, may_hold: bool, input: Words | Keys | Silence, session: Session, stepped: Step) -> None:
        if isinstance(input, Words):
            if may_hold and (seconds := pace.patience(session.state, stepped)):
                raise _NotYet(seconds)
            self._taking = _Taken(input, session.state)
        self._seen = session.revision + 1  # so that our own commit is no news

    def _is_echo(self, input: Words | Keys | Silence) -> bool:
        last = pace.bare_words(self._taken.words.text) if self._taken else None
        return isinstance(input, Words) and pace.bare_words(input.text) == last

    def _on_revision(self, revision: int) -> None:
        self._latest = max(self._latest, revision)
        if self.has_news:
            self._wake()

    def _stop_watching(self) -> None:
        self._turns.watchers.remove(self._turn.session_id, self._on_revision)
        self._turns.guesses.forget(self._turn.session_id)


def _is_unread(stepped: Step) -> bool:
    return stepped.asked_again or isinstance(stepped.request, ReviewRequest)


def _is_a_fuller_answer(stepped: Step, so_far: State) -> bool:
    is_sure = not _is_unread(stepped) and set(stepped.state.pending) <= set(so_far.pending)
    return is_sure and stepped.state.values != so_far.values
