"""Inviting the people on a list by text, each of them once however often the list is run."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Literal

from voiceform.forms import Form
from voiceform.runtime.invitations import Invitations, Invitee
from voiceform.runtime.phone_queues import taken_until
from voiceform.runtime.quiet_hours import quiet_until
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.transactions import Transaction
from voiceform.store import causes, invitations, outbox
from voiceform.store.invitations import PastSession
from voiceform.store.outbox import Message

_POLL_SECONDS = 0.25
_MAX_ATTEMPTS = 4  # the outbox would go on for minutes, with the owner waiting


@dataclass(frozen=True)
class InvitationResult:
    # queued: the server sends it when the number is free. refused: by our own texting rules.
    kind: Literal["invited", "queued", "skipped", "later", "refused", "failed"]
    why: str = ""
    until: datetime | None = None  # the end of quiet hours

    @property
    def needs_attention(self) -> bool:
        return self.kind in ("refused", "failed")


QUEUED = InvitationResult("queued", "waits until the person before them on this phone has finished")


class ListInvitations:
    """`sharing` is always the others on the list who have the invitee's number."""

    def __init__(self, runtime: Runtime, form: Form, sender: str, again_after: timedelta | None) -> None:
        self._runtime, self._form, self._sender, self._again_after = runtime, form, sender, again_after
        self._invitations = Invitations(runtime)

    def foresee(self, invitee: Invitee, sharing: Sequence[Invitee]) -> InvitationResult:
        """What `send` would do now. Nothing is written."""
        with self._runtime.transactions.read() as tx:
            return self._foresee(tx, invitee, sharing)

    def send(self, invitee: Invitee, sharing: Sequence[Invitee]) -> InvitationResult:
        opened = self._runtime.transactions.run(partial(self._open, invitee, sharing))
        return opened if isinstance(opened, InvitationResult) else self._wait_until_sent(opened)

    def _open(self, invitee: Invitee, sharing: Sequence[Invitee], tx: Transaction) -> str | InvitationResult:
        """The id of a session whose text is going. The number is locked, so two runs invite a person once."""
        self._runtime.texting_rules.lock_number(tx, invitee.number or "", trial=False)
        foreseen = self._foresee(tx, invitee, sharing)
        if foreseen.kind not in ("invited", "queued"):
            return foreseen
        session_id = self._invitations.open(tx, self._form, invitee, "text", self._sender).session_id
        placed = invitations.get(tx.db, session_id)
        return QUEUED if placed and placed.place == "waiting" else session_id

    def _foresee(self, tx: Transaction, invitee: Invitee, sharing: Sequence[Invitee]) -> InvitationResult:
        form, number = self._form, invitee.number or ""
        past = invitations.past_sessions(tx.db, number, tx.now)
        ours = [each for each in past if each.form_id == form.id]
        if why := self._reason_to_skip(
            [each for each in ours if self._is_recent(each, tx.now)], invitee, sharing
        ):
            return InvitationResult("skipped", why)
        if cause := self._runtime.texting_rules.objection_to_inviting(tx, number, self._sender, trial=False):
            return InvitationResult(
                "skipped" if cause in ("opted_out", "do_not_call") else "refused", causes.in_words(cause)
            )
        invited = [each for each in ours if each.is_open and (each.way or each.was_invited)]
        if taken_until(invited, form, tx.now) or any(each.place == "waiting" for each in invited):
            return QUEUED
        if taken_until(past, form, tx.now):
            return InvitationResult("later", "is in the middle of a form")
        if until := quiet_until(number, tx.now, form.timezone):
            return InvitationResult("later", "is in quiet hours", until)
        return InvitationResult("invited")

    def _is_recent(self, session: PastSession, now: datetime) -> bool:
        is_to_come = session.is_open and session.place == "waiting"
        since = max(session.last_input_at, session.placed_at or session.last_input_at)
        return self._again_after is None or is_to_come or now - since < self._again_after

    def _reason_to_skip(
        self, recent: list[PastSession], invitee: Invitee, sharing: Sequence[Invitee]
    ) -> str | None:
        """A session that no row matches exactly is taken for this row's, unless it is under another name."""
        values, name = self._invitations.hashes(self._form, invitee)
        others = {self._invitations.hashes(self._form, other)[0] for other in sharing}

        def is_theirs(session: PastSession) -> bool:
            if session.values_hash == values:
                return True
            if session.values_hash in others:
                return False
            return session.name_hash == name if session.name_hash and name else not sharing

        theirs = [each for each in recent if is_theirs(each)]
        if any(each.is_completed for each in theirs):
            return "has filled it in already"
        if invited := [each for each in theirs if each.was_invited]:
            is_same = any(each.values_hash in (values, None) for each in invited)
            return "was invited already" + ("" if is_same else ", with other known values")
        return (
            causes.in_words("wrong_number")
            if any(each.outcome == "wrong_number" for each in recent)
            else None
        )

    def _wait_until_sent(self, session_id: str) -> InvitationResult:
        """Stay through the outbox's retries, so that a carrier that says "slow down" slows the whole run."""
        runtime = self._runtime
        while True:
            with runtime.transactions.begin() as tx:
                texts = outbox.of_session(tx.db, session_id)
                if not any(text.status in outbox.WAITING for text in texts):
                    return self._result_of(tx, texts)
                for text in texts:
                    if text.status == "queued" and text.attempts >= _MAX_ATTEMPTS:
                        runtime.texting_rules.block_queued(tx, text.recipient, False, text.cause)
            runtime.workers.closing.wait(_POLL_SECONDS)
            runtime.tasks.sweep(["text"])

    def _result_of(self, tx: Transaction, texts: list[Message]) -> InvitationResult:
        text = next((text for text in texts if text.status in outbox.TROUBLED), None)
        if text is None:
            return InvitationResult("invited")
        if self._runtime.texting_rules.has_opted_out(tx, text.recipient, trial=False):
            return InvitationResult("skipped", causes.in_words("opted_out"))
        unsure = "it may have gone, so it will not be sent again: " if text.status == "unknown" else ""
        return InvitationResult("failed", f"{unsure}{text.error}")
