"""Asks the owner's system for a look-up, or to take a submission, as tasks that a turn waits for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from voiceform.dialogue.handlers.owner import refusable, values_sent
from voiceform.dialogue.owner_messages import OwnerFailed, OwnerReply, OwnerRequest, OwnerResult
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.view import View
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.owner_replies import without_secrets
from voiceform.runtime.owner_system import DEADLINE, Enquiry, OwnerSystem, StandIn, post_id, takes_everything
from voiceform.runtime.tasks import TaskKind, Tasks
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.settings import Settings
from voiceform.store import owner_posts, sessions, submissions, tasks
from voiceform.store.database import Codec
from voiceform.store.outbox import Message
from voiceform.store.owner_posts import OwnerPost
from voiceform.store.sessions import Session
from voiceform.store.tasks import Task

KIND = "owner"
_LEASE = timedelta(seconds=2.5)


@dataclass(frozen=True)
class OwnerCall:
    turn_id: int
    request: OwnerRequest


_PAYLOAD = Codec[OwnerCall](OwnerCall)


@dataclass
class OwnerTasks:
    transactions: Transactions
    runner: Tasks
    settings: Settings
    on_result: Callable[[Transaction, Task, int, OwnerResult], None]
    stand_in: StandIn | None = takes_everything  # with none, trials reach the owner's system too

    def __post_init__(self) -> None:
        self._system = OwnerSystem(self.settings, self.transactions.database)
        self.runner.define(
            TaskKind(KIND, self._run, _LEASE, at_once=400, is_awaited=True, on_give_up=self._time_out)
        )

    def add(self, tx: Transaction, session_id: str, call: OwnerCall) -> None:
        key, payload = f"{session_id}:{call.turn_id}:{call.request.as_of}", _PAYLOAD.dump(call)
        self.runner.add(tx, Task(KIND, key, tx.now, payload, session_id, deadline=tx.now + DEADLINE))

    def deliver_later(self, tx: Transaction, outbox: Outbox, session: Session, request: OwnerRequest) -> None:
        """Hand the outbox a submission, with the try that has failed, if there was one."""
        id, is_played = post_id(session.id, request), self._stand_in_for(session, request) is not None
        message = Message(session.id, "webhook", "submission", request.url, "", id, is_played)
        wait = 0.0
        for tried in owner_posts.of_session(tx.db, session.id):
            if tried.post_id == id:
                message = replace(message, attempts=1, cause=tried.cause, detail=tried.detail)
                wait = tried.retry_after or 0
        outbox.add(tx, message, wait=wait)

    def _stand_in_for(self, session: Session, request: OwnerRequest) -> StandIn | None:
        reach = self.settings.trials_reach
        is_let_through = reach == "all" or (reach == "lookups" and request.lookup)
        return self.stand_in if session.respondent.trial and not is_let_through else None

    def _run(self, task: Task) -> None:
        call = _PAYLOAD.load(task.payload)
        with self.transactions.read() as tx:
            session = sessions.get(tx.db, task.session_id or "", tx.now)
        result, tried = self._ask(session, call.request, task) if session else (OwnerFailed(), None)

        def commit(tx: Transaction) -> None:
            if tasks.finish(tx.db, task) and tried:
                post = replace(tried, turn_id=call.turn_id)
                owner_posts.add(tx.db, post)
                self.on_result(tx, task, call.turn_id, result)
                # Only now does the record have any secret that this very reply gave.
                if isinstance(result, OwnerReply) and (
                    record := submissions.get(tx.db, post.session_id, tx.now)
                ):
                    owner_posts.keep_reply(tx.db, post, without_secrets(result, record))

        self.transactions.run(commit)

    def _ask(self, session: Session, request: OwnerRequest, task: Task) -> tuple[OwnerResult, OwnerPost]:
        assert task.deadline
        # By the clock of the first try, so that a process that takes over sends the same values.
        view = View(session.form, session.state, Scene("page", task.due_at))
        enquiry = Enquiry(
            post_id(session.id, request),
            request.url,
            session.form,
            session.id,
            session.respondent.number,
            request.lookup,
            task.due_at,
            values_sent(view, request.lookup),
            session.state.known,
        )
        seconds = (task.deadline - self.transactions.clock()).total_seconds()
        reply, tried = self._system.ask(enquiry, task.due_at, seconds, self._stand_in_for(session, request))
        if not isinstance(reply, OwnerReply):
            return OwnerFailed(), tried
        if reply.refused is not None and not refusable(view, reply.refused, request.lookup):
            return OwnerFailed(), replace(tried, cause="receiver_refusal", refused=None)
        return reply, tried

    def _time_out(self, tx: Transaction, task: Task) -> None:
        call, session_id = _PAYLOAD.load(task.payload), task.session_id or ""
        id, seconds = post_id(session_id, call.request), DEADLINE.total_seconds()
        post = OwnerPost(session_id, id, call.request.lookup, task.due_at, seconds, "receiver_slow")
        owner_posts.add(tx.db, replace(post, turn_id=call.turn_id))
        self.on_result(tx, task, call.turn_id, OwnerFailed())
