"""One turn: step the dialogue, and store the state, the reply and the effects together.

Every channel, and every agent's result, comes here inside `Transactions.run`. The first write checks the
session's revision, so if the session has moved on, the turn is loaded and stepped again.
"""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Protocol

from voiceform.dialogue import effects, privacy
from voiceform.dialogue.agent_messages import AuditRequest, Failed, Report, Result
from voiceform.dialogue.channels import Channel
from voiceform.dialogue.engine import Step, step
from voiceform.dialogue.inputs import (
    Arrival,
    Audited,
    FromRespondent,
    Input,
    Keys,
    PageSent,
    Stop,
    Words,
    words_of,
)
from voiceform.dialogue.owner_messages import OwnerRequest, OwnerResult
from voiceform.dialogue.render import render
from voiceform.dialogue.render.statements import tell
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.view import View
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.runtime.agent_tasks import AgentTasks, Consultation
from voiceform.runtime.agents import Agents
from voiceform.runtime.effects import Effects
from voiceform.runtime.guesses import Guesses
from voiceform.runtime.metrics import Metrics
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.owner_tasks import OwnerCall, OwnerTasks
from voiceform.runtime.pending_turns import PendingTurns
from voiceform.runtime.served_forms import ServedForms
from voiceform.runtime.tasks import Tasks
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.runtime.watchers import Watchers
from voiceform.runtime.wordings import Wordings
from voiceform.settings import Mode, Settings
from voiceform.store import agent_calls, marks, photos, quotas, sensitive_names, sessions, turns
from voiceform.store.database import Conflict
from voiceform.store.sessions import Party, Session
from voiceform.store.tasks import Task
from voiceform.store.turns import Reply, Turn
from voiceform.understand import is_urgent

log = logging.getLogger(__name__)


StepCheck = Callable[[Session, Step], None]  # sees a step before it is stored, and may raise to stop it


class ContactKeeper(Protocol):
    """What a campaign must hear of its sessions, and can tell them."""

    def on_turn(self, tx: Transaction, session: Session, turn: Turn, stepped: Step) -> None: ...

    def call_back_at(self, tx: Transaction, session: Session, asked: datetime) -> datetime | None: ...


