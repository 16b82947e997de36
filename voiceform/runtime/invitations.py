"""Sending a form's first text to someone who has agreed to it, once."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Literal

from voiceform.dialogue.inputs import Arrival
from voiceform.forms import Form
from voiceform.runtime.quiet_hours import quiet_until
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.transactions import Transaction
from voiceform.store import causes, invitations, outbox
from voiceform.store.outbox import Message
from voiceform.store.sessions import Party

# An unanswered invitation holds nothing of the respondent's, so it can outlast the form's `expires_after`.
# A late reply is then read as the answer that it is.
OPEN_FOR = timedelta(days=14)

_POLL_SECONDS = 0.25
_MAX_ATTEMPTS = 4  # the outbox would go on for minutes, with the owner waiting


@dataclass(frozen=True)
class InvitationResult:
    kind: Literal["invited", "skipped", "later", "refused", "failed"]  # refused: by our own texting rules
    why: str = ""
    until: datetime | None = None  # the end of quiet hours

    @property
    def needs_attention(self) -> bool:
        return self.kind in ("refused", "failed")


@dataclass
class Invitations:
    runtime: Runtime
    form: Form
    sender: str
    again_after: timedelta | None

    def foresee(self, number: str) -> InvitationResult:
        """What `send` would do now. Nothing is written."""
        with self.runtime.transactions.read() as tx:
            return self._obstacle(tx, number) or InvitationResult("invited")

    def send(self, number: str, language: str | None) -> InvitationResult:
        opened = self.runtime.transactions.run(partial(self._open, Party(number, self.sender), language))
        if isinstance(opened, InvitationResult):
            return opened
        outcome = self._wait_until_sent(opened)
        if self.runtime.turns.mode == "always":  # the Orchestrator's question has set the usual expiry again
            self.runtime.transactions.run(lambda tx: invitations.hold_open(tx.db, opened, tx.now + OPEN_FOR))
        return outcome

    def _open(self, texter: Party, language: str | None, tx: Transaction) -> str | InvitationResult:
        """The new session's id. The number is locked, so two runs at once still invite a person once."""
        turns, number = self.runtime.turns, texter.number or ""
        self.runtime.texting_rules.lock_number(tx, number, trial=False)
        if obstacle := self._obstacle(tx, number):
            return obstacle
        session = turns.open(tx, self.form, texter, "sms")
        turns.take(tx, session, "sms", Arrival(language=language), texter=texter)
        invitations.hold_open(tx.db, session.id, tx.now + OPEN_FOR)
        return session.id

    def _obstacle(self, tx: Transaction, number: str) -> InvitationResult | None:
        past = invitations.past_sessions(tx.db, number, tx.now)
        recent = [
            each
            for each in past
            if each.form_id == self.form.id
            and (self.again_after is None or tx.now - each.last_input_at < self.again_after)
        ]
        if any(each.is_completed for each in recent):
            return InvitationResult("skipped", "has filled it in already")
        if any(each.was_invited for each in recent):
            return InvitationResult("skipped", "was invited already")
        text = Message(None, "text", "invitation", number, self.sender, "")
        if cause := self.runtime.texting_rules.objection(tx, text):
            return InvitationResult("skipped" if cause == "opted_out" else "refused", causes.in_words(cause))
        if any(each.is_under_way for each in past):
            return InvitationResult("later", "is in the middle of a form")
        if until := quiet_until(number, tx.now, self.form.timezone):
            return InvitationResult("later", "is in quiet hours", until)
        return None

    def _wait_until_sent(self, session_id: str) -> InvitationResult:
        """Stay through the outbox's retries, so that a carrier that says "slow down" slows the whole run."""
        runtime = self.runtime
        while True:
            with runtime.transactions.begin() as tx:
                texts = outbox.of_session(tx.db, session_id)
                if not any(text.status in outbox.WAITING for text in texts):
                    return self._outcome(tx, texts)
                for text in texts:
                    if text.status == "queued" and text.attempts >= _MAX_ATTEMPTS:
                        runtime.texting_rules.block_queued(tx, text.recipient, False, text.cause)
            runtime.workers.closing.wait(_POLL_SECONDS)
            runtime.tasks.sweep(["text"])

    def _outcome(self, tx: Transaction, texts: list[Message]) -> InvitationResult:
        text = next((text for text in texts if text.status in outbox.TROUBLED), None)
        if text is None:
            return InvitationResult("invited")
        if self.runtime.texting_rules.has_opted_out(tx, text.recipient, trial=False):
            return InvitationResult("skipped", causes.in_words("opted_out"))
        unsure = "it may have gone, so it will not be sent again: " if text.status == "unknown" else ""
        return InvitationResult("failed", f"{unsure}{text.error}")
