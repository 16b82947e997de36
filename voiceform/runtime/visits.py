"""Visits from a browser: finding each one's session by its token, and taking its turns exactly once."""

from dataclasses import dataclass, replace
from datetime import timedelta

from voiceform.dialogue.agent_messages import Channel
from voiceform.dialogue.engine import Step
from voiceform.dialogue.inputs import Arrival, FromRespondent, Keys, PageSent, Words
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.turns import Turns
from voiceform.runtime.work import Work, Workshop
from voiceform.store import counters, links, secrets, sessions, submissions, turns
from voiceform.store.database import Db
from voiceform.store.sessions import Respondent, Session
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


class Visits:
    def __init__(self, shop: Workshop, turns: Turns, starts_per_hour: int) -> None:
        self._shop = shop
        self._turns = turns
        self._starts_per_hour = starts_per_hour
        self._secret = secrets.get(shop.database, "visits")

    def session(self, token: str) -> Session:
        with self._shop.database.read() as db:
            return self._find(db, token)

    def start_page(self, form: Form, newcomer: Newcomer, page: PageSent) -> Visit:
        with self._shop.work() as work:
            session, delivery = self._start(work, form, newcomer, "page")
            errors = self._take_page(work, session, page, newcomer.language, delivery)
            return Visit(links.issue(work.db, session.id), session, errors)

    def send_page(self, token: str, page: PageSent, language: str) -> Visit:
        with self._shop.work() as work:
            session = self._find(work.db, token)
            return Visit(token, session, self._take_page(work, session, page, language))

    def start_chat(self, form: Form, newcomer: Newcomer) -> str:
        """The new session's token."""
        with self._shop.work() as work:
            session, delivery = self._start(work, form, newcomer, "chat")
            self._arrive(work, session, newcomer.language, delivery)
            return links.issue(work.db, session.id)

    def resume_chat(self, token: str, language: str) -> None:
        with self._shop.work() as work:
            self._arrive(work, self._find(work.db, token), language)

    def say(self, token: str, input: Words | Keys, key: str, after: int) -> None:
        """Take a message that answers turn `after`. Another tab may have gone past that one."""
        with self._shop.work() as work:
            session = self._find(work.db, token)
            delivery = f"{session.id}:{key}"
            if turns.delivered(work.db, delivery) or session.state.submitted:
                return
            if [turn.id for turn in _chat_turns(work.db, session)[-1:]] != [after]:
                raise OutOfStep("The message answers a question that is no longer open.")
            self._take(work, session, "chat", input, delivery)

    def chat(self, token: str, *, wait: bool = False) -> tuple[Session, list[Turn]]:
        """The session and its chat turns; with `wait`, after giving an agent a little time."""
        with self._shop.database.read() as db:
            session = self._find(db, token)
            so_far = _chat_turns(db, session)
        if not (wait and so_far and so_far[-1].status != "done"):
            return session, so_far
        if not self._shop.background:
            self._turns.jobs.sweep()
        self._turns.waiting.wait(so_far[-1], WAIT_SECONDS)
        return self.chat(token)

    def _find(self, db: Db, token: str) -> Session:
        session_id = links.session_id(db, token)
        if session_id is None:
            raise UnknownLink("No session has this link.")
        session = sessions.get(db, session_id, self._shop.clock())
        if session is None:
            record = submissions.get(db, session_id)
            raise ExpiredLink(record.form.id if record else None)
        return session

    def _start(
        self, work: Work, form: Form, newcomer: Newcomer, channel: Channel
    ) -> tuple[Session, str | None]:
        """A new session with the delivery for its first turn, or the one that this same request began."""
        address = secrets.disguise(self._secret, newcomer.address)
        _count(work, f"web starts {address}", self._starts_per_hour)
        # The key opens the session, so like a token it is not kept in the clear.
        delivery = newcomer.key and secrets.disguise(self._secret, f"{form.id}:{newcomer.key}")
        if delivery and (first := turns.delivered(work.db, delivery)):
            if session := sessions.get(work.db, first.session_id, work.now):
                return session, None
            turns.release_delivery(work.db, first)
        return self._turns.open(work, form, Respondent(), channel), delivery

    def _arrive(self, work: Work, session: Session, language: str, delivery: str | None = None) -> None:
        """Put the next question, unless the chat's last one still stands."""
        so_far = turns.of_session(work.db, session.id)
        stands = bool(so_far) and so_far[-1].channel == "chat" and not so_far[-1].reply.shows_page
        if session.state.submitted or (stands and language == session.state.language):
            return
        greeted = any(turn.channel == "chat" and turn.reply.language == language for turn in so_far)
        self._take(work, session, "chat", Arrival(language=language, greeted=greeted), delivery)

    def _take_page(
        self, work: Work, session: Session, page: PageSent, language: str, delivery: str | None = None
    ) -> dict[str, str]:
        if session.state.submitted:
            return {}
        if language != session.state.language:
            sessions.save(work.db, session, replace(session.state, language=language), "page", work.now)
        stepped = self._take(work, session, "page", page, delivery)
        return stepped.errors if stepped else {}

    def _take(
        self, work: Work, session: Session, channel: Channel, input: FromRespondent, delivery: str | None
    ) -> Step | None:
        _count(work, f"web turns {session.id}", TURNS_PER_HOUR)
        return self._turns.take(work, session, channel, input, delivery)[1]


def _chat_turns(db: Db, session: Session) -> list[Turn]:
    return [turn for turn in turns.of_session(db, session.id) if turn.channel == "chat"]


def _count(work: Work, counter: str, per_hour: int) -> None:
    if counters.add(work.db, counter, work.now, _HOUR) > per_hour:
        raise TooOften(f"The limit of {per_hour} an hour has been reached.")
