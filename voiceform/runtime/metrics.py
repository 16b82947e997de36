"""What this process has done, for Prometheus. Labels are fixed words of ours, and trials are left out."""

from collections.abc import Mapping
from functools import partial
from itertools import product
from typing import get_args, get_type_hints

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from voiceform.dialogue.agent_messages import Failed
from voiceform.dialogue.channels import Channel
from voiceform.runtime.transactions import Clock, Transaction
from voiceform.store import outbox
from voiceform.store.outbox import Message, Status
from voiceform.store.sessions import Session
from voiceform.store.turns import Turn

_WAIT_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)  # a caller hears "one moment" at 2.5


class Metrics:
    """Each count waits for its transaction's commit, so one that is tried again counts once."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        counter = partial(Counter, namespace="voiceform", registry=self.registry)
        gauge = partial(Gauge, namespace="voiceform", registry=self.registry)
        histogram = partial(Histogram, namespace="voiceform", registry=self.registry)
        turns = counter("turns", "Turns answered", ["channel"])
        waits = histogram(
            "wait_seconds", "From an input to its stored reply", ["channel"], buckets=_WAIT_BUCKETS
        )
        fallbacks = counter("fallbacks", "Sessions that went on without the model", ["cause"])
        failed = counter(
            "failed_sends", "Messages that did not get through, or may not have", ["kind", "status"]
        )
        self._lag = gauge("task_lag_seconds", "How long the next task has been ready to run", ["kind"])
        self._database_up = gauge("database_up", "Whether the database could be read for this scrape")

        # Every series starts at 0, or Prometheus would miss its first rise.
        self._turns = {channel: turns.labels(channel) for channel in get_args(Channel)}
        self._waits = {channel: waits.labels(channel) for channel in get_args(Channel)}
        causes = get_args(get_type_hints(Failed)["cause"])
        self._fallbacks = {cause: fallbacks.labels(cause) for cause in causes}
        self._failed = {
            pair: failed.labels(*pair) for pair in product(get_args(outbox.Kind), outbox.TROUBLED)
        }

    def count_turn(self, tx: Transaction, session: Session, turn: Turn) -> None:
        if turn.status == "done" and not session.respondent.trial:
            tx.afterwards.append(partial(self._answered, turn))

    def count_fallback(self, tx: Transaction, session: Session, failure: Failed) -> None:
        if not session.respondent.trial:
            tx.afterwards.append(self._fallbacks[failure.cause].inc)

    def count_send(self, tx: Transaction, message: Message, status: Status) -> None:
        if status in outbox.TROUBLED and not message.trial:
            tx.afterwards.append(self._failed[message.kind, status].inc)

    def show_lags(self, seconds_by_kind: Mapping[str, float] | None) -> None:
        """None if the database could not be read: an old lag must not pass for the present one."""
        self._database_up.set(seconds_by_kind is not None)
        if seconds_by_kind is None:
            self._lag.clear()
        for kind, seconds in (seconds_by_kind or {}).items():
            self._lag.labels(kind).set(seconds)

    def _answered(self, turn: Turn) -> None:
        self._turns[turn.channel].inc()
        if turn.is_awaited:
            self._waits[turn.channel].observe(max((self._clock() - turn.received_at).total_seconds(), 0))
