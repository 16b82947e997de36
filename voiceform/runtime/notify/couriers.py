"""How each kind of message leaves the outbox."""

from voiceform.runtime.notify import mail, posts
from voiceform.runtime.notify.notice import Notice
from voiceform.runtime.outbox import Courier
from voiceform.runtime.sender import Sender
from voiceform.runtime.transactions import Transactions
from voiceform.settings import Settings
from voiceform.store.outbox import Kind, Message


def couriers_for(
    transactions: Transactions, settings: Settings, sender: Sender | None, deliver: Courier
) -> dict[Kind, Courier]:
    """`deliver` takes submissions to `submit_to`."""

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
        if message.purpose == "submission":
            return deliver(message)
        notice = Notice.of(transactions, message)
        posts.send(
            posts.secret(settings, transactions.database), message.recipient, notice.id, notice.as_json()
        )
        return notice.id

    couriers: dict[Kind, Courier] = {"email": send_mail, "webhook": post}
    return couriers | {"text": send_text} if sender else couriers
