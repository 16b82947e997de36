"""Expiry and retention, as tasks that do a batch at a time so that turns get their chance to write."""

import logging
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from voiceform.runtime.campaigns.conduct import CALLS_COUNT_FOR
from voiceform.runtime.tasks import TaskKind, Tasks
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.runtime.workers import Workers
from voiceform.store import attempts, attention, contacts, derived, expiry, sign_ins, tasks, unfinished
from voiceform.store.tasks import Task

log = logging.getLogger(__name__)

_LOOSE_ENDS = timedelta(days=2)  # long enough for the daily caps to count them
_PAUSE_SECONDS = 0.02  # between batches


@dataclass
class Expiry:
    transactions: Transactions
    runner: Tasks
    workers: Workers
    retention_days: int | None

    def __post_init__(self) -> None:
        self._last_run = datetime.fromtimestamp(0, UTC)
        self.runner.define(TaskKind("expiry", self._clear_away))
        # Apart, since it reads whole sessions: one that is damaged must not stop the others being deleted.
        self.runner.define(TaskKind("derived", self._work_out))

    def start(self) -> None:
        self.runner.add_alone("expiry")
        self.runner.add_alone("derived")

    def _clear_away(self, task: Task) -> None:
        with self.transactions.begin(may_be_long=True) as tx:
            if expired := expiry.expire_sessions(tx.db, tx.now):
                unfinished.mark(tx.db, *expired)
            kept_since = tx.now - timedelta(self.retention_days) if self.retention_days else None
            deleted = expiry.delete_sessions(tx.db, kept_since) if kept_since else 0
            unlisted = contacts.delete_old(tx.db, kept_since) if kept_since else 0
            has_more = expiry.BATCH in (len(expired), deleted) or unlisted == contacts.BATCH
            if not has_more:
                self._tidy_up(tx)
            self._end_batch(tx, task, has_more)
        if not has_more:
            self._last_run = tx.now
        if deleted or unlisted:
            self.transactions.database.checkpoint()
        if expired or deleted:
            log.info("%d sessions expired, %d deleted", len(expired), deleted)

    def _tidy_up(self, tx: Transaction) -> None:
        expiry.delete_loose_ends(tx.db, tx.now, tx.now - _LOOSE_ENDS)
        attempts.delete_orphans(tx.db, tx.now - CALLS_COUNT_FOR)
        unfinished.mark_quiet(tx.db, self._last_run, tx.now)
        attention.delete_lapsed(tx.db, tx.now)
        sign_ins.delete_expired(tx.db, self.transactions.database.now())

    def _work_out(self, task: Task) -> None:
        with self.transactions.begin(may_be_long=True) as tx:
            self._end_batch(tx, task, derived.finish_expired(tx.db) == derived.BATCH)

    def _end_batch(self, tx: Transaction, task: Task, has_more: bool) -> None:
        if has_more:
            tasks.put_back(tx.db, task, tx.now, attempts=0)
            tx.afterwards.append(lambda: self.workers.closing.wait(_PAUSE_SECONDS))
        else:
            tasks.finish(tx.db, task)
