"""Does what a step wants done in the world, in the turn's transaction: texts, tasks, marks and notices."""

import logging
from datetime import timedelta
from functools import partial

from voiceform.dialogue import effects
from voiceform.dialogue.render import sms
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.view import View
from voiceform.forms import Path
from voiceform.language import locale_for
from voiceform.runtime.agent_tasks import AgentTasks, Consultation
from voiceform.runtime.metrics import Metrics
from voiceform.runtime.notify.notifier import Notifier
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.owner_tasks import OwnerTasks
from voiceform.runtime.transactions import Transaction
from voiceform.settings import Settings
from voiceform.store import invitations, marks, sessions, unfinished
from voiceform.store.marks import Mark
from voiceform.store.outbox import Message, Purpose
from voiceform.store.sessions import Session
from voiceform.store.turns import Turn

log = logging.getLogger(__name__)

AUDIT_SECONDS = 45


class Effects:
    def __init__(
        self, settings: Settings, outbox: Outbox, agents: AgentTasks, owner: OwnerTasks, metrics: Metrics
    ) -> None:
        self.notifier = Notifier(outbox, settings.sms_from)
        self._outbox, self._agents, self._owner, self._metrics = outbox, agents, owner, metrics
        self._sms_from = settings.sms_from
        self._audit_time = timedelta(seconds=settings.stretched(AUDIT_SECONDS))

    def may_text(self, tx: Transaction, session: Session, number: str) -> bool:
        """Whether a link could go to this number now. Writes nothing."""
        return self._outbox.rules.objection(tx, self._text(session, "link", number, "")) is None

    def text_reply(self, tx: Transaction, session: Session, turn: Turn) -> None:
        purpose: Purpose = "invitation" if turn.delivery is None else "reply"
        if purpose == "invitation":
            invitations.hold_open(tx.db, session.id, tx.now + invitations.OPEN_FOR)
        to, sender, trial = turn.text_to or "", turn.text_from or "", session.respondent.trial
        for body in sms.messages(turn.reply.prompts, locale_for(turn.reply.language)):
            self._outbox.add(tx, Message(session.id, "text", purpose, to, sender, body, trial))

    def carry_out(self, tx: Transaction, session: Session, turn: Turn, effect: effects.Effect) -> None:
        """Some are not for here: they shape the reply, count a quota's place, or are a campaign's."""
        about = {"session": session.id}
        match effect:
            case effects.SendLink(to):
                body = _link_text(_by_text(tx, session))
                self._outbox.add(tx, self._text(session, "link", to, body, turn.text_from))
            case effects.AskForPhoto(to, path):
                body = _photo_request(_by_text(tx, session), path)
                self._outbox.add(tx, self._text(session, "photo request", to, body, turn.text_from))
            case effects.StartAudit(request):
                self._agents.add(tx, session.id, Consultation(turn.id, request), tx.now + self._audit_time)
            case effects.FellBack(failure):
                sessions.note_fallback(tx.db, session, failure)
                self._metrics.count_fallback(tx, session, failure)
                log.warning("fell back (%s): %s", failure.cause, failure.reason, extra=about)
            case effects.DeliverLater(request):
                self._owner.deliver_later(tx, self._outbox, session, request)
            case effects.OptOut():
                for party in {session.respondent.number, turn.text_to} - {None}:
                    self._outbox.rules.opt_out(tx, str(party), session.respondent.trial)
            case _:
                self._tell_owner(tx, session, turn, effect)

    def _tell_owner(self, tx: Transaction, session: Session, turn: Turn, effect: effects.Effect) -> None:
        about = {"session": session.id}
        match effect:
            case effects.Submitted():
                tx.afterwards.append(partial(log.info, "form submitted", extra=about))
                self.notifier.tell(tx, session, "submitted")
                if session.respondent.number is None:
                    unfinished.settle(tx.db, session, tx.now)
            case effects.FlaggedUrgent():
                log.warning("an alarm was raised", extra=about)
                self.notifier.tell(tx, session, "urgent")
            case effects.NobodyAnswered():
                log.warning("nobody took a call that was handed over", extra=about)
                sessions.note_unanswered(tx.db, session)
                marks.add(tx.db, Mark(session.id, "unanswered", tx.now, turn.id))
                self.notifier.tell(tx, session, "unanswered")
            case effects.WantedPerson(was_rung):
                kind: marks.Kind = "unanswered" if was_rung else "no_operator"
                marks.add(tx.db, Mark(session.id, kind, tx.now, turn.id))
            case effects.PassedOn():
                self.notifier.tell(tx, session, "cancellation")
            case effects.PhotoAdded():
                self.notifier.tell(tx, session, "photo")

    def _text(
        self, session: Session, purpose: Purpose, to: str, body: str, sender: str | None = None
    ) -> Message:
        sender = sender or self._sms_from or session.respondent.our_number or ""
        return Message(session.id, "text", purpose, to, sender, body, session.respondent.trial)


def _link_text(view: View) -> str:
    return sms.thrifty(view.locale.say("link_text", title=view.title))


def _photo_request(view: View, path: Path) -> str:
    locale = view.locale
    greeting = locale.say("greeting_sms", title=view.title)
    request = locale.say("photo_request", question=view.field_at(path).own_question(locale))
    return sms.thrifty(f"{greeting}\n{request}")[: sms.MAX_LENGTH]


def _by_text(tx: Transaction, session: Session) -> View:
    return View(session.form, session.state, Scene("sms", tx.now))
