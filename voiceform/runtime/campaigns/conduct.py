"""Who may be called or texted, and when. Refusals are `causes`."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from voiceform.forms import Form
from voiceform.phone_numbers import charges_a_premium
from voiceform.runtime.quiet_hours import next_opening, zones_of
from voiceform.runtime.texting_rules import TextingRules
from voiceform.runtime.transactions import Transaction
from voiceform.settings import Settings
from voiceform.store import attempts, quotas
from voiceform.store.campaigns import AttemptWay, Campaign
from voiceform.store.contacts import Contact, Disposition

CALLS_COUNT_FOR = timedelta(days=30)
PASSING_CAUSES = ("texts_per_number", "texts_per_day")  # they lapse within a day

_TIME_TO_RING = timedelta(seconds=30)  # nobody is dialled closer to the end of the hours


@dataclass(frozen=True)
class Conduct:
    settings: Settings
    rules: TextingRules

    def bar(
        self, tx: Transaction, campaign: Campaign, form: Form, contact: Contact
    ) -> tuple[Disposition, str] | None:
        """Why the contact is not to be tried in any way, with the disposition that this gives."""
        number, trial = contact.number, campaign.trial
        if self.rules.has_opted_out(tx, number, trial):
            return "opted_out", "opted_out"
        if self.rules.is_on_do_not_call(tx, number):
            return "opted_out", "do_not_call"
        if not self.rules.allows_country(number, campaign.settings.sender):
            return "invalid", "country"
        if charges_a_premium(number):
            return "invalid", "premium"
        met = form.quotas_met(form.plan(contact.known, tx.now), finished=False) if form.quotas else ()
        if any(quotas.taken(tx.db, form.id, quota, trial) >= quota.limit for quota in met):
            return "over_quota", "over_quota"
        return None

    def objection(self, tx: Transaction, campaign: Campaign, number: str, way: AttemptWay) -> str | None:
        """Why this one way is closed."""
        if way == "text":
            return self.rules.objection_to_inviting(tx, number, campaign.settings.sender, campaign.trial)
        made = attempts.calls_since(
            tx.db, self.rules.disguised(number, campaign.trial), tx.now - CALLS_COUNT_FOR
        )
        return "calls_per_number" if made >= self.settings.calls_per_number else None


def zones(form: Form, contact: Contact, now: datetime) -> list[ZoneInfo]:
    """Every zone that the contact may be in."""
    if contact.zone:
        return [ZoneInfo(contact.zone)]
    return zones_of(contact.number, now) or [ZoneInfo(form.timezone)]


def opening(campaign: Campaign, form: Form, contact: Contact, moment: datetime) -> datetime | None:
    """This moment, or the first after it, that is within the hours. None if the zones share none."""
    return next_opening(campaign.settings.hours, zones(form, contact, moment), moment, _TIME_TO_RING)