class Turns:
    contacts: ContactKeeper  # set by the campaigns, which take turns themselves

    def __init__(
        self,
        transactions: Transactions,
        runner: Tasks,
        settings: Settings,
        agents: Agents | None,
        outbox: Outbox,
        wordings: Wordings,
        pending: PendingTurns,
        guesses: Guesses,
        metrics: Metrics,
        forms: ServedForms,
    ) -> None:
        self.mode: Mode = "off" if agents is None else settings.agents or "auto"
        self._turn_time = timedelta(seconds=settings.turn_seconds)
        self.guesses, self.watchers = guesses, Watchers(transactions.database)
        self.trial_seed: str | None = None  # a replay sets it, to have the same shuffled options
        self.owner = OwnerTasks(transactions, runner, settings, self._on_owner_result)
        self._agents = AgentTasks(transactions, runner, settings, agents, guesses, self._on_result)
        self.effects = Effects(settings, outbox, self._agents, self.owner, metrics)
        self._wordings, self._pending, self._metrics, self._forms = wordings, pending, metrics, forms

    def open(
        self,
        tx: Transaction,
        form: Form,
        respondent: Party,
        channel: Channel,
        known: Mapping[str, Value] = {},
        seed: str | None = None,
    ) -> Session:
        seed = seed or (self.trial_seed if respondent.trial else None)
        session = sessions.create(tx.db, form, respondent, channel, tx.now, known, seed)
        tx.afterwards.append(
            partial(log.info, "session started", extra={"session": session.id, "channel": channel})
        )
        return session

    def take(
        self,
        tx: Transaction,
        session: Session,
        channel: Channel,
        input: FromRespondent,
        delivery: str | None = None,
        *,
        texter: Party | None = None,
        check: StepCheck | None = None,
    ) -> tuple[Turn, Step | None]:
        """Step an input; or, while an agent has the one before, queue it. A page never queues."""
        turn = Turn(session.id, delivery, channel, tx.now, input, Reply(session.state.language))
        if texter:
            turn.text_to, turn.text_from = texter.number, texter.our_number
        while session.state.is_consulting and not isinstance(input, PageSent):
            view, words = View(session.form, session.state, Scene(channel, tx.now)), words_of(input)
            may_wait = privacy.may_wait(view, words)
            if may_wait or session.state.is_asking_owner:  # which cannot be interrupted
                # Saving makes an agent's result that is being stepped now go again, and find this turn.
                sessions.save(tx.db, session, session.state, channel, tx.now)
                turn.input = (
                    _for_the_transcript(input, privacy.scrubbed(view, words))
                    if may_wait
                    else _unread(view, input)
                )
                turns.save(tx.db, turn)
                return turn, None
            self._interrupt(tx, session)
        return turn, self._begin(tx, session, turn, check)

    def take_again(self, tx: Transaction, session: Session, turn: Turn, words: Words, stepped: Step) -> Turn:
        """Replace the session's last turn with a step that was made from the state before it."""
        self._agents.cancel(tx, session.id)
        agent_calls.mark_unused(tx.db, session.id, turn.id)
        turn.input, turn.reply = _for_the_transcript(words, stepped.heard), Reply(stepped.state.language)
        turn.received_at, turn.asked_again = tx.now, False
        self._commit(tx, session, turn, stepped, tx.now + self._turn_time)
        return turn

    def _interrupt(self, tx: Transaction, session: Session) -> None:
        """Words that may hold a sensitive value are never stored unread, so the agent is not waited for."""
        self._agents.interrupt(tx, session.id)
        latest = sessions.get(tx.db, session.id, tx.now)
        if latest is None or latest.revision == session.revision:
            raise Conflict("The agent's result has just come.")
        session.state, session.revision, session.saved = latest.state, latest.revision, {}

    def _begin(self, tx: Transaction, session: Session, turn: Turn, check: StepCheck | None = None) -> Step:
        question = session.state.awaiting.get(turn.channel)
        turn.field = question.path if question else None
        stepped = self.step(tx, session, turn.channel, turn.input)
        if check:
            check(session, stepped)
        turn.input = _for_the_transcript(turn.input, stepped.heard)
        self._commit(tx, session, turn, stepped, tx.now + self._turn_time)
        return stepped

    def _on_result(self, tx: Transaction, task: Task, asked: Consultation, result: Result) -> None:
        session, turn = sessions.get(tx.db, task.key, tx.now), turns.get(tx.db, asked.turn_id)
        if session is None or turn is None:
            return
        if isinstance(asked.request, AuditRequest):
            assert isinstance(result, Report | Failed)
            audited = self.step(tx, session, "page", Audited(result))
            before = session.state
            sessions.save(tx.db, session, audited.state, "page", tx.now)
            marks.note_changes(tx.db, session.id, turn.id, before, audited.state, tx.now)
            return
        assert task.deadline
        self._go_on(tx, session, turn, result, task.deadline)

    def _on_owner_result(self, tx: Transaction, task: Task, turn_id: int, result: OwnerResult) -> None:
        session, turn = sessions.get(tx.db, task.session_id or "", tx.now), turns.get(tx.db, turn_id)
        if session and turn:
            self._go_on(tx, session, turn, result, tx.now + self._turn_time)

    def _go_on(
        self, tx: Transaction, session: Session, turn: Turn, result: Input, deadline: datetime
    ) -> None:
        """Finish a turn that was waiting, and then those that were queued behind it."""
        self._commit(tx, session, turn, self.step(tx, session, turn.channel, result), deadline)
        while not session.state.is_consulting and (queued := turns.next_queued(tx.db, session.id)):
            self._begin(tx, session, queued)

    def step(self, tx: Transaction, session: Session, channel: Channel, input: Input) -> Step:
        """Writes nothing, so other turns can commit meanwhile."""
        form = session.form
        scene = Scene(
            channel,
            tx.now,
            self.mode,
            session.respondent.number,
            may_text=partial(self.effects.may_text, tx, session),
            is_full=lambda quota: (
                quotas.taken(tx.db, form.id, quota, session.respondent.trial) >= quota.limit
            ),
            call_back_at=lambda asked: self.contacts.call_back_at(tx, session, asked),
            wordings=self._wordings.ready(tx, form, session.state.language, channel)
            if self.mode == "auto"
            else {},
        )
        stepped = step(form, session.state, input, scene)
        if stepped.request or any(isinstance(each, effects.StartAudit) for each in stepped.effects):
            # No agent may be shown a field that has been marked sensitive since the session began.
            stricter = sensitive_names.applied(tx.db, form, self._forms.get(form.id))
            if stricter is not form:
                return step(stricter, session.state, input, scene)
        return stepped

    def _commit(
        self, tx: Transaction, session: Session, turn: Turn, stepped: Step, deadline: datetime
    ) -> None:
        was_waiting, before = turn.id != 0, session.state
        turn.reply = _with(turn.reply, stepped)
        turn.asked_again |= stepped.asked_again
        turn.status, turn.answered_at = ("consulting", None) if stepped.request else ("done", tx.now)
        sessions.save(tx.db, session, stepped.state, turn.channel, tx.now)
        turns.save(tx.db, turn)
        marks.note_changes(tx.db, session.id, turn.id, before, stepped.state, tx.now)
        tx.afterwards.append(partial(self.watchers.tell, session.id, session.revision))
        if "voice" in stepped.state.awaiting and (was_waiting or turn.channel != "voice"):
            tx.afterwards.append(partial(self.watchers.announce, session.id, session.revision))
        self._metrics.count_turn(tx, session, turn)
        if session.form.takes_photos:
            photos.delete_unheld(tx.db, session.id)
        for effect in stepped.effects:  # before any text is counted, or two servers could lock each other out
            if isinstance(effect, effects.CountPlace):
                quotas.count(tx.db, session.form.id, effect.quota, session.respondent.trial, effect.change)
        if isinstance(stepped.request, OwnerRequest):
            self.owner.add(tx, session.id, OwnerCall(turn.id, stepped.request))
        elif stepped.request:
            self._agents.add(tx, session.id, Consultation(turn.id, stepped.request), deadline)
        elif turn.text_to:
            self.effects.text_reply(tx, session, turn)
        elif was_waiting:
            tx.afterwards.append(partial(self._pending.mark_done, turn.id))
        for effect in stepped.effects:
            self.effects.carry_out(tx, session, turn, effect)
        if stepped.state.outreach:
            self.contacts.on_turn(tx, session, turn, stepped)


