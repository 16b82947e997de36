"""What an owner does with campaigns. A command only stores the wish, and a server carries it out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.campaigns import ledger, text_attempts
from voiceform.runtime.campaigns.conduct import Conduct, opening
from voiceform.runtime.campaigns.contact_sessions import ContactSessions
from voiceform.runtime.campaigns.dialled_calls import DialledCalls
from voiceform.runtime.campaigns.dialler import Dialler
from voiceform.runtime.campaigns.dispatcher import Dispatcher
from voiceform.runtime.campaigns.estimate import Estimate, estimate
from voiceform.runtime.campaigns.intake import Intake, Listed
from voiceform.runtime.campaigns.ledger import CAMPAIGN_TASK, CHECK_TASK, ContactLedger
from voiceform.runtime.campaigns.options import api_hours, read_name
from voiceform.runtime.campaigns.status import CampaignStatus, ContactHistory, status_of, with_history
from voiceform.runtime.campaigns.tracker import Tracker
from voiceform.runtime.invitations import Invitations, Invitee, RequestKey
from voiceform.runtime.transactions import Transaction
from voiceform.store import campaigns, causes, contacts, form_versions, invitations, opt_outs, tasks
from voiceform.store.campaigns import Campaign, CampaignSettings
from voiceform.store.contacts import BATCH, Disposition
from voiceform.store.database import Db
from voiceform.store.invitations import Invitation

if TYPE_CHECKING:
    from voiceform.runtime.runtime import Runtime

__all__ = ["Campaigns", "CannotCall", "Listed", "NoSuchCampaign"]

_TO_WIND_UP = timedelta(seconds=15)
_OWN_TASKS = (CHECK_TASK, CAMPAIGN_TASK)
_TASKS = ("text", *_OWN_TASKS)


class NoSuchCampaign(VoiceformError):
    pass


class CannotCall(VoiceformError):
    session_id = None  # none is opened

    def __init__(self, cause: str) -> None:
        super().__init__(f"The call cannot be placed: {causes.in_words(cause)}.")
        self.cause = cause


class Campaigns:
    def __init__(self, runtime: Runtime, dialler: Dialler | None) -> None:
        self._runtime, self._transactions = runtime, runtime.transactions
        self._conduct = conduct = Conduct(runtime.settings, runtime.texting_rules)
        self._api_hours = api_hours(runtime.settings.api_hours)
        self._ledger = ContactLedger(runtime.tasks, runtime.workers)
        self.intake = Intake(runtime.transactions, self._ledger)
        self._sessions = ContactSessions(runtime, Invitations(runtime), self._ledger)
        self.tracker = Tracker(runtime.transactions, conduct, self._ledger, dialler)
        self.calls = DialledCalls(runtime, self.tracker)
        Dispatcher(runtime, conduct, self._ledger, self._sessions, self.tracker)  # the task runner keeps it
        runtime.turns.contacts = self._sessions
        runtime.phone_queues.admit_contact = self._sessions.admit
        runtime.outbox.on_invitation = partial(text_attempts.on_message, self._ledger)

    # Beginning

    def estimate(self, form: Form, people: Iterable[Listed], settings: CampaignSettings) -> Estimate:
        with self._transactions.read() as tx:
            campaign = Campaign(None, form.id, form.version, settings, False, "loading", tx.now)
            listed = (each.contact_in(campaign) for each in people)
            return estimate(tx, self._conduct, campaign, form, listed)

    def refuse_name_in_use(self, name: str) -> None:
        """Ahead of slow work on a list. `start` makes sure of it."""
        self.intake.refuse_name_in_use(name)

    def start(
        self,
        name: str,
        form: Form,
        people: Iterable[Listed],
        settings: CampaignSettings,
        *,
        trial: bool = False,
    ) -> CampaignStatus:
        name = read_name(name)
        self.intake.store(name, form, people, settings, trial)
        return self.status(name)

    def call_one(
        self,
        tx: Transaction,
        form: Form,
        invitee: Invitee,
        sender: str | None,
        request_key: RequestKey | None,
    ) -> tuple[Invitation, datetime | None]:
        """A campaign of one, with no name. Also returns when the hours begin, if they do not hold now."""
        if sender is None:
            raise CannotCall("no_sender")
        settings = CampaignSettings(sender, hours=self._api_hours)
        campaign = Campaign(None, form.id, form.version, settings, False, "running", tx.now, listed=1)
        if self.tracker.dialler_for(campaign) is None:
            raise CannotCall(self.tracker.why_no_dialler(campaign))
        contact = Listed(invitee.number or "", invitee.language, invitee.known).contact_in(campaign)
        bar, at = self._conduct.bar(tx, campaign, form, contact), opening(campaign, form, contact, tx.now)
        cause = bar[1] if bar else self._conduct.objection(tx, campaign, contact.number, "call")
        if cause or at is None:
            raise CannotCall(cause or "no_hours")
        form_versions.keep(tx.db, form)
        contact.campaign_id = campaigns.add(tx.db, campaign) or 0
        session = self._sessions.open(tx, campaign, form, contact, request_key)
        contacts.add(tx.db, contact)
        self._ledger.wake(tx, contact.campaign_id)
        invitation = invitations.get(tx.db, session.id)
        assert invitation
        return invitation, None if at == tx.now else at

    def forbid(self, numbers: Iterable[str], *, undo: bool = False) -> int:
        """Put numbers on the do-not-call list, or take them off. Returns how many that changed."""
        change, disguised = opt_outs.allow if undo else opt_outs.forbid, self._runtime.texting_rules.disguised
        changed, rest = 0, iter(numbers)
        while batch := [disguised(number, False) for number in islice(rest, 10 * BATCH)]:
            with self._transactions.begin() as tx:
                changed += sum(change(tx.db, each) for each in batch)
            self.intake.breathe()
        return changed

    # Steering. An attempt that is under way always runs to its end.

    def pause(self, name: str) -> None:
        with self._transactions.begin() as tx:
            campaign = _named(tx.db, name)
            if not campaigns.move(tx.db, campaign.id, ("running", "paused"), state="paused"):
                raise VoiceformError(f"{name} is done, so there is nothing to pause.")

    def resume(self, name: str) -> None:
        afresh = {"cause": None, "detail": None, "troubles": 0, "refusals": 0, "held_until": None}
        with self._transactions.begin() as tx:
            campaign = _named(tx.db, name)
            self._ledger.wake(tx, campaign.id)  # a campaign's task is always locked before its row
            if not campaigns.move(tx.db, campaign.id, ("paused", "running"), state="running", **afresh):
                raise VoiceformError(f"{name} is done, and cannot be resumed. Start another campaign.")

    def stop(self, name: str) -> None:
        with self._transactions.begin() as tx:
            campaign = _named(tx.db, name)
            self._ledger.wake(tx, campaign.id, tx.now + _TO_WIND_UP)  # in case this process dies
            campaigns.move(
                tx.db, campaign.id, ("running", "paused"), state="stopped", cause=None, detail=None
            )
        while self._transactions.run(lambda tx: ledger.wind_up(tx, campaign.id)):
            self.intake.breathe()

    # Looking

    def names(self) -> list[str]:
        """Newest first."""
        with self._transactions.read() as tx:
            return [each.name for each in campaigns.newest_first(tx.db) if each.name]

    def status(self, name: str) -> CampaignStatus:
        with self._transactions.read() as tx:
            return status_of(tx.db, _named(tx.db, name))

    def page(
        self, name: str, disposition: Disposition | None = None, after: int = 0, limit: int = BATCH
    ) -> list[ContactHistory]:
        """In the list's order. `after` is the id of the last contact on the page before."""
        with self._transactions.read() as tx:
            return with_history(
                tx.db, contacts.page(tx.db, _named(tx.db, name).id, disposition, after, limit)
            )

    def contacts(self, name: str) -> Iterator[ContactHistory]:
        after = 0
        while batch := self.page(name, after=after):
            yield from batch
            after = batch[-1].contact.id

    # With no background

    def run_due(self) -> datetime | None:
        """Do all that is due by the runtime's clock. Returns when the next thing is, if anything is left."""
        while True:
            self._runtime.tasks.sweep(_TASKS)
            with self._transactions.read() as tx:
                if not any(
                    tasks.has_next(tx.db, kind, tx.now, may_repeat=True, in_order=True) for kind in _OWN_TASKS
                ):
                    return tasks.earliest(tx.db, _TASKS)


def _named(db: Db, name: str) -> Campaign:
    campaign = campaigns.named(db, name)
    if campaign is None or campaign.state == "loading":
        names = ", ".join(str(each.name) for each in campaigns.newest_first(db)[:10])
        raise NoSuchCampaign(
            f"There is no campaign named {name}." + (f" There is: {names}." if names else "")
        )
    return campaign
