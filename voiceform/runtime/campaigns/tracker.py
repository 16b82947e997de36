"""Follows each attempt to its end, by the carrier's callbacks or, where none comes, by asking."""

import logging
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from voiceform.runtime.campaigns.conduct import Conduct, opening
from voiceform.runtime.campaigns.dialler import CallOrder, CallReport, CallStatus, Dialler
from voiceform.runtime.campaigns.ledger import CHECK_TASK, ContactLedger
from voiceform.runtime.campaigns.text_attempts import on_text
from voiceform.runtime.sender import NotSent, Refused, SendError
from voiceform.runtime.tasks import TaskKind
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.store import attempts, calls, campaigns, contacts, form_versions, outbox, tasks
from voiceform.store.attempts import Attempt, AttemptResult
from voiceform.store.campaigns import Campaign
from voiceform.store.tasks import Task

log = logging.getLogger(__name__)

_FIRST_LOOK = timedelta(seconds=12)  # by then, the request that places a call has ended one way or another
_SOON = timedelta(seconds=2)
_WHILE_LIVE = timedelta(seconds=20)
_AFTER_EMPTY = (5, 15, 60)  # seconds. One empty listing proves nothing
_LONGEST_CALL = timedelta(hours=4)  # the carrier's own limit
_CLOCKS_MAY_DIFFER = timedelta(seconds=10)
_UNANSWERED: dict[CallStatus, AttemptResult] = {
    "busy": "busy",
    "no_answer": "no_answer",
    "failed": "failed",
    "cancelled": "cancelled",
}


