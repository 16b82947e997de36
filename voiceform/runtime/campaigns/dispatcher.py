"""Makes a campaign's attempts, one to a transaction. Every rule is checked as the attempt is stored."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING

from voiceform.dialogue.inputs import Arrival
from voiceform.forms import Form
from voiceform.runtime.campaigns import ledger
from voiceform.runtime.campaigns.conduct import PASSING_CAUSES, Conduct, opening
from voiceform.runtime.campaigns.contact_sessions import ContactSessions
from voiceform.runtime.campaigns.dialler import CallOrder
from voiceform.runtime.campaigns.ledger import CAMPAIGN_TASK, ContactLedger
from voiceform.runtime.campaigns.tracker import Tracker
from voiceform.runtime.invitations import invitation_texts
from voiceform.runtime.quiet_hours import zone_tables
from voiceform.runtime.tasks import TaskKind
from voiceform.runtime.transactions import Transaction
from voiceform.store import attempts, campaigns, contacts, counters, form_versions, tasks
from voiceform.store.attempts import Attempt
from voiceform.store.campaigns import AttemptWay, Campaign
from voiceform.store.contacts import Contact
from voiceform.store.tasks import Task

if TYPE_CHECKING:
    from voiceform.runtime.runtime import Runtime

_AT_A_TIME = 20  # contacts that one transaction puts off or closes, so that turns get their chance to write
_BREATH = timedelta(milliseconds=20)  # between such transactions
_LEASE = timedelta(seconds=5)
_WORTH_STAYING = timedelta(seconds=1)  # for the pace, which is finer than the sweep of tasks
_LOOK_AGAIN = timedelta(minutes=1)  # whatever frees a line also wakes the task
_CAP_MAY_LAPSE = timedelta(minutes=30)


@dataclass(frozen=True)
class _Paced:
    until: datetime


@dataclass(frozen=True)
class Dispatcher:
    runtime: Runtime
    conduct: Conduct
    ledger: ContactLedger
    sessions: ContactSessions
    tracker: Tracker

    def __post_init__(self) -> None:
        self.runtime.tasks.define(TaskKind(CAMPAIGN_TASK, self._run, lease=_LEASE))

    def _run(self, task: Task) -> None:
        workers = self.runtime.workers
        zone_tables()
        due = self.runtime.transactions.run(partial(self._dispatch, task))
        if due and workers.background and (idle := due - self.runtime.clock()) <= _WORTH_STAYING:
            workers.closing.wait(max(idle, timedelta()).total_seconds())

    def _dispatch(self, task: Task, tx: Transaction) -> datetime | None:
        campaign = campaigns.get(tx.db, int(task.key))
        due: datetime | _Paced | None = None
        if campaign and campaign.state == "running":
            due = self._advance(tx, campaign)
        elif campaign and campaign.state == "stopped" and ledger.wind_up(tx, campaign.id):
            due = self._after_a_breath(tx)
        if isinstance(due, _Paced):
            # It keeps its place while the worker waits, so that campaigns take turns at the pace.
            stays = self.runtime.workers.background and due.until - tx.now <= _WORTH_STAYING
            tasks.put_back(tx.db, task, task.due_at if stays else due.until, task.attempts)
            return due.until
        if tasks.rest(tx.db, task, due) and due is None and campaign and campaign.state == "running":
            campaigns.move(tx.db, campaign.id, ("running",), state="finished")
        return due

    def _advance(self, tx: Transaction, campaign: Campaign) -> datetime | _Paced | None:
        """Make at most one attempt. Returns when to come back."""
        if campaign.held_until and campaign.held_until > tx.now:
            return campaign.held_until
        in_use = attempts.lines_in_use(tx.db, campaign.id)
        line = next((each for each in range(campaign.settings.at_once) if each not in in_use), None)
        if line is None:
            return tx.now + _LOOK_AGAIN
        form = form_versions.get(tx.db, campaign.form_version)
        for _ in range(_AT_A_TIME):
            contact = contacts.next_due(tx.db, campaign.id, tx.now)
            if contact is None:
                return _when_idle(tx, campaign, has_attempts_under_way=bool(in_use))
            self.runtime.texting_rules.lock_number(tx, contact.number, campaign.trial)
            if way := self._way_to_try(tx, campaign, form, contact):
                return self._attempt(tx, campaign, form, contact, way, line)
        return self._after_a_breath(tx)

    def _way_to_try(
        self, tx: Transaction, campaign: Campaign, form: Form, contact: Contact
    ) -> AttemptWay | None:
        """None if the contact has been closed or put off instead."""
        if self.sessions.settled_otherwise(tx, campaign, contact):
            return None
        if bar := self.conduct.bar(tx, campaign, form, contact):
            ledger.close(tx, contact, *bar)
            return None
        way, cause = self._next_way(tx, campaign, contact)
        at = way and opening(campaign, form, contact, tx.now)
        if way and at:
            busy = self.sessions.busy_until(tx, campaign, form, contact, way)
            until = max(at, busy or at, tx.now + _CAP_MAY_LAPSE if cause else at)
            if until <= tx.now:
                return way
            contact.reason = cause or contact.reason
            ledger.wait(tx, contact, until)
        elif cause == "landline" and not contact.attempts:
            ledger.close(tx, contact, "invalid", cause)
        else:
            ledger.give_up(tx, contact, "no_hours" if way else cause or contact.reason)
        return None

    def _next_way(
        self, tx: Transaction, campaign: Campaign, contact: Contact
    ) -> tuple[AttemptWay | None, str | None]:
        """Steps over the ways that are closed. The cause is why there is none, or why it must wait."""
        if contact.call_back_at:
            return "call", None
        cause = None
        for way in campaign.settings.by[contact.step :]:
            cause = self.conduct.objection(tx, campaign, contact.number, way)
            if cause in (None, *PASSING_CAUSES):
                return way, cause
            contact.step += 1
        return None, cause

    def _attempt(
        self, tx: Transaction, campaign: Campaign, form: Form, contact: Contact, way: AttemptWay, line: int
    ) -> datetime | _Paced | None:
        dialler = self.tracker.dialler_for(campaign)
        if way == "call" and dialler is None:
            self.ledger.pause(tx, campaign.id, self.tracker.why_no_dialler(campaign))
            return None
        if until := self._paced_until(tx, campaign, way):
            return _Paced(until)
        session = self.sessions.session_for(tx, campaign, form, contact)
        number_hash = self.runtime.texting_rules.disguised(contact.number, campaign.trial)
        contact.attempts += 1
        was_asked_for = contact.call_back_at is not None
        attempt = Attempt(
            campaign.id, contact.id, contact.attempts, way, number_hash, tx.now, line, was_asked_for
        )
        contact.disposition = "in_progress"
        contact.reason = contact.due_at = contact.call_back_at = None
        contacts.save(tx.db, contact, tx.now)
        if way == "text":
            language = session.state.language if session.state.answers else contact.language
            self.runtime.turns.take(tx, session, "sms", Arrival(language=language), texter=session.respondent)
            texts = invitation_texts(tx, session.id)
            attempt.message_id = texts[-1].id if texts else None
        attempts.add(tx.db, attempt)
        self.tracker.watch(tx, attempt)
        if way == "call" and dialler:
            order = CallOrder(attempt.id, form.id, contact.number, campaign.settings.sender)
            tx.afterwards.append(
                partial(self.runtime.workers.start, partial(self.tracker.dial, dialler, order))
            )
        return tx.now

    def _paced_until(self, tx: Transaction, campaign: Campaign, way: AttemptWay) -> datetime | None:
        """Take the account's next turn, or say when it comes. Any faster, the carrier would queue it."""
        name = f"pace of trial {way}s" if campaign.trial else f"pace of {way}s"
        gap = timedelta(seconds=1 / self.runtime.settings.calls_per_second)
        if counters.take(tx.db, name, self.runtime.clock(), gap, limit=1):
            return None
        return counters.ends_at(tx.db, name) or tx.now + gap

    def _after_a_breath(self, tx: Transaction) -> datetime:
        return tx.now + _BREATH if self.runtime.workers.background else tx.now


def _when_idle(tx: Transaction, campaign: Campaign, *, has_attempts_under_way: bool) -> datetime | None:
    if due := contacts.earliest(tx.db, campaign.id):
        return due
    return tx.now + _LOOK_AGAIN if has_attempts_under_way else None
