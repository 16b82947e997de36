"""The only code that ends an attempt or closes a contact, so that each has one disposition."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from voiceform.runtime.tasks import Tasks
from voiceform.runtime.transactions import Transaction
from voiceform.runtime.workers import Workers
from voiceform.store import answers, attempts, campaigns, causes, contacts, invitations, sessions, tasks
from voiceform.store.attempts import Attempt, AttemptResult
from voiceform.store.campaigns import Campaign
from voiceform.store.contacts import Contact, Disposition
from voiceform.store.invitations import OPEN_FOR
from voiceform.store.tasks import Task

log = logging.getLogger(__name__)

CAMPAIGN_TASK = "campaign"  # makes a campaign's next attempt; its key is the campaign's id
CHECK_TASK = "attempt"  # finds out what became of one; its key is the attempt's id
MOST_TROUBLES = 10

_LONGEST_BACKOFF = 60  # seconds


@dataclass(frozen=True)
class ContactLedger:
    runner: Tasks
    workers: Workers

    def end(self, tx: Transaction, attempt: Attempt, result: AttemptResult, cause: str | None = None) -> None:
        """Free the attempt's line, and set the contact's next attempt if there is to be one."""
        attempt.result, attempt.ended_at, attempt.line = result, tx.now, None
        attempts.save(tx.db, attempt)
        campaign, contact = self._release(tx, attempt)
        if contact is None or not contact.is_open:
            return
        settings = campaign.settings
        contact.step += not attempt.was_asked_for
        contact.reason = cause or result
        # A last text is given time for its reply.
        has_more = contact.call_back_at or contact.step < len(settings.by) or result == "texted"
        if result in ("invalid", "fax"):
            close(tx, contact, "invalid", contact.reason)
        elif has_more and campaign.state != "stopped":
            wait(tx, contact, contact.call_back_at or tx.now + settings.delay_after(contact.attempts))
        else:
            give_up(tx, contact, contact.reason)

    def take_back(self, tx: Transaction, attempt: Attempt) -> None:
        """The carrier surely did not act on it, so it costs the contact nothing."""
        attempts.delete(tx.db, attempt)
        _, contact = self._release(tx, attempt)
        if contact:
            contact.attempts -= 1
            contact.call_back_at = attempt.started_at if attempt.was_asked_for else contact.call_back_at
            if contact.is_open:
                wait(tx, contact, tx.now)
            else:
                contacts.save(tx.db, contact, tx.now)

    def back_off(self, tx: Transaction, campaign_id: int) -> None:
        """Refusals of calls that went out together count as one."""
        campaign = campaigns.get(tx.db, campaign_id)
        if campaign and not (campaign.held_until and campaign.held_until > tx.now):
            until = tx.now + timedelta(seconds=min(2 ** min(campaign.refusals, 10), _LONGEST_BACKOFF))
            campaigns.move(tx.db, campaign_id, ("running",), refusals=campaign.refusals + 1, held_until=until)

    def pause(self, tx: Transaction, campaign_id: int, cause: str, detail: str | None = None) -> None:
        """For what only the owner can mend."""
        if campaigns.move(tx.db, campaign_id, ("running",), state="paused", cause=cause, detail=detail):
            why = causes.in_words(cause, detail)
            tx.afterwards.append(partial(log.error, "campaign %d has paused: %s", campaign_id, why))

    def note_trouble(self, tx: Transaction, campaign_id: int, cause: str, detail: str | None = None) -> None:
        """Once may be chance. Many times in a row, the fault is not in the list."""
        if campaigns.count_trouble(tx.db, campaign_id) >= MOST_TROUBLES:
            self.pause(tx, campaign_id, cause, detail)

    def wake(self, tx: Transaction, campaign_id: int, at: datetime | None = None) -> None:
        """Only a server dials: a command leaves the task for it to find."""
        tasks.wake(tx.db, Task(CAMPAIGN_TASK, str(campaign_id), at or tx.now))
        if at is None and self.workers.background:
            tx.afterwards.append(partial(self.runner.sweep, [CAMPAIGN_TASK]))
        elif at is None:
            tx.afterwards.append(partial(self.runner.offer, CAMPAIGN_TASK))

    def _release(self, tx: Transaction, attempt: Attempt) -> tuple[Campaign, Contact | None]:
        tasks.cancel(tx.db, CHECK_TASK, str(attempt.id))
        self.wake(tx, attempt.campaign_id)
        campaign = campaigns.get(tx.db, attempt.campaign_id)
        assert campaign
        return campaign, contacts.get(tx.db, attempt.contact_id)


def wait(tx: Transaction, contact: Contact, until: datetime) -> None:
    """Their session is kept until then, so that they go on where they stopped."""
    contact.due_at, contact.disposition = until, "in_progress" if _has_begun(tx, contact) else "pending"
    contacts.save(tx.db, contact, tx.now)
    if contact.session_id:
        invitations.keep_until(tx.db, contact.session_id, until + OPEN_FOR)


def close(tx: Transaction, contact: Contact, disposition: Disposition, reason: str | None) -> None:
    contact.disposition, contact.reason = disposition, reason
    contact.due_at = contact.call_back_at = None
    contacts.save(tx.db, contact, tx.now)


def give_up(tx: Transaction, contact: Contact, reason: str | None) -> None:
    """A session with answers holds its number against other forms, so it gets the form's own expiry back."""
    has_begun = _has_begun(tx, contact)
    close(tx, contact, "partial" if has_begun else "unreachable", reason)
    if has_begun and (session := sessions.get(tx.db, contact.session_id or "", tx.now)):
        sessions.revise(tx.db, session, expires_at=tx.now + session.form.expires_after)


def wind_up(tx: Transaction, campaign_id: int) -> bool:
    """Close a batch of a stopped campaign's contacts. The untried stay pending. False if none is left."""
    waiting = contacts.some_waiting(tx.db, campaign_id)
    for contact in waiting:
        if contact.attempts or _has_begun(tx, contact):
            give_up(tx, contact, "stopped")
        else:
            close(tx, contact, "pending", "stopped")
    return bool(waiting)


def _has_begun(tx: Transaction, contact: Contact) -> bool:
    return contact.session_id is not None and answers.were_given(tx.db, contact.session_id)
