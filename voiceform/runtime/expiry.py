"""Expiry and retention, which run by themselves."""

import logging
from collections.abc import Callable
from datetime import timedelta

from voiceform.runtime.work import Work, Workshop
from voiceform.store import expiry

log = logging.getLogger(__name__)

_LOOSE_ENDS = timedelta(days=2)  # long enough for the daily caps to count them


def clear_away(shop: Workshop, retention_days: int | None) -> None:
    expired = _in_batches(shop, lambda work: expiry.expire_sessions(work.db, work.now))
    deleted = 0
    if retention_days:
        kept = timedelta(days=retention_days)
        deleted = _in_batches(shop, lambda work: expiry.delete_sessions(work.db, work.now - kept))
    with shop.work() as work:
        expiry.delete_loose_ends(work.db, work.now, work.now - _LOOSE_ENDS)
    if deleted:
        shop.database.checkpoint()
    if expired or deleted:
        log.info("%d sessions expired, %d deleted", expired, deleted)


def _in_batches(shop: Workshop, batch: Callable[[Work], int]) -> int:
    total = 0
    while True:
        with shop.work() as work:
            done = batch(work)
        total += done
        if done < expiry.BATCH or shop.closing.wait(0.02):  # the pause lets turns have the lock
            return total