@dataclass
class Tracker:
    transactions: Transactions
    conduct: Conduct
    ledger: ContactLedger
    dialler: Dialler | None
    stand_in: Dialler | None = None  # places the calls of trials, which never reach the real one

    def __post_init__(self) -> None:
        self.ledger.runner.define(TaskKind(CHECK_TASK, self._check, lease=timedelta(seconds=15), at_once=4))

    def dialler_for(self, campaign: Campaign) -> Dialler | None:
        if campaign.trial:
            return self.stand_in
        return self.dialler if self.conduct.settings.public_url else None

    def why_no_dialler(self, campaign: Campaign) -> str:
        """One of `causes`."""
        return "no_public_url" if self.dialler and not campaign.trial else "no_twilio"

    def watch(self, tx: Transaction, attempt: Attempt) -> None:
        """In the transaction that stores it, so that a process that dies while dialling leaves it watched."""
        wait = _FIRST_LOOK if attempt.way == "call" else _SOON
        tasks.add(tx.db, Task(CHECK_TASK, str(attempt.id), tx.now + wait))

    def dial(self, dialler: Dialler, order: CallOrder) -> None:
        """Called by the process that stored the attempt, and by no task, so nothing can repeat it."""
        try:
            carrier_id = dialler.place(order)
        except SendError as error:
            self.transactions.run(partial(self._on_refusal, order.attempt_id, error))
        except Exception as error:
            log.warning("it is unknown whether a call was placed (%s)", type(error).__name__)
            self.transactions.run(partial(self._on_unknown, order.attempt_id))
        else:
            self.transactions.run(partial(self._on_placed, order.attempt_id, carrier_id))

    def report(self, attempt_id: int, report: CallReport) -> None:
        """Take a callback. It may be late, a repeat, or ahead of one that was sent before it."""

        def take(tx: Transaction) -> None:
            if attempt := attempts.get(tx.db, attempt_id):
                self._apply(tx, attempt, report, by_callback=True)

        self.transactions.run(take)

    def _on_placed(self, attempt_id: int, carrier_id: str, tx: Transaction) -> None:
        if attempt := attempts.get(tx.db, attempt_id):
            self._apply(tx, attempt, CallReport(carrier_id, "queued"), by_callback=False)
            campaigns.clear(tx.db, attempt.campaign_id, "refusals")

    def _on_unknown(self, attempt_id: int, tx: Transaction) -> None:
        attempt = attempts.get(tx.db, attempt_id)
        if attempt and attempt.stage == "stored":
            attempt.stage = "unknown"
            attempts.save(tx.db, attempt)
            tasks.hurry(tx.db, CHECK_TASK, str(attempt_id), tx.now + _SOON)
            self.ledger.back_off(tx, attempt.campaign_id)

    def _on_refusal(self, attempt_id: int, error: SendError, tx: Transaction) -> None:
        attempt = attempts.get(tx.db, attempt_id)
        if attempt is None or attempt.result:
            return
        if isinstance(error, Refused) and error.cause in ("invalid_number", "blocked_number"):
            self.ledger.end(tx, attempt, "invalid", error.cause)
            if error.cause == "blocked_number":  # which may be the account's fault
                self.ledger.note_trouble(tx, attempt.campaign_id, "all_blocked")
            return
        self.ledger.take_back(tx, attempt)
        if isinstance(error, NotSent):
            self.ledger.back_off(tx, attempt.campaign_id)
        else:
            self.ledger.pause(tx, attempt.campaign_id, error.cause, error.detail)

    def _apply(self, tx: Transaction, attempt: Attempt, report: CallReport, *, by_callback: bool) -> None:
        """An attempt only moves forward, so the order of reports does not matter."""
        if attempt.carrier_id not in (None, report.carrier_id) or attempt.result not in (None, "lost"):
            return
        is_news = attempt.carrier_id is None
        if is_news and attempts.has_carrier_id(tx.db, report.carrier_id):
            return
        attempt.carrier_id = report.carrier_id
        attempt.stage = "answered" if attempt.stage == "answered" else "placed"
        result = _result(attempt, report.status, by_callback=by_callback)
        if result is None:
            if is_news:
                attempts.save(tx.db, attempt)
            return
        attempt.seconds = report.seconds
        calls.end(tx.db, report.carrier_id)
        if attempt.result:  # it had been given up, and the contact has moved on
            attempt.result = result
            attempts.save(tx.db, attempt)
            return
        self.ledger.end(tx, attempt, result)
        if result in ("unheard", "failed"):
            self.ledger.note_trouble(tx, attempt.campaign_id, f"all_{result}")
        else:
            campaigns.clear(tx.db, attempt.campaign_id, "troubles")

    def _check(self, task: Task) -> None:
        with self.transactions.read() as tx:
            attempt = attempts.get(tx.db, int(task.key))
            campaign = campaigns.get(tx.db, attempt.campaign_id) if attempt else None
            contact = contacts.get(tx.db, attempt.contact_id) if attempt else None
        listing: list[CallReport] | None = []
        dialler = self.dialler_for(campaign) if campaign else None
        if attempt and attempt.way == "call" and campaign and contact:
            order = CallOrder(attempt.id, campaign.form_id, contact.number, campaign.settings.sender)
            listing = _listing(dialler, order)
        if (unwanted := self.transactions.run(partial(self._settle, task, listing))) and dialler:
            dialler.cancel(unwanted)

    def _settle(self, task: Task, listing: list[CallReport] | None, tx: Transaction) -> str | None:
        """Returns the id of a call that is still in the carrier's queue, and must no longer ring."""
        attempt = attempts.get(tx.db, int(task.key))
        if attempt is None or attempt.result:
            tasks.finish(tx.db, task)
            return None
        wait, found = _WHILE_LIVE, _its_own(tx, attempt, listing or [])
        if attempt.way == "text":
            wait = _SOON
            on_text(self.ledger, tx, attempt, outbox.get(tx.db, attempt.message_id or 0))
        elif tx.now - attempt.started_at > _LONGEST_CALL:
            self._give_up(tx, attempt)
        elif found:
            self._apply(tx, attempt, found, by_callback=False)
        elif listing is not None and not calls.is_live(tx.db, attempt.carrier_id, tx.now):
            wait = self._on_empty(tx, attempt)
        tasks.put_back(tx.db, task, tx.now + wait, task.attempts)  # if it has ended, the task has gone
        is_queued = found and found.status == "queued" and attempt.result is None
        return attempt.carrier_id if is_queued and not self._may_ring(tx, attempt) else None

    def _on_empty(self, tx: Transaction, attempt: Attempt) -> timedelta:
        looks = attempt.empty_looks
        if looks >= len(_AFTER_EMPTY):
            self._give_up(tx, attempt)
            return _SOON
        attempt.empty_looks += 1
        attempt.stage = "unknown" if attempt.stage == "stored" else attempt.stage
        attempts.save(tx.db, attempt)
        return timedelta(seconds=_AFTER_EMPTY[looks])

    def _give_up(self, tx: Transaction, attempt: Attempt) -> None:
        """It may have rung, so it counts."""
        if attempt.stage == "answered":
            self.ledger.end(tx, attempt, _result(attempt, "completed", by_callback=False) or "answered")
        else:
            self.ledger.end(tx, attempt, "lost")
            self.ledger.note_trouble(tx, attempt.campaign_id, "all_lost")

    def _may_ring(self, tx: Transaction, attempt: Attempt) -> bool:
        campaign, contact = campaigns.get(tx.db, attempt.campaign_id), contacts.get(tx.db, attempt.contact_id)
        if not (campaign and contact and contact.is_open and campaign.state != "stopped"):
            return False
        form = form_versions.get(tx.db, campaign.form_version)
        is_in_hours = opening(campaign, form, contact, tx.now) == tx.now
        return is_in_hours and not self.conduct.bar(tx, campaign, form, contact)


def _result(attempt: Attempt, status: CallStatus, *, by_callback: bool) -> AttemptResult | None:
    if status != "completed":
        return _UNANSWERED.get(status)
    if attempt.picked_up_by in ("machine", "fax"):
        return "machine" if attempt.picked_up_by == "machine" else "fax"
    return "answered" if attempt.stage == "answered" or by_callback else "unheard"


def _listing(dialler: Dialler | None, order: CallOrder) -> list[CallReport] | None:
    """None if the carrier could not be asked, which is not the same as an empty one."""
    try:
        return dialler.listing(order) if dialler else None
    except Exception as error:
        log.warning("the carrier's calls could not be listed (%s)", type(error).__name__)
        return None


def _its_own(tx: Transaction, attempt: Attempt, listing: list[CallReport]) -> CallReport | None:
    """With no id to go by, it is a call that was made no earlier, and that no other attempt owns."""
    if attempt.carrier_id:
        return next((each for each in listing if each.carrier_id == attempt.carrier_id), None)
    since = attempt.started_at - _CLOCKS_MAY_DIFFER
    recent = (each for each in listing if each.created_at and each.created_at >= since)
    return next((each for each in recent if not attempts.has_carrier_id(tx.db, each.carrier_id)), None)
