"""Runs stored tasks, and sees that each one ends: in this process, in another, or by its deadline."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.runtime.workers import Workers, logging_errors
from voiceform.store import tasks
from voiceform.store.tasks import Task

_TOPIC = "task"


@dataclass(frozen=True)
class TaskKind:
    name: str
    # Runs outside any transaction, and ends with `tasks.finish` or `retry`. If not, the lease runs out.
    run: Callable[[Task], object]
    lease: timedelta = timedelta(minutes=1)
    retries: tuple[int, ...] = ()  # the seconds before each
    at_once: int = 1  # in each process
    at_most_once: bool = False  # a run that was interrupted may have had its effect, so it is given up
    in_order: bool = False  # a task waits until the earlier ones of its lane are finished
    # Someone is waiting: it is claimed as it is added, and its short lease is renewed until its deadline.
    is_awaited: bool = False
    # In the transaction that claims a task. Returns the task to run, or None to drop it.
    on_claim: Callable[[Transaction, Task], Task | None] = lambda tx, task: task
    # In the transaction that removes a task that is late, or that was interrupted if it has a lease.
    on_give_up: Callable[[Transaction, Task], object] = lambda tx, task: None

    @property
    def rules(self) -> dict[str, bool]:
        return {"may_repeat": not self.at_most_once, "in_order": self.in_order}


class Tasks:
    def __init__(self, transactions: Transactions, workers: Workers) -> None:
        self._transactions = transactions
        self._workers = workers
        self._kinds: dict[str, TaskKind] = {}
        self._places: dict[str, threading.Semaphore] = {}
        self._running: dict[str, set[int]] = {}
        if workers.background:
            transactions.database.listen(_TOPIC, self._take_offer)

    def define(self, kind: TaskKind) -> None:
        self._kinds[kind.name] = kind
        self._places[kind.name], self._running[kind.name] = threading.Semaphore(kind.at_once), set()

    def add(self, tx: Transaction, task: Task) -> None:
        """Does nothing if there is a task of this kind and key already."""
        kind = self._kinds[task.kind]
        if kind.is_awaited:
            task = replace(task, lease_until=tx.now + kind.lease, attempts=1)
        if added := tasks.add(tx.db, task):
            tx.afterwards.append(partial(self._wake, kind, added if kind.is_awaited else None))

    def add_alone(self, kind: str, key: str = "") -> None:
        self._transactions.run(lambda tx: self.add(tx, Task(kind, key, tx.now)))

    def retry(self, tx: Transaction, task: Task, at_least: float = 0) -> bool:
        """Put the task back, for `at_least` seconds. False if it has no retry left, and so is finished."""
        retries = self._kinds[task.kind].retries
        if task.attempts > len(retries):
            return not tasks.finish(tx.db, task)
        wait = timedelta(seconds=max(retries[task.attempts - 1], at_least))
        tasks.put_back(tx.db, task, tx.now + wait, task.attempts)
        return True

    def sweep(self, names: Iterable[str] | None = None) -> None:
        """Renew our leases, give up what is overdue, and start what is due or was left by a dead process."""
        for kind in [self._kinds[name] for name in names or self._kinds]:
            if kind.is_awaited and (running := list(self._running[kind.name])):
                with self._transactions.begin() as tx:
                    tasks.renew(tx.db, running, tx.now + kind.lease)
            with self._transactions.begin(read_first=True) as tx:  # a snapshot would cost two round trips
                overdue = tasks.overdue(tx.db, kind.name, tx.now, **kind.rules)
                has_next = tasks.has_next(tx.db, kind.name, tx.now, **kind.rules)
            for task in overdue:
                logging_errors(partial(self._transactions.run, partial(_give_up, kind, task)))
            if has_next or overdue:
                self._wake(kind)

    def lags(self) -> dict[str, float]:
        """For each kind, the seconds for which its next task has been waiting for a worker."""
        with self._transactions.read() as tx:
            since = {
                name: tasks.ready_since(tx.db, name, tx.now, **kind.rules) or tx.now
                for name, kind in self._kinds.items()
            }
        return {name: (tx.now - at).total_seconds() for name, at in since.items()}

    def offer(self, name: str) -> None:
        """Tell other servers that a task of this kind is due, and that this process will not get to it."""
        self._transactions.database.announce(_TOPIC, name)

    def _take_offer(self, name: str) -> None:
        if kind := self._kinds.get(name):
            self._wake(kind)

    def _share(self, kind: TaskKind) -> None:
        if not self._wake(kind):
            self.offer(kind.name)

    def _wake(self, kind: TaskKind, claimed: Task | None = None) -> bool:
        if has_room := self._places[kind.name].acquire(blocking=False):
            self._workers.start(partial(self._run_all_due, kind, claimed))
        return has_room

    def _run_all_due(self, kind: TaskKind, claimed: Task | None) -> None:
        try:
            while task := claimed or self._transactions.run(partial(self._claim, kind)):
                claimed, time_left = None, task.deadline and task.deadline - self._transactions.clock()
                self._workers.expect(((kind.is_awaited and time_left) or kind.lease).total_seconds())
                self._running[kind.name].add(task.id)
                try:
                    kind.run(task)
                finally:
                    self._running[kind.name].discard(task.id)
        finally:
            self._places[kind.name].release()

    def _claim(self, kind: TaskKind, tx: Transaction) -> Task | None:
        if self._workers.closing.is_set() or not tasks.has_next(tx.db, kind.name, tx.now, **kind.rules):
            return None
        while task := tasks.claim(tx.db, kind.name, tx.now, tx.now + kind.lease, **kind.rules):
            if ready := kind.on_claim(tx, task):
                if tasks.has_next(tx.db, kind.name, tx.now, **kind.rules) and self._workers.background:
                    tx.afterwards.append(partial(self._share, kind))
                return ready
            tasks.finish(tx.db, task)
        return None


def _give_up(kind: TaskKind, task: Task, tx: Transaction) -> None:
    if tasks.finish(tx.db, task):
        kind.on_give_up(tx, task)
