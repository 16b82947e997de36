"""Visits from a browser: finding each one's session by its token, and taking its turns exactly once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from voiceform.dialogue.channels import Channel
from voiceform.dialogue.inputs import Arrival, FromRespondent, Keys, PageSent, Words
from voiceform.errors import VoiceformError
from voiceform.forms import Form, Path
from voiceform.language import locale_for
from voiceform.runtime.photos import PhotoRefused, Picture
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.transactions import Transaction
from voiceform.store import counters, links, secrets, sessions, submissions, turns
from voiceform.store.database import Db
from voiceform.store.sessions import Party, Session
from voiceform.store.turns import Turn

TURNS_PER_HOUR = 1000  # of one session: more than anyone types, and a bound on what a script can store
WAIT_SECONDS = 5  # for an agent, before the browser is told to ask again
OWNER_SECONDS = 20  # enough for a look-up and then `submit_to`
_HOUR = timedelta(hours=1)

Uploads = Mapping[Path, Sequence[Picture]]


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
    turn: Turn | None = None  # that of the page which this browser sent
    refused: dict[Path, PhotoRefused] = field(default_factory=dict)

    @property
    def fingerprint(self) -> str | None:
        return self.turn.input.fingerprint if self.turn and isinstance(self.turn.input, PageSent) else None

    def was_told(self, line: str) -> bool:
        return self.turn is not None and any(prompt.line == line for prompt in self.turn.reply.prompts)


class Visits:
    def __init__(self, runtime: Runtime) -> None:
        self._transactions, self._turns, self._pending = runtime.transactions, runtime.turns, runtime.pending
        self._photos, self._starts_per_hour = runtime.photos, runtime.settings.web_starts_per_hour
        self._secret = secrets.get(runtime.database, "visits")

    def session(self, token: str) -> Session:
        with self._transactions.read() as tx:
            return _find(tx, token)

    def seed(self, key: str) -> str:
        """The order of options for the session that a blank page with this key will begin."""
        return secrets.disguise(self._secret, f"seed:{key}")[:16]

    def fingerprint(self, post: str) -> str:
        return secrets.disguise(self._secret, f"post:{post}")[:32]

    def page(self, token: str, fingerprint: str | None = None, *, seconds: float = 0) -> Visit:
        """The session and the turn of that post, after giving the owner's system this long."""
        with self._transactions.read() as tx:
            session = _find(tx, token)
            is_waiting = session.state.is_asking_owner
            so_far = turns.of_session(tx.db, session.id) if fingerprint or is_waiting else []
        awaited = next((turn for turn in so_far if turn.status == "consulting"), None)
        if is_waiting and awaited and seconds:
            self._pending.wait(awaited, seconds)
            return self.page(token, fingerprint)
        return Visit(token, session, _turn_of(so_far, fingerprint))

    def settled(self, visit: Visit, seconds: float) -> Visit:
        """The visit once the owner's system has answered its page, or the time is up."""
        if visit.turn is None or visit.turn.status == "done":
            return visit
        turn = self._pending.wait(visit.turn, seconds)
        session = self.session(visit.token)
        # The turn may have been finished between the two reads.
        turn = turn if session.state.is_asking_owner else self._pending.wait(turn, 0)
        return replace(visit, session=session, turn=turn)

    def start_page(self, form: Form, newcomer: Newcomer, page: PageSent, uploads: Uploads) -> Visit:
        def turn(tx: Transaction) -> Visit:
            session, delivery = self._start(tx, form, newcomer, "page")
            visit = Visit(links.issue(tx.db, session.id), session)
            return self._take_page(tx, visit, page, uploads, newcomer.language, delivery)

        return self._transactions.run(turn)

    def send_page(self, token: str, page: PageSent, uploads: Uploads, language: str) -> Visit:
        return self._transactions.run(
            lambda tx: self._take_page(tx, Visit(token, _find(tx, token)), page, uploads, language)
        )

    def start_chat(self, form: Form, newcomer: Newcomer) -> str:
        """The new session's token."""

        def turn(tx: Transaction) -> str:
            session, delivery = self._start(tx, form, newcomer, "chat")
            self._arrive(tx, session, newcomer.language, delivery)
            return links.issue(tx.db, session.id)

        return self._transactions.run(turn)

    def resume_chat(self, token: str, language: str) -> None:
        self._transactions.run(lambda tx: self._arrive(tx, _find(tx, token), language))

    def say(
        self, token: str, input: Words | Keys, key: str, after: int, pictures: Sequence[Picture] = ()
    ) -> None:
        """Take a message that answers turn `after`. Another tab may have gone past that one."""

        def turn(tx: Transaction) -> None:
            session = _find(tx, token)
            delivery, so_far = f"{session.id}:{key}", _chat_turns(tx.db, session)
            if any(each.delivery == delivery for each in so_far):
                return
            if [each.id for each in so_far[-1:]] != [after] and not session.state.is_over:
                raise OutOfStep("The message answers a question that is no longer open.")
            ids = tuple(self._photos.add(tx, session.id, picture) for picture in pictures)
            said = replace(input, photos=ids) if isinstance(input, Words) else input
            self._take(tx, session, "chat", said, delivery)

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
        seed = newcomer.key and self.seed(newcomer.key)
        return self._turns.open(tx, form, Party(), channel, seed=seed), delivery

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
        visit: Visit,
        page: PageSent,
        uploads: Uploads,
        language: str,
        delivery: str | None = None,
    ) -> Visit:
        session = visit.session
        if page.fingerprint and (first := _turn_of(turns.of_session(tx.db, session.id), page.fingerprint)):
            return replace(visit, turn=first)
        if session.state.is_over:  # photos are then refused as any late change is
            words = {path: [locale_for(language).say("one_photo", count=1)] for path in uploads}
            page = replace(page, entries=page.entries | words)
        else:
            session.state.speak(language)
            page = self._with_photos(tx, visit, page, uploads)
        return replace(visit, turn=self._take(tx, session, "page", page, delivery))

    def _with_photos(self, tx: Transaction, visit: Visit, page: PageSent, uploads: Uploads) -> PageSent:
        """A photo that there is no room for is noted on the visit, and keeps the form from being sent."""
        ids: dict[Path, tuple[str, ...]] = {}
        for path, pictures in uploads.items():
            try:
                for picture in pictures:
                    ids[path] = (*ids.get(path, ()), self._photos.add(tx, visit.session.id, picture))
            except PhotoRefused as refusal:
                visit.refused[path] = refusal
        return replace(page, photos=ids, stays=page.stays or bool(visit.refused))

    def _take(
        self, tx: Transaction, session: Session, channel: Channel, input: FromRespondent, delivery: str | None
    ) -> Turn:
        turn, _ = self._turns.take(tx, session, channel, input, delivery)
        _count(tx, f"web turns {session.id}", TURNS_PER_HOUR)
        return turn


def _turn_of(so_far: list[Turn], fingerprint: str | None) -> Turn | None:
    posts = (
        turn for turn in so_far if isinstance(turn.input, PageSent) and turn.input.fingerprint == fingerprint
    )
    return next(posts, None) if fingerprint else None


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
