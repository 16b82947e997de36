"""Sends what turns have queued. A message is retried only where it cannot arrive as two."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from voiceform.errors import VoiceformError
from voiceform.runtime.metrics import Metrics
from voiceform.runtime.sender import NotSent, Refused
from voiceform.runtime.tasks import TaskKind, Tasks
from voiceform.runtime.texting_rules import TextingRules
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.store import causes, links, outbox, tasks
from voiceform.store.outbox import Kind, Message, Status
from voiceform.store.tasks import Task

log = logging.getLogger(__name__)

Courier = Callable[[Message], str]  # sends as a `Sender` does, and returns the carrier's id

_INVITE_WITHIN = timedelta(minutes=10)  # any later, and quiet hours may have begun
_MINUTE, _HOUR = 60, 3600
_OVER_MINUTES = (1, 2, 4, 8, 16, _MINUTE, 5 * _MINUTE)
_OVER_A_DAY = (2, 10, _MINUTE, 5 * _MINUTE, 30 * _MINUTE, _HOUR, 2 * _HOUR, 4 * _HOUR, 8 * _HOUR, 8 * _HOUR)


@dataclass
class Outbox:
    transactions: Transactions
    runner: Tasks
    rules: TextingRules
    couriers: Mapping[Kind, Courier]
    public_url: str
    metrics: Metrics
    on_invitation: Callable[[Transaction, int], None] = lambda tx, message_id: None  # when one has an outcome

    def __post_init__(self) -> None:
        # Each recipient is a lane, so a slow one takes up a single worker. Leases outlast couriers' timeouts.
        kind = partial(TaskKind, run=self._send, at_once=4, on_claim=self._clear, on_give_up=self._give_up)
        short, long = timedelta(seconds=20), timedelta(minutes=3)
        self.runner.define(kind("text", lease=short, retries=_OVER_MINUTES, at_most_once=True, in_order=True))
        self.runner.define(kind("email", lease=long, retries=_OVER_A_DAY, at_most_once=True))
        self.runner.define(kind("webhook", lease=short, retries=_OVER_A_DAY))  # a repeat is known by its id

    def add(
        self, tx: Transaction, message: Message, *, waits_for: str | None = None, wait: float = 0
    ) -> None:
        """Queue a message, to go after `wait` seconds. One that must not go is kept as blocked."""
        if cause := self.rules.admit(tx, message) if message.kind == "text" else None:
            log.warning(
                "a text was blocked: %s", causes.in_words(cause), extra={"session": message.session_id}
            )
            message = replace(message, status="blocked", cause=cause)
            self.metrics.count_send(tx, message, "blocked")
        message_id = outbox.add(tx.db, message, tx.now)
        if not (cause or message.trial):
            self._queue(tx, replace(message, id=message_id), waits_for, wait)

    def redeliver(self, message_id: int) -> None:
        """Send a notification or a submission that did not get through once more, under the same id."""
        with self.transactions.begin() as tx:
            message = outbox.get(tx.db, message_id)
            if not (message and message.can_be_redelivered and outbox.start_again(tx.db, message_id)):
                raise VoiceformError(
                    "Only a notification or submission that did not get through is sent again."
                )
            if message.kind == "text" and (cause := self.rules.ban(tx, message)):
                raise VoiceformError(f"This text cannot be sent: {causes.in_words(cause)}.")
            tasks.cancel(tx.db, message.kind, str(message.id))
            self._queue(tx, replace(message, attempts=0))

    def report(self, message_id: int, status: Status, cause: str | None, detail: str | None) -> None:
        """Take the carrier's word on what became of a text."""

        def take(tx: Transaction) -> None:
            if message := outbox.get(tx.db, message_id):
                self._conclude(tx, message, status, cause, detail)

        self.transactions.run(take)

    def collect_trials(self, recipient: str) -> list[Message]:
        """Hand the simulator the texts that a trial would have sent."""
        with self.transactions.begin() as tx:
            texts = outbox.end_queued(tx.db, recipient, True, "delivered", tx.now)
            return [replace(text, body=self._body(tx, text)) for text in texts]

    def _queue(
        self, tx: Transaction, message: Message, waits_for: str | None = None, wait: float = 0
    ) -> None:
        deadline = tx.now + _INVITE_WITHIN if message.purpose == "invitation" else None
        usual = _OVER_A_DAY[0] if message.attempts else 0  # it has just failed
        due_at = tx.now + timedelta(seconds=max(usual, wait))
        task = Task(message.kind, str(message.id), due_at, "", message.session_id, message.recipient)
        self.runner.add(tx, replace(task, waits_for=waits_for, deadline=deadline, attempts=message.attempts))

    def _clear(self, tx: Transaction, task: Task) -> Task | None:
        """Check the rules before every attempt: a STOP may have come since the last one began."""
        message = outbox.get(tx.db, int(task.key))
        if message is None or not outbox.mark_sending(tx.db, message.id, task.attempts):
            return None
        if message.kind == "text" and (cause := self.rules.ban(tx, message)):
            self._conclude(tx, message, "blocked", cause)
            return None
        return replace(task, payload=self._body(tx, message))

    def _body(self, tx: Transaction, message: Message) -> str:
        """A link's token is made only as it is sent, so it is never stored in the clear."""
        if message.purpose != "link" or message.session_id is None:
            return message.body
        return f"{message.body}\n{self.public_url}/l/{links.issue(tx.db, message.session_id)}"

    def _send(self, task: Task) -> None:
        with self.transactions.read() as tx:
            message = outbox.get(tx.db, int(task.key))
        if message is None:  # erased, along with the task
            return
        try:
            if message.kind not in self.couriers:
                raise Refused("no_courier", message.kind)
            carrier_id = self.couriers[message.kind](replace(message, body=task.payload))
        except Exception as error:
            self.transactions.run(partial(self._on_error, task, message, error))
        else:
            self.transactions.run(partial(self._on_success, task, message, carrier_id))

    def _on_error(self, task: Task, message: Message, error: Exception, tx: Transaction) -> None:
        is_known = isinstance(error, NotSent | Refused)
        why = error if isinstance(error, NotSent | Refused) else NotSent("no_answer", type(error).__name__)
        if isinstance(why, Refused) or not (is_known or message.kind == "webhook"):
            tasks.finish(tx.db, task)
            self._conclude(tx, message, "failed" if is_known else "unknown", why.cause, why.detail)
        else:
            goes_on = self.runner.retry(tx, task, at_least=why.retry_after or 0)
            self._conclude(tx, message, "queued" if goes_on else "failed", why.cause, why.detail)

    def _give_up(self, tx: Transaction, task: Task) -> None:
        if message := outbox.get(tx.db, int(task.key)):
            if task.lease_until:
                self._conclude(tx, message, "unknown", "interrupted")
            else:
                self._conclude(tx, message, "blocked", "late")

    def _conclude(
        self, tx: Transaction, message: Message, status: Status, cause: str | None, detail: str | None = None
    ) -> None:
        if outbox.advance(tx.db, message.id, status, tx.now, cause, detail):
            self.metrics.count_send(tx, message, status)
            if cause == "opted_out":  # only once: a repeated report must not undo a later START
                self.rules.opt_out(tx, message.recipient, message.trial)
        if message.purpose == "invitation":
            self.on_invitation(tx, message.id)
        if status in outbox.TROUBLED:
            why = cause and causes.in_words(cause, detail)
            log.warning("a %s is %s: %s", message.kind, status, why, extra={"session": message.session_id})

    def _on_success(self, task: Task, message: Message, carrier_id: str, tx: Transaction) -> None:
        tasks.finish(tx.db, task)
        outbox.set_carrier_id(tx.db, message.id, carrier_id)
        self._conclude(tx, message, "delivered" if message.kind == "webhook" else "sent", None)
