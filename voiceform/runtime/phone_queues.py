"""Invitations to one number take turns, so that a call or a text from it can belong to only one of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from voiceform.dialogue.inputs import Arrival
from voiceform.forms import Form
from voiceform.runtime.quiet_hours import quiet_until
from voiceform.runtime.tasks import TaskKind, Tasks
from voiceform.runtime.texting_rules import TextingRules
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.runtime.turns import Turns
from voiceform.store import invitations, outbox, sessions, tasks
from voiceform.store.invitations import OPEN_FOR, PastSession
from voiceform.store.outbox import Message
from voiceform.store.sessions import Party, Session
from voiceform.store.tasks import Task

# A session that ends wakes the queue itself. This is for the rest, such as a text that never arrived.
_LOOK_AGAIN = timedelta(minutes=5)
_CAPS = ("texts_per_number", "texts_per_day")


@dataclass
class PhoneQueues:
    transactions: Transactions
    runner: Tasks
    turns: Turns
    rules: TextingRules
    admit_contact: Callable[[Transaction, Party, str | None], bool] = lambda tx, party, form_id: False

    def __post_init__(self) -> None:
        self.runner.define(
            TaskKind(sessions.QUEUE_TASK, lambda task: self.transactions.run(partial(self._run, task)))
        )

    def join(self, tx: Transaction, session: Session) -> None:
        """Begin a new invitation's turn, or leave it to a task. The number must be locked."""
        number = session.respondent.number or ""
        if due := self._advance(tx, number):
            self.runner.add(tx, Task(sessions.QUEUE_TASK, number, due, lane=number))
            tasks.hurry(tx.db, sessions.QUEUE_TASK, number, due)

    def admit(self, tx: Transaction, party: Party, form_id: str | None) -> bool:
        """The number has called or texted, so whoever is next need not wait for the task or the morning."""
        if not party.number or party.trial:
            return False
        if not tasks.exists(tx.db, sessions.QUEUE_TASK, party.number):
            return self.admit_contact(tx, party, form_id)
        past = invitations.past_sessions(tx.db, party.number, tx.now)
        for each in _waiting(past):
            is_next = form_id in (None, each.form_id) and not _reason_to_drop(each, past)
            session = sessions.get(tx.db, each.id, tx.now) if is_next else None
            if session and not any(_holds_the_number(other, session.form) for other in past):
                give_the_number(tx, session)
                return True
        return False

    def _run(self, task: Task, tx: Transaction) -> None:
        self.rules.lock_number(tx, task.key, trial=False)
        tasks.rest(tx.db, task, self._advance(tx, task.key))

    def _advance(self, tx: Transaction, number: str) -> datetime | None:
        """Begin each turn that has come. Returns when to look again, if anyone is still waiting."""
        past = invitations.past_sessions(tx.db, number, tx.now)
        held_up: dict[str, datetime] = {}  # by form, since nobody overtakes
        for each in _waiting(past):
            if each.form_id not in held_up and (session := sessions.get(tx.db, each.id, tx.now)):
                if due := self._begin(tx, session, each, past):
                    held_up[each.form_id] = due
                else:
                    past = invitations.past_sessions(tx.db, number, tx.now)
            if each.form_id in held_up and each.way == "text":
                invitations.hold_open(tx.db, each.id, tx.now + OPEN_FOR)
        return min(*held_up.values(), tx.now + _LOOK_AGAIN) if held_up else None

    def _begin(
        self, tx: Transaction, session: Session, waiting: PastSession, past: list[PastSession]
    ) -> datetime | None:
        """None if the invitation has left the queue. Otherwise, when it may."""
        party, by_text = session.respondent, waiting.way == "text"
        number = party.number or ""
        text = Message(session.id, "text", "invitation", number, party.our_number or "", "")
        cause = _reason_to_drop(waiting, past) or (self.rules.objection(tx, text) if by_text else None)
        if cause in _CAPS:
            return tx.now + _LOOK_AGAIN
        if cause:
            invitations.withdraw(tx.db, session.id, tx.now)
            if by_text:  # for the owner to see
                outbox.add(tx.db, replace(text, status="blocked", cause=cause), tx.now)
            return None
        if waiting.place == "current" and tx.now < waiting.last_input_at + _LOOK_AGAIN:
            return waiting.last_input_at + _LOOK_AGAIN  # the call may still be under way
        if until := taken_until([each for each in past if each is not waiting], session.form, tx.now):
            return until
        if by_text and (until := quiet_until(number, tx.now, session.form.timezone)):
            return until
        if waiting.place == "waiting":
            give_the_number(tx, session)
        if by_text and (invitation := invitations.get(tx.db, session.id)):
            self.turns.take(tx, session, "sms", Arrival(language=invitation.chosen_language), texter=party)
        return None


def taken_until(past: list[PastSession], form: Form, now: datetime) -> datetime | None:
    """None if the number is free. With others waiting, silence keeps it only for `expires_after`."""
    ends = [
        max(each.last_input_at, each.placed_at or each.last_input_at) + form.expires_after
        if each.form_id == form.id
        else now + _LOOK_AGAIN
        for each in past
        if _holds_the_number(each, form)
    ]
    return max((end for end in ends if end > now), default=None)


def _holds_the_number(session: PastSession, form: Form) -> bool:
    if not session.is_open or session.place in ("waiting", "passed"):
        return False
    return session.has_answers or (session.form_id == form.id and (session.was_invited or bool(session.way)))


def _waiting(past: list[PastSession]) -> list[PastSession]:
    """With one that a call took up before its text went, if that call brought no answer."""
    return [
        each
        for each in past
        if each.is_open
        and (
            each.place == "waiting"
            or (each.place == "current" and each.way == "text" and not (each.has_texts or each.has_answers))
        )
    ]


def give_the_number(tx: Transaction, session: Session) -> None:
    invitations.pass_current(tx.db, session.respondent.number or "", session.form.id, tx.now)
    invitations.move(tx.db, session.id, "current", tx.now)


def _reason_to_drop(waiting: PastSession, past: list[PastSession]) -> str | None:
    """One of `causes`, for what has happened on the number while the invitation waited."""
    for each in past:
        if each.form_id == waiting.form_id and each.last_input_at >= waiting.started_at:
            is_same_person = (each.name_hash or each.values_hash) == (
                waiting.name_hash or waiting.values_hash
            )
            if each.outcome == "wrong_number" or (each.outcome == "unverified" and is_same_person):
                return each.outcome
    return None
