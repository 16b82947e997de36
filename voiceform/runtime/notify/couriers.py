"""How notifications enter the outbox, and how each kind of message leaves it."""

from voiceform.runtime.notify import mail, posts
from voiceform.runtime.notify.notice import Event, Notice
from voiceform.runtime.outbox import Courier, Outbox
from voiceform.runtime.sender import Sender
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.settings import Settings
from voiceform.store.outbox import Kind, Message
from voiceform.store.sessions import Session


def notify_owner(
    tx: Transaction, outbox: Outbox, sms_from: str | None, session: Session, event: Event
) -> None:
    if session.respondent.trial:
        return
    notify, alarms = session.form.notify, session.state.alarms
    notice_id = f"{event}_{session.id}" + (f"_{alarms}" if event == "urgent" and alarms > 1 else "")
    recipients: dict[Kind, tuple[str, ...]] = {
        "text": notify.text,
        "email": notify.email,
        "webhook": notify.webhook,
    }
    for kind, addresses in recipients.items():
        sender = (sms_from or session.respondent.our_number or "") if kind == "text" else ""
        for address in dict.fromkeys(addresses):
            # The body is only the id that the receiver sees. E-mails and posts hold the Auditor's report.
            message = Message(session.id, kind, "notification", address, sender, notice_id)
            outbox.add(tx, message, waits_for=None if kind == "text" or session.state.urgent else "audit")


def couriers_for(
    transactions: Transactions, settings: Settings, sender: Sender | None
) -> dict[Kind, Courier]:
    def send_text(message: Message) -> str:
        assert sender
        body = (
            Notice.of(transactions, message).as_text() if message.purpose == "notification" else message.body
        )
        return sender.send(to=message.recipient, sender=message.sender, body=body, outbox_id=message.id)

    def send_mail(message: Message) -> str:
        notice = Notice.of(transactions, message)
        return mail.send(settings, message.recipient, notice.id, notice.subject(), notice.as_mail())

    def post(message: Message) -> str:
        notice = Notice.of(transactions, message)
        posts.send(
            posts.secret(settings, transactions.database), message.recipient, notice.id, notice.as_json()
        )
        return notice.id

    couriers: dict[Kind, Courier] = {"email": send_mail, "webhook": post}
    return couriers | {"text": send_text} if sender else couriers
