"""Incoming texts: the carrier's keywords first, then whose session the words belong to."""

import logging
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from voiceform.dialogue.inputs import Arrival, Stop, Words
from voiceform.dialogue.render import sms
from voiceform.fields import Context
from voiceform.forms import Form
from voiceform.language import Locale, locale_for
from voiceform.runtime import carrier_keywords
from voiceform.runtime.attachments import Attachments
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.phone_queues import PhoneQueues
from voiceform.runtime.served_forms import ServedForms
from voiceform.runtime.texting_rules import TextingRules
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.runtime.turns import Turns
from voiceform.store import counters, sessions, turns
from voiceform.store.outbox import Message
from voiceform.store.sessions import Party, Session, SessionSummary
from voiceform.understand import Command, is_auto_reply, is_little_but, is_pleasantry, is_urgent, read_unasked

log = logging.getLogger(__name__)

# More than a person needs. They end an exchange with another automatic replier.
MAX_STARTS_AN_HOUR = 4
MAX_MENUS_AN_HOUR = 2

_HOUR = timedelta(hours=1)
_HANDOVER = timedelta(hours=12)  # how long after one person's session a text may still be theirs
_STILL_A_REPLY = timedelta(days=7)  # how long after a session a text may be about it


@dataclass
class Texts:
    transactions: Transactions
    forms: ServedForms
    turns: Turns
    outbox: Outbox
    rules: TextingRules
    queues: PhoneQueues

    def receive(self, form_id: str | None, sid: str, texter: Party, body: str) -> None:
        """With no `form_id`, the first word picks the form."""
        self.transactions.run(partial(self.take, form_id, sid, texter, body))

    def take(
        self,
        form_id: str | None,
        sid: str,
        texter: Party,
        body: str,
        tx: Transaction,
        media: Attachments | None = None,
    ) -> None:
        self.rules.lock_number(tx, texter.number or "", texter.trial)  # two first texts open one session
        # Not every text leaves a turn, and a repeated STOP must not undo a later START.
        if not counters.take(tx.db, f"text {sid}", tx.now, limit=1) or turns.delivered(tx.db, sid):
            return
        if carrier_keywords.keyword(body) == "opt_out":
            self._opt_out(tx, sid, texter, body)
        elif (words := self._without_keywords(tx, texter, body)) is not None:
            self._route(tx, form_id, sid, texter, words, media, is_start=words != body)

    def _opt_out(self, tx: Transaction, sid: str, texter: Party, body: str) -> None:
        """It ends each of the number's open sessions, and shows in the transcript of the latest."""
        self.rules.opt_out(tx, texter.number or "", texter.trial)
        for at, each in enumerate(sessions.of_number(tx.db, texter, None, tx.now)):
            if (each.is_open or at == 0) and (session := sessions.get(tx.db, each.id, tx.now)):
                self.turns.take(tx, session, "sms", Stop(body), f"{sid}:{each.id}", texter=texter)

    def _without_keywords(self, tx: Transaction, texter: Party, body: str) -> str | None:
        """The words that are ours to read. The carrier answers its own keywords."""
        number, keyword = texter.number or "", carrier_keywords.keyword(body)
        has_opted_out = self.rules.has_opted_out(tx, number, texter.trial)
        if keyword == "opt_in" or (keyword == "yes" and has_opted_out):
            self.rules.opt_in(tx, number, texter.trial)
            return ""
        return None if has_opted_out or keyword == "help" else body

    def _route(
        self,
        tx: Transaction,
        form_id: str | None,
        sid: str,
        texter: Party,
        words: str,
        media: Attachments | None,
        *,
        is_start: bool,
    ) -> None:
        earlier = sessions.of_number(tx.db, texter, form_id, tx.now)
        named, rest = self._form_named(words)
        # In the middle of a form, "repair the tap" is an answer and only "repair" alone is a keyword.
        if named and form_id in (None, named) and not (rest and _latest(earlier, only_open=True)):
            is_start = is_start or form_id is None or not _latest(earlier, only_open=True)
            if is_start:
                form_id, words = named, rest
                earlier = sessions.of_number(tx.db, texter, form_id, tx.now)

        latest = _latest(earlier)
        form = self._form(form_id or (latest.form_id if latest else None))
        locale = locale_for(latest.language if latest else form.languages[0] if form else "en-US")
        is_alarm = bool(form and form.urgent and is_urgent(words, form.urgent.all_words, locale))
        take = partial(self._take_turn, tx, sid, texter, media)
        if _says_stop(tx, words, locale, answers_a_question=bool(latest and latest.is_open)):
            self._opt_out(tx, sid, texter, words)
        elif media and not is_start and (session := media.session_to_join(tx, texter, latest, words)):
            take(session, Words(words))
        elif latest and is_auto_reply(words, locale) and not (is_alarm or media):
            return
        elif latest and latest.is_open and (session := sessions.get(tx.db, latest.id, tx.now)):
            if input := _reply(tx, words, latest, earlier, locale, is_start=is_start) or (
                media and Arrival(words)
            ):
                take(session, input)
        elif arrival := _arrival(tx, words, None if is_start else latest, locale) or (
            media and Arrival(words, locale.tag, after_submission=True)
        ):
            # On a shared number, a finished form does not say which one is wanted next.
            form = form if arrival.after_expiry or is_alarm else self._form(form_id)
            if not is_alarm and self.queues.admit(tx, texter, form_id):
                self._route(tx, form_id, sid, texter, words, media, is_start=is_start)
            elif form is None:
                self._offer_forms(tx, texter, has_media=media is not None)
            elif is_alarm or texter.trial or _may_start(tx, earlier):
                take(self.turns.open(tx, form, texter, "sms"), arrival)

    def _take_turn(
        self,
        tx: Transaction,
        sid: str,
        texter: Party,
        media: Attachments | None,
        session: Session,
        input: Words | Arrival,
    ) -> None:
        input = media.attach(tx, session, input) if media else input
        self.turns.take(tx, session, "sms", input, sid, texter=texter)

    def _form_named(self, words: str) -> tuple[str | None, str]:
        first, *rest = words.split(maxsplit=1) or [""]
        ids = {form_id.casefold(): form_id for form_id in self.forms.ids()}
        return ids.get(first.strip(".,:;!?\"'").casefold()), "".join(rest)

    def _form(self, form_id: str | None) -> Form | None:
        ids = [form_id] if form_id else self.forms.ids()
        return self.forms.get(ids[0]) if len(ids) == 1 else None

    def _offer_forms(self, tx: Transaction, texter: Party, *, has_media: bool) -> None:
        forms = [form for form_id in self.forms.ids() if (form := self.forms.get(form_id))]
        number = texter.number or ""
        menus = f"menus {self.rules.disguised(number, texter.trial)}"
        if forms and counters.take(tx.db, menus, tx.now, _HOUR, MAX_MENUS_AN_HOUR):
            locale = locale_for(forms[0].languages[0])
            body = locale.say(
                "which_form", words=", ".join(form.id.upper() for form in forms)[: sms.MAX_LENGTH // 2]
            )
            body = f"{locale.say('no_photo_wanted')}\n{body}" if has_media else body
            self.outbox.add(
                tx, Message(None, "text", "reply", number, texter.our_number or "", body, texter.trial)
            )


def _says_stop(tx: Transaction, words: str, locale: Locale, *, answers_a_question: bool) -> bool:
    """Where a question is open, the dialogue can better tell a wish to stop from an answer."""
    if is_little_but(words, tuple(locale.data["opting_out"])):
        return True
    return not answers_a_question and read_unasked(words, [], Context(locale, tx.now)).command is Command.STOP


def _reply(
    tx: Transaction,
    words: str,
    session: SessionSummary,
    earlier: list[SessionSummary],
    locale: Locale,
    *,
    is_start: bool,
) -> Words | Arrival | None:
    """A text to an open session. None if it only thanks us for the one before, on a phone that is shared."""
    is_under_way = turns.has_channel(tx.db, session.id, "sms")
    follows_another = _follows_another(tx, session, earlier)
    is_thanks = follows_another and is_pleasantry(words, locale)
    if is_thanks and not is_under_way:
        return None
    # An "okay" may be either person's, so the question is put again.
    if is_under_way and not (is_start or is_thanks):
        return Words(words)
    language = None if is_under_way or session.has_answers else session.chosen_language
    return Arrival(words, language, greeted=is_under_way, after_another=follows_another)


def _follows_another(tx: Transaction, session: SessionSummary, earlier: list[SessionSummary]) -> bool:
    """Whether this is the first that is heard of an invitation, soon after someone else's texts."""
    if not session.is_invited or session.has_answers:
        return False
    before = [
        each
        for each in earlier
        if each.is_invited and not each.is_open and tx.now - each.last_input_at < _HANDOVER
    ]
    return any(turns.has_channel(tx.db, each.id, "sms") for each in before) and not any(
        turn.delivery for turn in turns.of_session(tx.db, session.id)
    )


def _arrival(tx: Transaction, words: str, latest: SessionSummary | None, locale: Locale) -> Arrival | None:
    """How a new session opens. None if the text only thanks us for the last one."""
    if latest is None or tx.now - latest.last_input_at > _STILL_A_REPLY:
        return Arrival(words)
    if latest.is_ended:
        return None if words and is_pleasantry(words, locale) else Arrival(words, latest.language)
    if not latest.is_completed:
        return Arrival(words, latest.language, after_expiry=True)
    is_thanks = not words or is_pleasantry(words, locale)
    return None if is_thanks else Arrival(words, latest.language, after_submission=True)


def _may_start(tx: Transaction, earlier: list[SessionSummary]) -> bool:
    started = sum(each.channel == "sms" and tx.now - each.started_at < _HOUR for each in earlier)
    if started >= MAX_STARTS_AN_HOUR:
        log.warning("a number has started too many forms this hour, and was not answered")
    return started < MAX_STARTS_AN_HOUR


def _latest(earlier: list[SessionSummary], *, only_open: bool = False) -> SessionSummary | None:
    """The session that a text is about. A call that got no answer does not hide the one before it."""
    latest = next((each for each in earlier if each.has_answers or each.channel == "sms"), None)
    if earlier and earlier[0].is_open and not (latest and latest.is_open):
        latest = earlier[0]
    if latest and not (latest.is_open and latest.has_answers):
        # The form's open invitation outranks a bare "hello", and a finished session that an audit touched.
        invited = (each for each in earlier if each.is_invited and each.form_id == latest.form_id)
        latest = next((each for each in invited if each.is_open), latest)
    return latest if latest and (latest.is_open or not only_open) else None
