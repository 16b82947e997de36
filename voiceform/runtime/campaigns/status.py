"""How a campaign stands: its counts, and the rates that AAPOR's Standard Definitions make of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from voiceform.store import attempts, contacts
from voiceform.store.attempts import Attempt, AttemptCount
from voiceform.store.campaigns import Campaign
from voiceform.store.contacts import Contact, Disposition
from voiceform.store.database import Db


@dataclass(frozen=True)
class ContactHistory:
    contact: Contact
    attempts: list[Attempt]


@dataclass(frozen=True)
class CampaignStatus:
    campaign: Campaign
    counts: dict[Disposition, int]
    attempts: list[AttemptCount]
    next_at: datetime | None  # when the first of those who are waiting is due

    @property
    def state(self) -> Literal["running", "paused", "done"]:
        state = self.campaign.state
        return "running" if state == "running" else "paused" if state == "paused" else "done"

    @property
    def erased(self) -> int:
        """By `forget` or retention. With the counts, they add up to the list."""
        return self.campaign.listed - sum(self.counts.values())

    @property
    def under_way(self) -> int:
        return sum(each.count for each in self.attempts if each.result is None)

    @property
    def rates(self) -> dict[str, float | None]:
        return rates(self.counts)


def status_of(db: Db, campaign: Campaign) -> CampaignStatus:
    return CampaignStatus(
        campaign,
        contacts.counts(db, campaign.id),
        attempts.counts(db, campaign.id),
        contacts.earliest(db, campaign.id),
    )


def with_history(db: Db, some: list[Contact]) -> list[ContactHistory]:
    histories = {contact.id: ContactHistory(contact, []) for contact in some}
    for attempt in attempts.of_contacts(db, list(histories)):
        histories[attempt.contact_id or 0].attempts.append(attempt)
    return list(histories.values())


def rates(counts: Mapping[Disposition, int]) -> dict[str, float | None]:
    """None where there is nobody to divide by. Whoever has not been reached is of unknown eligibility."""
    complete, partial = counts["completed"], counts["partial"]
    eligible = complete + partial + counts["refused"] + counts["opted_out"]
    unknown = counts["unreachable"] + counts["pending"] + counts["in_progress"]
    excluded = counts["ineligible"] + counts["over_quota"] + counts["wrong_number"] + counts["invalid"]
    # The share of those of unknown eligibility who are taken to be eligible.
    e = eligible / (eligible + excluded) if eligible + excluded else 1.0
    fractions = {
        "RR1": (complete, eligible + unknown),
        "RR2": (complete + partial, eligible + unknown),
        "RR3": (complete, eligible + e * unknown),
        "RR4": (complete + partial, eligible + e * unknown),
        "RR5": (complete, eligible),
        "RR6": (complete + partial, eligible),
        "COOP1": (complete, eligible),
        "COOP2": (complete + partial, eligible),
        "e": (eligible, eligible + excluded),
    }
    return {name: round(top / bottom, 4) if bottom else None for name, (top, bottom) in fractions.items()}
