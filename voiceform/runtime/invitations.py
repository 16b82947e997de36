"""Sending a form's first text to someone who has agreed to it, once."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from voiceform.dialogue.inputs import Arrival
from voiceform.forms import Form
from voiceform.runtime.quiet_hours import quiet_until
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.texting_rules import OPTED_OUT
from voiceform.runtime.work import Work
from voiceform.store import invitations, outbox
from voiceform.store.outbox import Message
from voiceform.store.sessions import Respondent

# An unanswered invitation holds nothing of the respondent's, so it can outlast the form's `expires_after`.
# A late reply is then read as the answer that it is.
OPEN_FOR = timedelta(days=14)

_POLL_SECONDS = 0.25
_MAX_ATTEMPTS = 4  # the outbox would go on for minutes, with the owner waiting


@dataclass(frozen=True)
class Outcome:
    kind: Literal["invited", "skipped", "later", "refused", "failed"]  # refused: by our own texting rules
    why: str = ""
    until: datetime | None = None  # the end of quiet hours

    @property
    def needs_attention(self) -> bool:
        return self.kind in ("refused", "failed")


class Invitations:
    def __init__(self, runtime: Runtime, form: Form, sender: str, again_after: timedelta | None) -> None:
        self._runtime = runtime
        self._form = form
        self._sender = sender
        self._again_after = again_after

    def foresee(self, number: str) -> Outcome:
        """What `send` would do now. Nothing is written."""
        with self._runtime.database.read() as db:
            return self._obstacle(Work(db, self._runtime.clock()), number) or Outcome("invited")

    def send(self, number: str, language: str | None) -> Outcome:
        """The check and the session share a transaction, so two runs at once still invite a person once."""
        runtime, texter = self._runtime, Respondent(number, self._sender)
        with runtime.shop.work() as work:
            if obstacle := self._obstacle(work, number):
                return obstacle
            session = runtime.turns.open(work, self._form, texter, "sms")
            runtime.turns.take(work, session, "sms", Arrival(language=language), None, texter=texter)
            invitations.hold_open(work.db, session.id, work.now + OPEN_FOR)
        outcome = self._see_it_off(session.id)
        if runtime.turns.mode == "always":  # the Orchestrator's question has set the usual expiry again
            with runtime.shop.work() as work:
                invitations.hold_open(work.db, session.id, work.now + OPEN_FOR)
        return outcome

    def _obstacle(self, work: Work, number: str) -> Outcome | None:
        contacts = invitations.contacts(work.db, number, work.now)
        recent = [
            each
            for each in contacts
            if each.form_id == self._form.id
            and (self._again_after is None or work.now - each.last_input_at < self._again_after)
        ]
        if any(each.is_completed for each in recent):
            return Outcome("skipped", "has filled it in already")
        if any(each.was_invited for each in recent):
            return Outcome("skipped", "was invited already")
        text = Message(None, "text", "invitation", number, self._sender, "")
        if objection := self._runtime.texting_rules.objection(work, text):
            return Outcome("skipped" if objection == OPTED_OUT else "refused", objection)
        if any(each.is_under_way for each in contacts):
            return Outcome("later", "is in the middle of a form")
        if until := quiet_until(number, work.now, self._form.timezone):
            return Outcome("later", "is in quiet hours", until)
        return None

    def _see_it_off(self, session_id: str) -> Outcome:
        """Stay through the outbox's retries, so that a carrier that says "slow down" slows the whole run."""
        runtime = self._runtime
        while True:
            with runtime.shop.work() as work:
                texts = outbox.of_session(work.db, session_id)
                if not any(text.status in ("queued", "sending") for text in texts):
                    return self._outcome(work, texts)
                if stuck := [
                    text for text in texts if text.status == "queued" and text.attempts >= _MAX_ATTEMPTS
                ]:
                    outbox.block_waiting(work.db, stuck[0].recipient, False, stuck[0].error or "")
            runtime.shop.closing.wait(_POLL_SECONDS)
            runtime.outbox.sweep(["text"])

    def _outcome(self, work: Work, texts: list[Message]) -> Outcome:
        text = next((text for text in texts if text.status in outbox.TROUBLED), None)
        if text is None:
            return Outcome("invited")
        if self._runtime.texting_rules.has_opted_out(work, text.recipient, trial=False):
            return Outcome("skipped", OPTED_OUT)
        unsure = "it may have gone, so it will not be sent again: " if text.status == "unknown" else ""
        return Outcome("failed", f"{unsure}{text.error}")
