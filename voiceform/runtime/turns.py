"""One turn: step the dialogue, and store the state, the reply and the effects in one transaction."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from voiceform.dialogue import effects
from voiceform.dialogue.agent_messages import AuditRequest, Channel, Failed, Report, Result
from voiceform.dialogue.engine import Step, step
from voiceform.dialogue.inputs import Arrival, Audited, FromRespondent, Input, Keys, PageSent, Words
from voiceform.dialogue.render import sms
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.runtime.jobs import Jobs
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.ports import Agents
from voiceform.runtime.texting_rules import TextingRules
from voiceform.runtime.waiting import Waiting
from voiceform.runtime.wordings import Wordings
from voiceform.runtime.work import Work, Workshop
from voiceform.settings import Mode, Settings
from voiceform.store import sessions, turns
from voiceform.store.jobs import Job
from voiceform.store.outbox import Message, Purpose
from voiceform.store.sessions import Respondent, Session
from voiceform.store.turns import Reply, Turn

log = logging.getLogger(__name__)

TURN_DEADLINE = timedelta(seconds=10)  # for all the agents that one input sets off
AUDIT_DEADLINE = timedelta(seconds=45)

Listener = Callable[[Work, Session, effects.Effect], None]


class Turns:
    def __init__(
        self,
        shop: Workshop,
        settings: Settings,
        agents: Agents | None,
        outbox: Outbox,
        rules: TextingRules,
        wordings: Wordings,
    ) -> None:
        self.mode: Mode = "off" if agents is None else settings.agents or "auto"
        self.jobs = Jobs(shop, settings, agents, self._on_result)
        self.waiting = Waiting(shop)
        self.listeners: list[Listener] = []  # told of every effect, inside the transaction
        self._sms_from = settings.sms_from
        self._outbox = outbox
        self._rules = rules
        self._wordings = wordings

    def open(self, work: Work, form: Form, respondent: Respondent, channel: Channel) -> Session:
        state = State(form.languages[0], reference=f"{secrets.randbelow(900_000) + 100_000}")
        # An id begins with a letter, or a spreadsheet would take one such as 1234e56 for a number.
        session = Session("s" + secrets.token_hex(6), form, respondent, state)
        sessions.add(work.db, session, channel, work.now)
        work.afterwards.append(
            partial(log.info, "session started", extra={"session": session.id, "channel": channel})
        )
        return session

    def take(
        self,
        work: Work,
        session: Session,
        channel: Channel,
        input: FromRespondent,
        delivery: str | None = None,
        *,
        texter: Respondent | None = None,
        stepped: Step | None = None,
    ) -> tuple[Turn, Step | None]:
        """Step an input; or, while an agent has the one before, queue it. A page never queues."""
        turn = Turn(session.id, delivery, channel, work.now, input, Reply(session.state.language))
        if texter:
            turn.text_to, turn.text_from = texter.number, texter.our_number
        if session.state.is_consulting and not isinstance(input, PageSent):
            turns.save(work.db, turn)
            return turn, None
        return turn, self._begin(work, session, turn, stepped)

    def _begin(self, work: Work, session: Session, turn: Turn, stepped: Step | None = None) -> Step:
        question = session.state.awaiting.get(turn.channel)
        turn.field = question.field if question else None
        stepped = stepped or self.step(work, session, turn.channel, turn.input)
        turn.input = _for_the_transcript(turn.input, stepped.heard)
        self._commit(work, session, turn, stepped, work.now + TURN_DEADLINE)
        return stepped

    def _on_result(self, work: Work, job: Job, result: Result) -> None:
        session, turn = sessions.get(work.db, job.session_id, work.now), turns.get(work.db, job.turn_id)
        if session is None or turn is None:
            return
        if isinstance(job.request, AuditRequest):
            assert isinstance(result, Report | Failed)
            audited = self.step(work, session, "page", Audited(result))
            sessions.save(work.db, session, audited.state, "page", work.now)
            return
        self._commit(work, session, turn, self.step(work, session, turn.channel, result), job.deadline)
        while not session.state.is_consulting and (queued := turns.next_queued(work.db, session.id)):
            self._begin(work, session, queued)

    def step(self, work: Work, session: Session, channel: Channel, input: Input) -> Step:
        """Writes nothing, so it can be done before taking the lock."""
        form, state = session.form, session.state
        scene = Scene(
            channel,
            work.now,
            self.mode,
            session.respondent.number,
            may_text=lambda number: self._rules.objection(work, self._link(session, number)) is None,
            wordings=self._wordings.ready(work.db, form, state.language, channel)
            if self.mode == "auto"
            else {},
        )
        return step(form, state, input, scene)

    def _commit(self, work: Work, session: Session, turn: Turn, stepped: Step, deadline: datetime) -> None:
        was_waiting = turn.id != 0
        turn.reply = _with(turn.reply, stepped)
        turn.asked_again |= stepped.asked_again
        turn.status, turn.answered_at = ("consulting", None) if stepped.request else ("done", work.now)
        sessions.save(work.db, session, stepped.state, turn.channel, work.now)
        turns.save(work.db, turn)
        if stepped.request:
            self.jobs.add(work, session.id, turn.id, stepped.request, deadline)
        elif turn.text_to:
            self._text_reply(work, session, turn)
        elif was_waiting:
            work.afterwards.append(partial(self.waiting.ring, turn.id))
        for effect in stepped.effects:
            self._carry_out(work, session, turn, effect)

    def _carry_out(self, work: Work, session: Session, turn: Turn, effect: effects.Effect) -> None:
        about = {"session": session.id}
        match effect:
            case effects.SendLink(to=number):
                self._outbox.add(work, self._link(session, number, turn.text_from))
            case effects.StartAudit(request=request):
                self.jobs.add(work, session.id, turn.id, request, work.now + AUDIT_DEADLINE)
            case effects.FellBack(failure=failure):
                sessions.note_fallback(work.db, session.id, failure)
                log.warning("fell back (%s): %s", failure.cause, failure.reason, extra=about)
            case effects.Submitted():
                work.afterwards.append(partial(log.info, "form submitted", extra=about))
            case effects.FlaggedUrgent():
                log.warning("urgent words were heard", extra=about)
        for listener in self.listeners:
            listener(work, session, effect)

    def _text_reply(self, work: Work, session: Session, turn: Turn) -> None:
        purpose: Purpose = "invitation" if turn.delivery is None else "reply"
        for body in sms.messages(turn.reply.prompts, locale_for(turn.reply.language)):
            to, sender = turn.text_to or "", turn.text_from or ""
            self._outbox.add(
                work, Message(session.id, "text", purpose, to, sender, body, session.respondent.trial)
            )

    def _link(self, session: Session, number: str, sender: str | None = None) -> Message:
        language, respondent = session.state.language, session.respondent
        body = sms.thrifty(locale_for(language).say("link_text", title=session.form.title.say(language)))
        sender = sender or self._sms_from or respondent.our_number or ""
        return Message(session.id, "text", "link", number, sender, body, respondent.trial)


def _with(reply: Reply, stepped: Step) -> Reply:
    """A turn that waits for agents takes several steps, and its reply is all of theirs."""
    done = stepped.effects
    return Reply(
        stepped.state.language,
        (*reply.prompts, *stepped.prompts),
        transfer=next((effect.number for effect in done if isinstance(effect, effects.Transfer)), None),
        ends_call=effects.End() in done,
        shows_page=reply.shows_page or effects.ShowPage() in done,
    )


def _for_the_transcript(input: FromRespondent, heard: str) -> FromRespondent:
    if isinstance(input, Words | Arrival):
        return replace(input, text=heard)
    if isinstance(input, Keys):
        return Keys(heard)
    return PageSent({}) if isinstance(input, PageSent) else input
