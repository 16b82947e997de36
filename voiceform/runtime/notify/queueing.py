"""Queues notifications, in the transaction of the turn that causes them."""

from voiceform.dialogue import effects
from voiceform.runtime.notify.notice import Event, marker
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.work import Work
from voiceform.store.outbox import Kind, Message
from voiceform.store.sessions import Session

_EVENTS: dict[type, Event] = {effects.Submitted: "submitted", effects.FlaggedUrgent: "urgent"}


def notify_owner(
    outbox: Outbox, sms_from: str | None, work: Work, session: Session, effect: effects.Effect
) -> None:
    event = _EVENTS.get(type(effect))
    if event is None or session.respondent.trial:
        return
    notify, body = session.form.notify, marker(event, session.id)
    recipients: dict[Kind, tuple[str, ...]] = {
        "text": notify.text,
        "email": notify.email,
        "webhook": notify.webhook,
    }
    for kind, addresses in recipients.items():
        sender = (sms_from or session.respondent.our_number or "") if kind == "text" else ""
        for address in dict.fromkeys(addresses):
            outbox.add(work, Message(session.id, kind, "notification", address, sender, body))
