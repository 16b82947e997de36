"""Picture messages are fetched by a task, and the sender's later texts wait their turn behind it."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from voiceform.dialogue import privacy
from voiceform.dialogue.inputs import PhotoFault
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
from voiceform.runtime import carrier_keywords
from voiceform.runtime.attachments import Attachments, Unfetched
from voiceform.runtime.photos import PhotoRefused, Photos, Picture, check
from voiceform.runtime.tasks import TaskKind, Tasks
from voiceform.runtime.texts import Texts
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.store import sessions, tasks
from voiceform.store.database import Codec, Db
from voiceform.store.sessions import Party
from voiceform.store.tasks import Task
from voiceform.understand import is_urgent

log = logging.getLogger(__name__)

_KIND = "incoming"
FETCH_SECONDS = 20  # for all that one message carries

_LEASE = timedelta(seconds=FETCH_SECONDS + 10)
_RETRIES = (1, 3)  # fresh media may not be there yet
_MOST_FETCHES = len(_RETRIES) + 3  # the rest are for runs that were killed
_MOST_RUNS = 10  # a message that cannot be taken must not hold up its sender for ever


@dataclass(frozen=True)
class Media:
    url: str
    declared_type: str


@dataclass(frozen=True)
class IncomingText:
    form_id: str | None
    sid: str
    texter: Party
    body: str
    media: tuple[Media, ...] = ()


class NotThereYet(Exception):
    """The carrier could not give the media just now."""


# From a URL and a `time.monotonic` deadline to the content. Raises `PhotoRefused` or `NotThereYet`.
Fetch = Callable[[str, float], bytes]

_PAYLOAD = Codec[IncomingText](IncomingText)


@dataclass
class PictureMessages:
    transactions: Transactions
    runner: Tasks
    texts: Texts
    photos: Photos
    fetch: Fetch

    def __post_init__(self) -> None:
        self.runner.define(
            TaskKind(_KIND, self._run, _LEASE, _RETRIES, at_once=4, in_order=True, on_claim=_unless_hopeless)
        )

    def holds_back(self, text: IncomingText) -> bool:
        """Store the text for a task, if it has media or would overtake one that has. STOP never waits."""
        if carrier_keywords.keyword(text.body) == "opt_out":
            return False
        with self.transactions.read() as tx:
            if not (text.media or is_waiting(tx.db, text.texter)):
                return False
        self.transactions.run(partial(self._hold, text))
        return True

    def _hold(self, text: IncomingText, tx: Transaction) -> None:
        """Words that may be sensitive are never stored unread. They are taken now, ahead of any picture."""
        if (body := self._fit_to_store(tx, text)) is None:
            self.texts.take(text.form_id, text.sid, text.texter, text.body, tx)
            if not text.media:
                return
            text = replace(text, sid=f"{text.sid}:media")
        payload = _PAYLOAD.dump(replace(text, body=body or ""))
        self.runner.add(tx, Task(_KIND, text.sid, tx.now, payload, lane=_lane(text.texter)))

    def _fit_to_store(self, tx: Transaction, text: IncomingText) -> str | None:
        """The words as the transcript would have them, or None if that could lose an answer or an alarm."""
        words = text.body
        for view in self._views(tx, text) if words else ():
            question, urgent = view.state.awaiting.get("sms"), view.form.urgent
            if privacy.touches_a_secret(view, question, words):
                wants_a_photo = question and question.path and view.field_at(question.path).takes_photos
                is_a_remark = text.media and (view.state.submitted or wants_a_photo)
                is_alarm = urgent and is_urgent(words, urgent.all_words, view.locale)
                return privacy.MASK if is_a_remark and not is_alarm else None
            words = privacy.scrubbed(view, words)
        return words

    def _views(self, tx: Transaction, text: IncomingText) -> list[View]:
        """Of the session that the text is likely to be for, or else of each that it could begin."""
        scene, forms = Scene("sms", tx.now), self.texts.forms
        earlier = sessions.of_number(tx.db, text.texter, text.form_id, tx.now)
        latest = next((each for each in earlier if each.is_open), next(iter(earlier), None))
        if session := latest and sessions.get(tx.db, latest.id, tx.now):
            return [View(session.form, session.state, scene)]
        served = filter(None, map(forms.get, [text.form_id] if text.form_id else forms.ids()))
        return [View(form, State(form.languages[0], reference=""), scene) for form in served]

    def _run(self, task: Task) -> None:
        text = _PAYLOAD.load(task.payload)
        try:
            self.transactions.run(partial(self._take, task, text, None))
        except Unfetched:
            deadline = time.monotonic() + FETCH_SECONDS
            try:
                fetched = [self._picture(each, deadline, task.attempts) for each in text.media]
            except NotThereYet:
                self.transactions.run(lambda tx: self.runner.retry(tx, task))
            else:
                self.transactions.run(partial(self._take, task, text, fetched))

    def _take(
        self, task: Task, text: IncomingText, fetched: list[Picture | PhotoFault] | None, tx: Transaction
    ) -> None:
        if tasks.finish(tx.db, task):
            attachments = Attachments(self.texts.turns, self.photos, fetched) if text.media else None
            self.texts.take(text.form_id, text.sid, text.texter, text.body, tx, attachments)

    def _picture(self, media: Media, deadline: float, attempt: int) -> Picture | PhotoFault:
        if media.declared_type.lower().startswith(("video/", "audio/", "text/")):
            return "not_a_picture"
        try:
            return check(self.fetch(media.url, deadline)) if attempt <= _MOST_FETCHES else "unfetchable"
        except PhotoRefused as refusal:
            return refusal.fault
        except NotThereYet as error:
            if attempt <= len(_RETRIES):
                raise
            log.warning("a picture could not be fetched: %s", error)
            return "unfetchable"


def is_waiting(db: Db, texter: Party) -> bool:
    """Whether a text of theirs has still to be taken."""
    return tasks.has_lane(db, _KIND, _lane(texter))


def _lane(texter: Party) -> str:
    return f"trial {texter.number}" if texter.trial else str(texter.number)


def _unless_hopeless(tx: Transaction, task: Task) -> Task | None:
    if task.attempts > _MOST_RUNS:
        log.error("an incoming text failed %d times, and was dropped", _MOST_RUNS)
        return None
    return task
