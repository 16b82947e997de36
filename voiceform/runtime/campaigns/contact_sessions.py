"""A contact's session: opening it, and keeping the contact's disposition in step with it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from voiceform.dialogue.effects import CallBack
from voiceform.dialogue.engine import Step
from voiceform.dialogue.outreach import Outreach, Pickup
from voiceform.forms import Form
from voiceform.runtime.campaigns import ledger
from voiceform.runtime.campaigns.conduct import opening, zones
from voiceform.runtime.campaigns.ledger import ContactLedger
from voiceform.runtime.invitations import Invitations, Invitee, RequestKey
from voiceform.runtime.phone_queues import give_the_number, taken_until
from voiceform.runtime.transactions import Transaction
from voiceform.store import attempts, calls, campaigns, contacts, form_versions, invitations, sessions
from voiceform.store.attempts import PickedUpBy
from voiceform.store.campaigns import AttemptWay, Campaign
from voiceform.store.contacts import Contact, Disposition
from voiceform.store.invitations import OPEN_FOR, PastSession
from voiceform.store.sessions import Party, Session
from voiceform.store.turns import Turn

if TYPE_CHECKING:
    from voiceform.runtime.runtime import Runtime

MOST_CALL_BACKS = 3

_IN_A_MOMENT = timedelta(minutes=1)
_STILL_TALKING = timedelta(minutes=10)  # after an input to some other session
_PICKED_UP_BY: dict[str, PickedUpBy] = {"person": "person", "voicemail": "machine"}
_GIVEN_UP: dict[str, Disposition] = {
    "opted_out": "opted_out",
    "wrong_number": "wrong_number",
    "over_quota": "over_quota",
    "cancelled": "refused",
    "unverified": "unreachable",
    "unresolved": "partial",
}
# An owner's own outcome counts as completed, unless it is one of these words.
_SUBMITTED: dict[str, Disposition] = {
    "ineligible": "ineligible",
    "screened_out": "ineligible",
    "refused": "refused",
    "wrong_number": "wrong_number",
    "over_quota": "over_quota",
    "partial": "partial",
}


@dataclass(frozen=True)
class ContactSessions:
    runtime: Runtime
    invitations: Invitations
    ledger: ContactLedger

    def session_for(self, tx: Transaction, campaign: Campaign, form: Form, contact: Contact) -> Session:
        """The one that they have, or a new one. The caller saves the contact."""
        session = sessions.get(tx.db, contact.session_id or "", tx.now) or self.open(
            tx, campaign, form, contact
        )
        if not taken_until(_rivals(tx, contact, form), form, tx.now):  # so that a call back comes to it
            give_the_number(tx, session)
        return session

    def open(
        self,
        tx: Transaction,
        campaign: Campaign,
        form: Form,
        contact: Contact,
        request_key: RequestKey | None = None,
    ) -> Session:
        party = Party(contact.number, campaign.settings.sender, campaign.trial)
        zone, is_called = zones(form, contact, tx.now)[0], campaign.settings.by[0] == "call"
        outreach = Outreach(zone.key, campaign.settings.sender, "voice" if is_called else "sms")
        invitee = Invitee(contact.number, contact.language, contact.known)
        session = self.invitations.open_for_contact(tx, form, invitee, party, outreach, request_key)
        contact.session_id = session.id
        return session

    def admit(self, tx: Transaction, party: Party, form_id: str | None) -> bool:
        """Someone on a list has called or texted us first, and gets the session with their known values."""
        for contact in contacts.waiting_on(tx.db, party.number or ""):
            campaign = campaigns.get(tx.db, contact.campaign_id)
            if not campaign or campaign.trial or campaign.state not in ("running", "paused"):
                continue
            if campaign.form_id == form_id or (form_id is None and contact.attempts):
                form = form_versions.get(tx.db, campaign.form_version)
                past = invitations.past_sessions(tx.db, contact.number, tx.now)
                if any(each.is_open and each.form_id == form.id and each.place != "passed" for each in past):
                    return False
                give_the_number(tx, self.session_for(tx, campaign, form, contact))
                contacts.save(tx.db, contact, tx.now)
                return True
        return False

    def settled_otherwise(self, tx: Transaction, campaign: Campaign, contact: Contact) -> bool:
        """Close the contact if another session on their number, since the campaign began, speaks for them."""
        for each in _others(tx, contact):
            if each.form_id != campaign.form_id or each.last_input_at < campaign.created_at:
                continue
            if each.outcome == "wrong_number":
                ledger.close(tx, contact, "wrong_number", "wrong_number")
                return True
            is_alone = each.is_completed and len(contacts.on_number(tx.db, campaign.id, contact.number)) == 1
            if is_alone and each.way is None and each.started_at >= campaign.created_at:
                contact.session_id = each.id
                ledger.close(tx, contact, _SUBMITTED.get(each.outcome or "", "completed"), each.outcome)
                return True
        return False

    def busy_until(
        self, tx: Transaction, campaign: Campaign, form: Form, contact: Contact, way: AttemptWay
    ) -> datetime | None:
        """None unless the number is in use: by a call, or by a conversation that this would break into."""
        number_hash = self.runtime.texting_rules.disguised(contact.number, campaign.trial)
        if attempts.under_way_to(tx.db, number_hash) or calls.is_live_with(tx.db, contact.number, tx.now):
            return tx.now + min(_IN_A_MOMENT, campaign.settings.delay_after(contact.attempts))
        if way == "text":
            return taken_until(_rivals(tx, contact, None), form, tx.now)
        talking = (each for each in _others(tx, contact) if each.is_open and each.has_answers)
        quiet_for = min(_STILL_TALKING, campaign.settings.delay_after(contact.attempts))
        return max((each.last_input_at + quiet_for for each in talking), default=None)

    def call_back_at(self, tx: Transaction, session: Session, asked: datetime) -> datetime | None:
        """When we would in fact call someone who asks for this time. None if we would not."""
        contact = contacts.of_session(tx.db, session.id)
        campaign = campaigns.get(tx.db, contact.campaign_id) if contact else None
        if not (contact and campaign) or campaign.state == "stopped":
            return None
        asked_before = sum(each.was_asked_for for each in attempts.of_contacts(tx.db, [contact.id]))
        if asked_before >= MOST_CALL_BACKS or contact.disposition == "opted_out":
            return None
        return opening(campaign, session.form, contact, max(asked, tx.now))

    def on_turn(self, tx: Transaction, session: Session, turn: Turn, stepped: Step) -> None:
        """In the turn's own transaction, on whichever channel and however late."""
        contact, state = contacts.of_session(tx.db, session.id), stepped.state
        campaign = campaigns.get(tx.db, contact.campaign_id) if contact else None
        if not (contact and campaign):
            return
        if turn.channel == "voice" and state.outreach and state.outreach.pickup:
            self._note_pickup(tx, session, state.outreach.pickup)
        if state.outcome:
            ways = _SUBMITTED if state.submitted else _GIVEN_UP
            disposition = ways.get(state.outcome, "completed" if state.submitted else "refused")
            if (disposition, state.outcome) != (contact.disposition, contact.reason):
                ledger.close(tx, contact, disposition, state.outcome)
                self.ledger.wake(tx, campaign.id, tx.now)
        elif asked := next((each for each in stepped.effects if isinstance(each, CallBack)), None):
            self._promise(tx, campaign, contact, asked.at)
        elif contact.due_at:
            # Whoever is talking to us is left alone for as long as after an attempt.
            quiet = tx.now + campaign.settings.delay_after(contact.attempts)
            ledger.wait(tx, contact, contact.call_back_at or max(contact.due_at, quiet))
        elif contact.is_open and contact.reason != "stopped":
            invitations.keep_until(tx.db, session.id, tx.now + OPEN_FOR)
        elif state.answers and contact.disposition in ("unreachable", "pending"):
            ledger.close(tx, contact, "partial", contact.reason)

    def _note_pickup(self, tx: Transaction, session: Session, pickup: Pickup) -> None:
        """What the dialogue has heard outranks the carrier's detection."""
        party, by = session.respondent, _PICKED_UP_BY.get(pickup.by)
        attempt = by and attempts.under_way_to(
            tx.db, self.runtime.texting_rules.disguised(party.number or "", party.trial)
        )
        if attempt and attempt.stage == "answered" and attempt.picked_up_by != by:
            attempt.picked_up_by = by
            attempts.save(tx.db, attempt)

    def _promise(self, tx: Transaction, campaign: Campaign, contact: Contact, at: datetime) -> None:
        """Even to someone who had been given up, in a campaign that had finished."""
        contact.call_back_at = at
        if contact.is_open and contact.due_at is None:  # the attempt that is under way sets it as it ends
            contacts.save(tx.db, contact, tx.now)
        else:
            ledger.wait(tx, contact, at)
        self.ledger.wake(tx, campaign.id, at)  # first, since it waits for a dispatcher that is finishing
        campaigns.move(tx.db, campaign.id, ("finished",), state="running")


def _others(tx: Transaction, contact: Contact) -> list[PastSession]:
    past = invitations.past_sessions(tx.db, contact.number, tx.now)
    return [each for each in past if each.id != contact.session_id]


def _rivals(tx: Transaction, contact: Contact, form: Form | None) -> list[PastSession]:
    """The number's other sessions that a text from it may be meant for. An unanswered call awaits none."""
    return [
        each
        for each in _others(tx, contact)
        if (each.way != "campaign" or each.has_texts or each.has_answers)
        and (form is None or each.form_id == form.id)
    ]