def _with(reply: Reply, stepped: Step) -> Reply:
    """A turn that waits for agents takes several steps, and its reply is all of theirs."""
    done = stepped.effects
    return Reply(
        stepped.state.language,
        (*reply.prompts, *render(stepped.view, stepped.lines)),
        transfer=next((effect.number for effect in done if isinstance(effect, effects.Transfer)), None),
        ends_call=effects.End() in done,
        shows_page=reply.shows_page or effects.ShowPage() in done,
        errors={path: tell(stepped.view, error).text for path, error in stepped.errors.items()},
    )


def _unread(view: View, input: FromRespondent) -> FromRespondent:
    """In place of words that may not be stored: the question is put again, with no miss and no alarm lost."""
    phrases = view.form.urgent.all_words if view.form.urgent else ()
    alarms = [phrase for phrase in phrases if is_urgent(words_of(input), (phrase,), view.locale)]
    text = " ".join([privacy.MASK, *alarms[:1]])
    if isinstance(input, Words | Keys):
        return Arrival(text, greeted=True, photos=input.photos if isinstance(input, Words) else ())
    return _for_the_transcript(input, text)


def _for_the_transcript(input: FromRespondent, heard: str) -> FromRespondent:
    if isinstance(input, Words | Arrival | Stop):
        return input if heard == input.text else replace(input, text=heard)
    if isinstance(input, Keys):
        return replace(input, digits=heard)
    return PageSent({}, fingerprint=input.fingerprint) if isinstance(input, PageSent) else input
