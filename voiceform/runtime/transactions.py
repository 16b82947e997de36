"""Transactions, with their time and with what is to happen once they have been committed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from voiceform.runtime.workers import logging_errors
from voiceform.store.database import Conflict, Database, Db

T = TypeVar("T")
Clock = Callable[[], datetime]

_MOST_TRIES = 20


@dataclass
class Transaction:
    db: Db
    now: datetime
    afterwards: list[Callable[[], object]] = field(default_factory=list)


@dataclass(frozen=True)
class Transactions:
    database: Database
    clock: Clock

    def run(self, body: Callable[[Transaction], T]) -> T:
        """Every turn's transaction: load, step and commit; and if another got there first, do it again.

        So `body` must read all that it needs itself, and leave any outside effect to `afterwards`.
        """
        contended = None
        for tries in range(_MOST_TRIES):
            try:
                # The first try steps the dialogue while other turns are writing. Those that lose take turns.
                with self.begin(read_first=tries == 0) as tx:
                    if contended:
                        tx.db.dialect.queue_for(tx.db, contended)
                    return body(tx)
            except Conflict as conflict:
                contended = conflict.over or contended
        raise Conflict("Too many requests are changing one session at once.")

    @contextmanager
    def begin(self, *, read_first: bool = False, may_be_long: bool = False) -> Iterator[Transaction]:
        database = self.database
        with database.read_then_write() if read_first else database.write(may_be_long=may_be_long) as db:
            tx = Transaction(db, self.clock())
            yield tx
        for action in tx.afterwards:
            logging_errors(action)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self.database.read() as db:
            yield Transaction(db, self.clock())
