"""Asks the owner's system for a look-up, or to take a submission, as tasks that a turn waits for."""

import json
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from voiceform.dialogue.handlers.owner import values_sent
from voiceform.dialogue.owner_messages import OwnerFailed, OwnerRequest, OwnerResult
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.view import View
from voiceform.runtime.notify import posts
from voiceform.runtime.owner_replies import read_reply
from voiceform.runtime.sender import NotSent, Refused
from voiceform.runtime.tasks import TaskKind, Tasks
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.settings import Settings
from voiceform.store import sessions, tasks
from voiceform.store.database import Codec
from voiceform.store.sessions import Session
from voiceform.store.tasks import Task

log = logging.getLogger(__name__)

DEADLINE = timedelta(seconds=8)
_LEASE = timedelta(seconds=2.5)

# Plays the owner's system for trials: a post's body in, and the reply's body out, or None for a failure.
StandIn = Callable[[dict[str, Any]], bytes | None]


@dataclass(frozen=True)
class OwnerCall:
    turn_id: int
    request: OwnerRequest


_PAYLOAD = Codec[OwnerCall](OwnerCall)


def takes_everything(post: dict[str, Any]) -> bytes | None:
    """The usual stand-in: a look-up fails, and a submission is taken."""
    return None if post["type"] == "lookup" else b"{}"


def post_id(session_id: str, request: OwnerRequest) -> str:
    """The same for every try at one request."""
    return f"{'lookup' if request.lookup else 'submitting'}_{session_id}_{request.as_of}"


@dataclass
class OwnerTasks:
    transactions: Transactions
    runner: Tasks
    settings: Settings
    on_result: Callable[[Transaction, Task, int, OwnerResult], None]
    stand_in: StandIn | None = takes_everything  # with none, trials reach the owner's system too

    def __post_init__(self) -> None:
        self.runner.define(
            TaskKind("owner", self._run, _LEASE, at_once=100, is_awaited=True, on_give_up=self._time_out)
        )

    def add(self, tx: Transaction, session_id: str, call: OwnerCall) -> None:
        key, payload = f"{session_id}:{call.turn_id}:{call.request.as_of}", _PAYLOAD.dump(call)
        self.runner.add(tx, Task("owner", key, tx.now, payload, session_id, deadline=tx.now + DEADLINE))

    def _run(self, task: Task) -> None:
        call = _PAYLOAD.load(task.payload)
        with self.transactions.read() as tx:
            session = sessions.get(tx.db, task.session_id or "", tx.now)
        result = self._ask(session, call.request, tx) if session else OwnerFailed()

        def commit(tx: Transaction) -> None:
            if tasks.finish(tx.db, task):
                self.on_result(tx, task, call.turn_id, result)

        self.transactions.run(commit)

    def _ask(self, session: Session, request: OwnerRequest, tx: Transaction) -> OwnerResult:
        view = View(session.form, session.state, Scene("page", tx.now))
        post = {
            "type": "lookup" if request.lookup else "session.submitting",
            "timestamp": tx.now.isoformat(timespec="seconds"),
            "data": {
                "id": session.id,
                "form": session.form.id,
                "name": request.lookup,
                "from_number": session.respondent.number,
                "values": values_sent(view, request.lookup),
            },
        }
        try:
            if session.respondent.trial and self.stand_in:
                body = self.stand_in(post)
            else:
                key = posts.secret(self.settings, self.transactions.database)
                sent = json.dumps(post, ensure_ascii=False).encode()
                body = posts.ask(
                    key, request.url, post_id(session.id, request), sent, DEADLINE.total_seconds()
                )
            return OwnerFailed() if body is None else read_reply(body)
        except (NotSent, Refused) as error:
            log.warning("the owner's system failed: %s", error, extra={"session": session.id})
            return OwnerFailed()

    def _time_out(self, tx: Transaction, task: Task) -> None:
        self.on_result(tx, task, _PAYLOAD.load(task.payload).turn_id, OwnerFailed())
