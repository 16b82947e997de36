"""Sends what turns have queued. A message is retried only where it cannot arrive as two."""

import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from voiceform.errors import VoiceformError
from voiceform.runtime.ports import NotSent, OptedOut, Refused
from voiceform.runtime.texting_rules import TEXTS_TODAY, TextingRules
from voiceform.runtime.work import Work, Workshop
from voiceform.store import counters, links, outbox
from voiceform.store.outbox import Kind, Message, Status

log = logging.getLogger(__name__)

Courier = Callable[[Message], str]  # sends as `ports.Sender` does, and returns the carrier's id

_SENDERS = 4  # for each kind of message, so that a slow receiver holds up no text
_INVITE_WITHIN = timedelta(minutes=10)  # any later, and quiet hours may have begun
_MINUTE, _HOUR = 60, 3600
_OVER_A_DAY = (2, 10, _MINUTE, 5 * _MINUTE, 30 * _MINUTE, _HOUR, 2 * _HOUR, 4 * _HOUR, 8 * _HOUR, 8 * _HOUR)


@dataclass(frozen=True)
class _Policy:
    retries: tuple[int, ...]  # the seconds before each
    report_within: timedelta  # longer than the courier's timeouts
    may_repeat: bool = False  # the receiver knows a repeat by its id
    success: Status = "sent"


_POLICIES: dict[Kind, _Policy] = {
    "text": _Policy((1, 2, 4, 8, 16, 60, 300), timedelta(seconds=20)),
    "email": _Policy(_OVER_A_DAY, timedelta(minutes=3)),
    "webhook": _Policy(_OVER_A_DAY, timedelta(seconds=20), may_repeat=True, success="delivered"),
}


class Outbox:
    def __init__(
        self, shop: Workshop, rules: TextingRules, couriers: Mapping[Kind, Courier], public_url: str
    ) -> None:
        self._shop = shop
        self._rules = rules
        self._couriers = couriers
        self._public_url = public_url
        self._senders = {kind: threading.Semaphore(_SENDERS) for kind in _POLICIES}

    def add(self, work: Work, message: Message) -> str | None:
        """Queue a message. One that must not go is kept as blocked, and the reason is returned."""
        objection = self._rules.objection(work, message) if message.kind == "text" else None
        if objection:
            log.warning("a text was blocked: %s", objection, extra={"session": message.session_id})
            message = replace(message, status="blocked", error=objection)
        elif not message.trial:
            if message.kind == "text":
                counters.add(work.db, TEXTS_TODAY, work.now, counters.DAY)
            work.afterwards.append(partial(self.flush, message.kind))
        outbox.add(work.db, message, work.now)
        return objection

    def redeliver(self, message_id: int) -> None:
        """Send a notification that did not get through once more, under the same id."""
        with self._shop.work() as work:
            message = outbox.get(work.db, message_id)
            if message is None or not message.can_be_redelivered:
                raise VoiceformError("Only a notification that did not get through can be sent again.")
            if message.kind == "text" and (objection := self._rules.objection(work, message)):
                raise VoiceformError(f"This text cannot be sent: {objection}.")
            outbox.start_again(work.db, message, work.now)
            work.afterwards.append(partial(self.flush, message.kind))

    def flush(self, kind: Kind) -> None:
        if self._senders[kind].acquire(blocking=False):
            self._shop.start(partial(self._send_all_due, kind))

    def sweep(self, kinds: Iterable[Kind] = tuple(_POLICIES)) -> None:
        with self._shop.database.read() as db:
            now = self._shop.clock()
            abandoned = outbox.abandoned(db, now)
            due = [kind for kind in kinds if outbox.next_due(db, kind, now)]
        for message in abandoned:
            with self._shop.work() as work:
                self._on_unknown(work, message, "the process stopped while sending it")
        for kind in due:
            self.flush(kind)

    def report(self, message_id: int, status: Status, error: str | None, *, opted_out: bool = False) -> None:
        """Take the carrier's word on what became of a text."""
        with self._shop.work() as work:
            if message := outbox.get(work.db, message_id):
                self._conclude(work, message, status, error)
                if opted_out:
                    self._rules.opt_out(work, message.recipient, message.trial)

    def collect_trials(self, recipient: str) -> list[Message]:
        """Hand the simulator the texts that a trial would have sent."""
        with self._shop.work() as work:
            messages = outbox.waiting_trials(work.db, recipient)
            for message in messages:
                outbox.advance(work.db, message.id, "delivered")
            return [self._with_link(work, message) for message in messages]

    def _send_all_due(self, kind: Kind) -> None:
        try:
            while not self._shop.closing.is_set() and (message := self._claim(kind)):
                self._send(message)
        finally:
            self._senders[kind].release()

    def _claim(self, kind: Kind) -> Message | None:
        with self._shop.work() as work:
            message = outbox.next_due(work.db, kind, work.now)
            if message and message.purpose == "invitation":
                outbox.block_late_invitations(work.db, work.now - _INVITE_WITHIN, "it was not sent in time")
                message = outbox.next_due(work.db, kind, work.now)
            if message is None:
                return None
            outbox.mark_sending(work.db, message, work.now + _POLICIES[kind].report_within)
            return self._with_link(work, replace(message, attempts=message.attempts + 1))

    def _with_link(self, work: Work, message: Message) -> Message:
        """The token is made only now, so it is never stored in the clear."""
        if message.purpose != "link" or message.session_id is None:
            return message
        token = links.issue(work.db, message.session_id)
        return replace(message, body=f"{message.body}\n{self._public_url}/l/{token}")

    def _send(self, message: Message) -> None:
        try:
            if message.kind not in self._couriers:
                raise Refused(f"nothing is set up to send a {message.kind}")
            carrier_id = self._couriers[message.kind](message)
        except Exception as error:
            with self._shop.work() as work:
                self._on_error(work, message, error)
        else:
            with self._shop.work() as work:
                outbox.advance(work.db, message.id, _POLICIES[message.kind].success, carrier_id=carrier_id)

    def _on_error(self, work: Work, message: Message, error: Exception) -> None:
        if isinstance(error, NotSent):
            self._retry(work, message, str(error))
        elif isinstance(error, Refused):
            self._conclude(work, message, "failed", str(error))
            if isinstance(error, OptedOut):
                self._rules.opt_out(work, message.recipient, message.trial)
        else:
            self._on_unknown(work, message, f"no answer came ({type(error).__name__})")

    def _on_unknown(self, work: Work, message: Message, why: str) -> None:
        if _POLICIES[message.kind].may_repeat:
            self._retry(work, message, why)
        else:
            self._conclude(work, message, "unknown", why)

    def _retry(self, work: Work, message: Message, why: str) -> None:
        retries = _POLICIES[message.kind].retries
        if message.attempts > len(retries):
            self._conclude(work, message, "failed", why)
        else:
            outbox.retry_at(
                work.db, message, work.now + timedelta(seconds=retries[message.attempts - 1]), why
            )

    def _conclude(self, work: Work, message: Message, status: Status, error: str | None) -> None:
        outbox.advance(work.db, message.id, status, error=error)
        if status in outbox.TROUBLED:
            log.warning("a %s is %s: %s", message.kind, status, error, extra={"session": message.session_id})
