"""Expiry and retention, as a task that does a batch at a time so that turns get their chance to write."""

import logging
from datetime import timedelta

from voiceform.runtime.campaigns.conduct import CALLS_COUNT_FOR
from voiceform.runtime.transactions import Transactions
from voiceform.runtime.workers import Workers
from voiceform.store import attempts, attention, contacts, derived, expiry, sign_ins, tasks, unfinished
from voiceform.store.tasks import Task

log = logging.getLogger(__name__)

_LOOSE_ENDS = timedelta(days=2)  # long enough for the daily caps to count them


def clear_away(transactions: Transactions, workers: Workers, retention_days: int | None, task: Task) -> None:
    with transactions.begin(may_be_long=True) as tx:
        expired = expiry.expire_sessions(tx.db, tx.now)
        if expired:
            unfinished.mark(tx.db, *expired)
        worked_out = derived.finish_expired(tx.db)
        kept_since = tx.now - timedelta(retention_days) if retention_days else None
        deleted = expiry.delete_sessions(tx.db, kept_since) if kept_since else 0
        unlisted = contacts.delete_old(tx.db, kept_since) if kept_since else 0
        if (
            has_more := expiry.BATCH in (len(expired), deleted)
            or unlisted == contacts.BATCH
            or worked_out == derived.BATCH
        ):
            tasks.put_back(tx.db, task, tx.now, attempts=0)
        else:
            expiry.delete_loose_ends(tx.db, tx.now, tx.now - _LOOSE_ENDS)
            attempts.delete_orphans(tx.db, tx.now - CALLS_COUNT_FOR)
            unfinished.mark_quiet(tx.db, tx.now)
            attention.delete_lapsed(tx.db, tx.now)
            sign_ins.delete_expired(tx.db, transactions.database.now())
            tasks.finish(tx.db, task)
    if deleted or unlisted:
        transactions.database.checkpoint()
    if expired or deleted:
        log.info("%d sessions expired, %d deleted", len(expired), deleted)
    if has_more:
        workers.closing.wait(0.02)
