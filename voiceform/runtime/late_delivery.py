"""Gets a submission to `submit_to` after the respondent has gone. The outbox times the tries."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voiceform.dialogue.owner_messages import OwnerReply
from voiceform.forms.known import read_listed
from voiceform.runtime.owner_system import DEADLINE, Enquiry, OwnerSystem
from voiceform.runtime.readout import Readout
from voiceform.runtime.sender import Refused
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.store import answers, outbox, owner_posts, photos, sessions, submissions
from voiceform.store.outbox import Message
from voiceform.store.owner_posts import OwnerPost
from voiceform.store.records import Record


@dataclass(frozen=True)
class LateDelivery:
    transactions: Transactions
    system: OwnerSystem
    on_refused: Callable[[Transaction, Record], None]

    def send(self, message: Message) -> str:
        """A courier. What the reply says is stored with the message's last status, in one transaction."""
        with self.transactions.read() as tx:
            record = submissions.get(tx.db, message.session_id or "", tx.now)
            if record is None:
                raise Refused("erased")
            enquiry = _as_first_sent(tx, record, message)
        reply, tried = self.system.ask(enquiry, tx.now, DEADLINE.total_seconds())

        def keep(tx: Transaction) -> None:
            if outbox.get(tx.db, message.id) is None:  # erased meanwhile
                return
            if not isinstance(reply, OwnerReply):
                owner_posts.add(tx.db, tried)
            elif reply.refused is not None:
                self._refuse(tx, record, message, reply, tried)
            else:
                owner_posts.add(tx.db, tried)
                sessions.note_delivered(
                    tx.db, record.id, record.form, read_listed(record.form, reply.known, tx.now)[0], tx.now
                )
                outbox.advance(tx.db, message.id, "delivered", tx.now)

        self.transactions.run(keep)
        if not isinstance(reply, OwnerReply):
            raise reply
        if reply.refused is not None:
            raise Refused("receiver_refused")
        return enquiry.id

    def _refuse(
        self, tx: Transaction, record: Record, message: Message, reply: OwnerReply, tried: OwnerPost
    ) -> None:
        scrubbed = Readout(record).without_secrets
        reason = scrubbed(reply.why_refused or reply.say)
        owner_posts.add(tx.db, replace(tried, reason=reason))
        outbox.advance(tx.db, message.id, "failed", tx.now, "receiver_refused")
        self.on_refused(tx, record)


def _as_first_sent(tx: Transaction, record: Record, message: Message) -> Enquiry:
    """By the clock of the first try, which calculated values may turn on, and without any later photo."""
    tries = [each.at for each in owner_posts.of_session(tx.db, record.id) if each.post_id == message.body]
    at = min([record.completed_at or tx.now, *tries])
    values = {path: held["value"] for path, held in answers.of_session(tx.db, record.id).items()}
    later = photos.added_after(tx.db, record.id, at)
    for path, value in list(values.items()):
        if isinstance(value, list) and later.intersection(value):
            values[path] = [each for each in value if each not in later] or None
    sent = record.form.plan(values, at).answers
    return Enquiry(
        message.body, message.recipient, record.form, record.id, record.number, None, at, sent, record.known
    )
