"""An attempt by text ends with what the outbox makes of its message."""

from voiceform.runtime.campaigns.conduct import PASSING_CAUSES
from voiceform.runtime.campaigns.ledger import ContactLedger, close
from voiceform.runtime.transactions import Transaction
from voiceform.store import attempts, contacts, outbox
from voiceform.store.attempts import Attempt
from voiceform.store.outbox import Message

_OWNER_MUST_MEND = (
    "credentials",
    "geo_permissions",
    "trial_account",
    "trial_account_texts",
    "unregistered",
    "no_courier",
    "bad_sender",
)
_WILL_PASS = ("too_fast", "carrier_unreachable", "late", *PASSING_CAUSES)


def on_message(ledger: ContactLedger, tx: Transaction, message_id: int) -> None:
    if attempt := attempts.of_message(tx.db, message_id):
        on_text(ledger, tx, attempt, outbox.get(tx.db, message_id))


def on_text(ledger: ContactLedger, tx: Transaction, attempt: Attempt, text: Message | None) -> None:
    """With no `text`, it has been erased, or the form ended before there was anything to ask."""
    if text and text.status in outbox.WAITING and not text.trial:
        return
    has_failed = text is not None and text.status in ("failed", "blocked", "undelivered")
    cause = text.cause if text and has_failed else None
    if text and cause in _OWNER_MUST_MEND:
        ledger.pause(
            tx, attempt.campaign_id, "no_twilio" if cause == "no_courier" else str(cause), text.detail
        )
    if attempt.result:
        if has_failed and attempt.result != "undelivered":
            _on_late_failure(tx, attempt, cause)
    elif cause in (*_OWNER_MUST_MEND, *_WILL_PASS):
        ledger.take_back(tx, attempt)
        ledger.back_off(tx, attempt.campaign_id)
    elif has_failed:
        ledger.end(tx, attempt, "invalid" if cause == "invalid_number" else "undelivered", cause)
        if cause == "carrier_refused":
            ledger.note_trouble(tx, attempt.campaign_id, cause, text.detail if text else None)
    else:
        ledger.end(tx, attempt, "texted")
    contact = contacts.get(tx.db, attempt.contact_id) if cause == "opted_out" else None
    if contact and contact.disposition in ("pending", "in_progress", "unreachable", "partial"):
        close(tx, contact, "opted_out", "opted_out")


def _on_late_failure(tx: Transaction, attempt: Attempt, cause: str | None) -> None:
    """The carrier took the text, and could not deliver it. The owner's fault costs the contact no step."""
    attempt.result = "undelivered"
    attempts.save(tx.db, attempt)
    contact = contacts.get(tx.db, attempt.contact_id)
    if contact and contact.due_at and contact.attempts == attempt.ordinal:
        contact.reason = cause or "undelivered"
        if cause in _OWNER_MUST_MEND:
            contact.step, contact.due_at = contact.step - 1, tx.now
        contacts.save(tx.db, contact, tx.now)
