"""Puts a notification in the outbox for each of a form's recipients."""

from dataclasses import dataclass

from voiceform.forms import Form
from voiceform.runtime.notify.notice import Event
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.transactions import Transaction
from voiceform.store import outbox
from voiceform.store.outbox import Kind, Message
from voiceform.store.records import Record
from voiceform.store.sessions import Session


@dataclass(frozen=True)
class Notifier:
    outbox: Outbox
    sms_from: str | None

    def tell(self, tx: Transaction, session: Session, event: Event) -> None:
        if session.respondent.trial:
            return
        state, form = session.state, session.form
        id = f"{event}_{session.id}" + (f"_{state.alarms}" if event == "urgent" and state.alarms > 1 else "")
        id += f"_{state.turns}" if event == "photo" else ""  # each is news
        # E-mails and posts hold the Auditor's report, and wait for it unless somebody has to act now.
        waits_for = None if state.urgent or _is_handed_over(tx, session) else "audit"
        self._add(tx, form, session.id, session.respondent.our_number, id, waits_for)

    def tell_of_refusal(self, tx: Transaction, record: Record) -> None:
        if not record.trial:
            self._add(tx, record.form, record.id, record.our_number, f"refused_{record.id}", None)

    def _add(
        self,
        tx: Transaction,
        form: Form,
        session_id: str,
        our_number: str | None,
        id: str,
        waits_for: str | None,
    ) -> None:
        """Once for each id: two alarms in one turn are one notification."""
        recipients: dict[Kind, tuple[str, ...]] = {
            "text": form.notify.text,
            "email": form.notify.email,
            "webhook": form.notify.webhook,
        }
        if not any(recipients.values()) or any(
            each.body == id for each in outbox.of_session(tx.db, session_id)
        ):
            return
        for kind, addresses in recipients.items():
            sender = (self.sms_from or our_number or "") if kind == "text" else ""
            for address in dict.fromkeys(addresses):
                # The body is only the id that the receiver sees.
                message = Message(session_id, kind, "notification", address, sender, id)
                self.outbox.add(tx, message, waits_for=None if kind == "text" else waits_for)


def _is_handed_over(tx: Transaction, session: Session) -> bool:
    state = session.state
    last = session.form.plan(state.held, tx.now).ending
    return state.outcome == "transferred" or (last is not None and last.leads_to == "operator")
