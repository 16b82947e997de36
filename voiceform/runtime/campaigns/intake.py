"""Stores a campaign's list in batches. Nobody is tried until it is whole, and half a list is discarded."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial
from itertools import islice

from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.campaigns.ledger import ContactLedger
from voiceform.runtime.invitations import Invitee
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.store import campaigns, contacts, form_versions
from voiceform.store.campaigns import Campaign, CampaignSettings
from voiceform.store.contacts import BATCH, Contact

_LEASE = timedelta(seconds=15)
_BREATH_SECONDS = 0.01


@dataclass(frozen=True)
class Listed(Invitee):
    """One person on a list."""

    number: str
    zone: str | None = None  # where the list gives one
    row: int = 0  # as a spreadsheet numbers it, if there is one

    def contact_in(self, campaign: Campaign) -> Contact:
        at, row = campaign.created_at, self.row or None
        return Contact(campaign.id, self.number, self.language, dict(self.known), self.zone, row, at, at)


@dataclass(frozen=True)
class Intake:
    transactions: Transactions
    ledger: ContactLedger

    def store(
        self, name: str, form: Form, people: Iterable[Listed], settings: CampaignSettings, trial: bool
    ) -> None:
        self.clear_abandoned()
        campaign = self.transactions.run(partial(_begin, name, form, settings, trial))
        try:
            listed, rest = 0, iter(people)
            while batch := [each.contact_in(campaign) for each in islice(rest, BATCH)]:
                self.transactions.run(partial(_load, campaign, batch))
                listed += len(batch)
                self.breathe()
            if not listed:
                raise VoiceformError("The list has nobody who can be contacted.")
            with self.transactions.begin() as tx:
                _go_on(tx, campaign, state="running", listed=listed, held_until=None)
                self.ledger.wake(tx, campaign.id)
        except BaseException:
            self._discard(campaign)
            raise

    def refuse_name_in_use(self, name: str) -> None:
        self.clear_abandoned()
        with self.transactions.read() as tx:
            if other := campaigns.named(tx.db, name):
                raise _in_use(other)

    def clear_abandoned(self) -> None:
        with self.transactions.read() as tx:
            abandoned = campaigns.abandoned(tx.db, tx.now)
        for campaign in abandoned:
            self._discard(campaign)

    def breathe(self) -> None:
        """Between batches, so that turns get their chance to write."""
        self.ledger.workers.closing.wait(_BREATH_SECONDS)

    def _discard(self, campaign: Campaign) -> None:
        with self.transactions.begin() as tx:
            if not campaigns.move(
                tx.db, campaign.id, ("loading",), name=None, held_until=campaign.created_at
            ):
                return
        while self.transactions.run(lambda tx: contacts.delete_some(tx.db, campaign.id)):
            self.breathe()
        self.transactions.run(lambda tx: campaigns.delete(tx.db, campaign.id))


def _begin(name: str, form: Form, settings: CampaignSettings, trial: bool, tx: Transaction) -> Campaign:
    form_versions.keep(tx.db, form)
    campaign = Campaign(name, form.id, form.version, settings, trial, "loading", tx.now)
    if added := campaigns.add(tx.db, replace(campaign, held_until=tx.now + _LEASE)):
        return replace(campaign, id=added)
    raise _in_use(campaigns.named(tx.db, name) or campaign)


def _load(campaign: Campaign, batch: list[Contact], tx: Transaction) -> None:
    _go_on(tx, campaign, held_until=tx.now + _LEASE)
    for contact in batch:
        contacts.add(tx.db, contact)


def _go_on(tx: Transaction, campaign: Campaign, **changes: object) -> None:
    """Another process discards a list whose loader has been silent, and begins by taking its name."""
    is_ours = campaigns.move(tx.db, campaign.id, ("loading",), **changes)
    if not (is_ours and (stored := campaigns.get(tx.db, campaign.id)) and stored.name):
        raise VoiceformError("Storing the list stalled, so nothing was started. Try again.")


def _in_use(other: Campaign) -> VoiceformError:
    name = other.name
    if other.state == "loading":
        return VoiceformError(f"{name} is being stored. If that was interrupted, try again in 15 seconds.")
    return VoiceformError(
        f"There is a campaign named {name} already, so nothing was started. Choose another name."
    )
