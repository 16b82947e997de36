"""A call that we placed has been picked up. From its first turn on, it is a call like any other."""

from __future__ import annotations

import logging
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from voiceform.dialogue.inputs import Arrival, Silence
from voiceform.runtime.campaigns.dialler import CallOrder, CallReport, Dialler
from voiceform.runtime.campaigns.tracker import Tracker
from voiceform.runtime.transactions import Transaction
from voiceform.store import attempts, calls, campaigns, contacts, sessions, turns
from voiceform.store.attempts import PickedUpBy
from voiceform.store.calls import PhoneCall
from voiceform.store.sessions import Session
from voiceform.store.turns import Turn

if TYPE_CHECKING:
    from voiceform.runtime.runtime import Runtime

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DialledCalls:
    runtime: Runtime
    tracker: Tracker

    def answer(self, attempt_id: int, sid: str) -> Turn | None:
        """None if the call is not this attempt's, or its contact has been erased."""
        turn = self.runtime.transactions.run(partial(self._answer, attempt_id, sid))
        return turn and self.runtime.calls.poll(sid, turn.id)

    def detected(self, attempt_id: int, sid: str, by: PickedUpBy) -> None:
        """The carrier's verdict, which comes while the call goes on. Only its first delivery counts."""
        if found := self.runtime.transactions.run(partial(self._detected, attempt_id, sid, by)):
            dialler, order = found
            try:
                dialler.leave_message(order, sid)
            except Exception as error:  # the call has most likely just ended
                log.warning("a call could not be sent to its voicemail message (%s)", type(error).__name__)

    def after_beep(self, attempt_id: int, sid: str) -> Turn | None:
        """None for a fax."""
        with self.runtime.transactions.read() as tx:
            attempt = attempts.get(tx.db, attempt_id)
        if attempt is None or attempt.picked_up_by == "fax" or not self.answer(attempt_id, sid):
            return None
        return self.runtime.calls.take(sid, "beep", Silence(after_beep=True))

    def report(self, attempt_id: int, report: CallReport) -> None:
        if report.status == "completed":
            self.runtime.calls.hang_up(report.carrier_id)
        self.tracker.report(attempt_id, report)

    def _answer(self, attempt_id: int, sid: str, tx: Transaction) -> Turn | None:
        if turn := turns.delivered(tx.db, sid):
            return turn
        attempt = attempts.get(tx.db, attempt_id)
        contact = contacts.get(tx.db, attempt.contact_id) if attempt else None
        session = sessions.get(tx.db, contact.session_id or "", tx.now) if contact else None
        if not (attempt and contact and session and attempt.carrier_id in (None, sid)):
            return None
        attempt.carrier_id, attempt.stage = sid, "answered"
        attempt.result = "answered" if attempt.result in ("lost", "unheard") else attempt.result
        attempts.save(tx.db, attempt)
        is_vouched = not _has_passed_a_check(session)
        calls.replace_all(tx.db, session.id)
        calls.add(tx.db, PhoneCall(sid, session.id, tx.now, is_vouched))
        state = session.state
        has_chosen = contact.language or state.answers or state.language != session.form.languages[0]
        arrival = Arrival(
            language=state.language if has_chosen else None,
            vouched=is_vouched,
            dialled=True,
            has_opted_out=self.runtime.texting_rules.has_opted_out(
                tx, contact.number, session.respondent.trial
            ),
        )
        return self.runtime.turns.take(tx, session, "voice", arrival, sid)[0]

    def _detected(
        self, attempt_id: int, sid: str, by: PickedUpBy, tx: Transaction
    ) -> tuple[Dialler, CallOrder] | None:
        attempt = attempts.get(tx.db, attempt_id)
        if attempt is None or attempt.picked_up_by or attempt.carrier_id not in (None, sid):
            return None
        campaign, contact = campaigns.get(tx.db, attempt.campaign_id), contacts.get(tx.db, attempt.contact_id)
        session = sessions.get(tx.db, contact.session_id or "", tx.now) if contact else None
        if not (campaign and contact and session) or session.state.outcome:
            return None
        outreach = session.state.outreach
        if (
            attempt.stage == "answered"
            and outreach
            and outreach.pickup
            and outreach.pickup.overrules_detection
        ):
            return None
        attempt.picked_up_by = by
        attempt.result = by if attempt.result == "answered" and by != "person" else attempt.result
        attempts.save(tx.db, attempt)
        dialler = self.tracker.dialler_for(campaign)
        if by == "person" or attempt.result or dialler is None:
            return None
        return dialler, CallOrder(attempt.id, campaign.form_id, contact.number, campaign.settings.sender)


def _has_passed_a_check(session: Session) -> bool:
    """Anyone may pick up, so a pass in an earlier attempt does not hold for this call."""
    return any(field.verify and session.state.answer(field.name) for field in session.form.fields)
