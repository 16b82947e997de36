"""Visits from a browser: finding each one's session by its token, and taking its turns exactly once."""

from dataclasses import dataclass
from datetime import timedelta

from voiceform.dialogue.channels import Channel
from voiceform.dialogue.engine import Step
from voiceform.dialogue.inputs import Arrival, FromRespondent, Keys, PageSent, Words
from voiceform.dialogue.lines import Phrase
from voiceform.dialogue.render.statements import tell
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.transactions import Transaction
from voiceform.store import counters, links, secrets, sessions, submissions, turns
from voiceform.store.database import Db
from voiceform.store.sessions import Party, Session
from voiceform.store.turns import Turn

TURNS_PER_HOUR = 1000  # of one session: more than anyone types, and a bound on what a script can store
WAIT_SECONDS = 5  # for an agent, before the browser is told to ask again
_HOUR = timedelta(hours=1)


class UnknownLink(VoiceformError):
    pass


class ExpiredLink(VoiceformError):
    def __init__(self, form_id: str | None) -> None:
        super().__init__("The link's session has expired.")
        self.form_id = form_id


class TooOften(VoiceformError):
    pass


class OutOfStep(VoiceformError):
    pass


@dataclass(frozen=True)
class Newcomer:
    """Someone who has no session yet."""

    address: str
    language: str
    key: str | None  # random, and the same when the browser sends its request again


@dataclass(frozen=True)
class Visit:
    token: str
    session: Session
    errors: dict[str, str]  # of a page, by field
    not_saved: bool  # the page came after the form had been sent


class Visits:
    def __init__(self, runtime: Runtime) -> None:
        self._transactions, self._turns, self._pending = runtime.transactions, runtime.turns, runtime.pending
        self._starts_per_hour = runtime.settings.web_starts_per_hour
        self._secret = secrets.get(runtime.database, "visits")

    def session(self, token: str) -> Session:
        with self._transactions.read() as tx:
            return _find(tx, token)

    def start_page(self, form: Form, newcomer: Newcomer, page: PageSent) -> Visit:
        def turn(tx: Transaction) -> Visit:
            session, delivery = self._start(tx, form, newcomer, "page")
            token = links.issue(tx.db, session.id)
            return self._take_page(tx, token, session, page, newcomer.language, delivery)

        return self._transactions.run(turn)

    def send_page(self, token: str, page: PageSent, language: str) -> Visit:
        return self._transactions.run(lambda tx: self._take_page(tx, token, _find(tx, token), page, language))

    def start_chat(self, form: Form, newcomer: Newcomer) -> str:
        """The new session's token."""

        def turn(tx: Transaction) -> str:
            session, delivery = self._start(tx, form, newcomer, "chat")
            self._arrive(tx, session, newcomer.language, delivery)
            return links.issue(tx.db, session.id)

        return self._transactions.run(turn)

    def resume_chat(self, token: str, language: str) -> None:
        self._transactions.run(lambda tx: self._arrive(tx, _find(tx, token), language))

    def say(self, token: str, input: Words | Keys, key: str, after: int) -> None:
        """Take a message that answers turn `after`. Another tab may have gone past that one."""

        def turn(tx: Transaction) -> None:
            session = _find(tx, token)
            delivery, so_far = f"{session.id}:{key}", _chat_turns(tx.db, session)
            if any(each.delivery == delivery for each in so_far):
                return
            if [each.id for each in so_far[-1:]] != [after] and not session.state.is_over:
                raise OutOfStep("The message answers a question that is no longer open.")
            self._take(tx, session, "chat", input, delivery)

        self._transactions.run(turn)

    def chat(self, token: str, *, wait: bool = False) -> tuple[Session, list[Turn]]:
        """The session and its chat turns; with `wait`, after giving an agent a little time."""
        with self._transactions.read() as tx:
            session = _find(tx, token)
            so_far = _chat_turns(tx.db, session)
        if not (wait and so_far and so_far[-1].status != "done"):
            return session, so_far
        self._pending.wait(so_far[-1], WAIT_SECONDS)
        return self.chat(token)

    def _start(
        self, tx: Transaction, form: Form, newcomer: Newcomer, channel: Channel
    ) -> tuple[Session, str | None]:
        """A new session with the delivery for its first turn, or the one that this same request began."""
        _count(tx, f"web starts {secrets.disguise(self._secret, newcomer.address)}", self._starts_per_hour)
        # The key opens the session, so like a token it is not kept in the clear.
        delivery = newcomer.key and secrets.disguise(self._secret, f"{form.id}:{newcomer.key}")
        if delivery and (first := turns.delivered(tx.db, delivery)):
            if session := sessions.get(tx.db, first.session_id, tx.now):
                return session, None
            turns.release_delivery(tx.db, first)
        return self._turns.open(tx, form, Party(), channel), delivery

    def _arrive(self, tx: Transaction, session: Session, language: str, delivery: str | None = None) -> None:
        """Put the next question, unless the chat's last one still stands."""
        so_far = turns.of_session(tx.db, session.id)
        stands = bool(so_far) and so_far[-1].channel == "chat" and not so_far[-1].reply.shows_page
        if session.state.is_over or (stands and language == session.state.language):
            return
        greeted = any(turn.channel == "chat" and turn.reply.language == language for turn in so_far)
        self._take(tx, session, "chat", Arrival(language=language, greeted=greeted), delivery)

    def _take_page(
        self,
        tx: Transaction,
        token: str,
        session: Session,
        page: PageSent,
        language: str,
        delivery: str | None = None,
    ) -> Visit:
        if not session.state.is_over:
            session.state.speak(language)
        stepped = self._take(tx, session, "page", page, delivery)
        assert stepped, "a page never queues"
        errors = {path: tell(stepped.view, error).text for path, error in stepped.errors.items()}
        return Visit(token, session, errors, Phrase("not_saved") in stepped.lines)

    def _take(
        self, tx: Transaction, session: Session, channel: Channel, input: FromRespondent, delivery: str | None
    ) -> Step | None:
        _, stepped = self._turns.take(tx, session, channel, input, delivery)
        _count(tx, f"web turns {session.id}", TURNS_PER_HOUR)
        return stepped


def _find(tx: Transaction, token: str) -> Session:
    session_id = links.session_id(tx.db, token)
    if session_id is None:
        raise UnknownLink("No session has this link.")
    session = sessions.get(tx.db, session_id, tx.now)
    if session is None:
        record = submissions.get(tx.db, session_id)
        raise ExpiredLink(record.form.id if record else None)
    return session


def _chat_turns(db: Db, session: Session) -> list[Turn]:
    return [turn for turn in turns.of_session(db, session.id) if turn.channel == "chat"]


def _count(tx: Transaction, counter: str, per_hour: int) -> None:
    if not counters.take(tx.db, counter, tx.now, _HOUR, per_hour):
        raise TooOften(f"The limit of {per_hour} an hour has been reached.")
