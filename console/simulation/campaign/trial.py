"""Stands in for Twilio under the real engine, and keeps each contact's story."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from console.simulation.campaign.people import CALL_FATES, TEXT_FATES, RungPhone, SimulatedContact, dealt
from console.simulation.owner_script import OwnerScript
from console.simulation.rehearse import surroundings
from console.simulation.sandbox import Sandbox
from voiceform.runtime.campaigns.conduct import zones
from voiceform.runtime.campaigns.dialler import CallOrder, CallReport
from voiceform.runtime.campaigns.service import Listed
from voiceform.runtime.campaigns.status import CampaignStatus
from voiceform.settings import Settings
from voiceform.store import attempts, contacts
from voiceform.store.attempts import Attempt
from voiceform.store.campaigns import CampaignSettings
from voiceform.store.contacts import Contact
from webhooks.dialler import call_urls
from webhooks.simulator import Caller

_NAME = "trial"
_LIMITS = {"calls_per_second", "calls_per_number", "sms_countries", "texts_per_number", "texts_per_day"}
_SECONDS_UNTIL = {"busy": 3, "no answer": 30, "voicemail": 25, "replies": 300, "texts STOP": 120}
_USUAL_SECONDS = 10
_SAMPLES = {
    "answers": "A call opens",
    "voicemail": "Voicemail gets",
    **dict.fromkeys(TEXT_FATES, "A text reads"),
}


@dataclass(frozen=True)
class Story:
    contact: Contact
    events: list[str]


@dataclass(frozen=True)
class CampaignTrial:
    status: CampaignStatus
    stories: list[Story]
    samples: dict[str, str]  # of what people get, by title
    took: timedelta  # by the simulated clock


def trial_settings(real: Settings, db: Path, forms: Path | None) -> Settings:
    """The owner's limits, with no account, no model and no way to reach anyone."""
    return Settings.isolated(db=db, forms=forms, agents="off", **real.model_dump(include=_LIMITS))


def play_campaign(
    box: Sandbox,
    people: Iterable[Listed],
    settings: CampaignSettings,
    seed: int = 1,
    progress: Callable[[int], object] = lambda contacts: None,
) -> CampaignTrial:
    """`progress` is told how many contacts have been tried."""
    campaigns, began, exchange = (
        box.runtime.campaigns,
        box.clock(),
        _TrialDialler(box, settings.sender, Random(seed)),
    )
    campaigns.tracker.stand_in = exchange
    box.runtime.turns.owner.stand_in = OwnerScript(
        surroundings.replies(box.form, surroundings.GivenByOwner(), is_down=False)
    )
    campaigns.start(_NAME, box.form, people, settings, trial=True)
    while moments := [each for each in (campaigns.run_due(), exchange.next_moment()) if each]:
        box.clock.now = max(box.clock(), min(moments))
        exchange.play_what_is_due()
        progress(len(exchange.events))
    stories = [Story(each.contact, exchange.events[each.contact.id]) for each in campaigns.contacts(_NAME)]
    return CampaignTrial(campaigns.status(_NAME), stories, exchange.samples, box.clock() - began)


class _TrialDialler:
    """A `Dialler`. Each call and text meets its fate a little later, through the real webhooks."""

    def __init__(self, box: Sandbox, sender: str, random: Random) -> None:
        self.events: defaultdict[int, list[str]] = defaultdict(list)  # by contact
        self.samples: dict[str, str] = {}
        self._box, self._sender, self._random = box, sender, random
        self._fates = {"call": dealt(CALL_FATES, random), "text": dealt(TEXT_FATES, random)}
        self._people: dict[int, SimulatedContact] = {}
        self._coming: list[tuple[datetime, int, str, Attempt, Contact]] = []
        self._ringing: dict[str, CallReport] = {}  # by number
        self._latest = 0  # of the attempts that have a fate

    def place(self, order: CallOrder) -> str:
        self._ringing[order.to] = CallReport(_sid(order.attempt_id), "ringing")
        return _sid(order.attempt_id)

    def listing(self, order: CallOrder) -> list[CallReport]:
        return [self._ringing[order.to]] if order.to in self._ringing else []

    def cancel(self, carrier_id: str) -> None:
        """No call waits in a queue here."""

    def leave_message(self, order: CallOrder, carrier_id: str) -> None:
        """The simulated machine follows the redirect by itself."""

    def next_moment(self) -> datetime | None:
        """Deals a fate to each new attempt, and says when the first of them all comes."""
        with self._box.runtime.database.read() as db:
            for attempt in attempts.after(db, self._latest):
                self._latest, fate = attempt.id, next(self._fates[attempt.way])
                at = attempt.started_at + timedelta(seconds=_SECONDS_UNTIL.get(fate, _USUAL_SECONDS))
                if contact := contacts.get(db, attempt.contact_id):
                    heapq.heappush(self._coming, (at, attempt.id, fate, attempt, contact))
        return self._coming[0][0] if self._coming else None

    def play_what_is_due(self) -> None:
        box = self._box
        while self._coming and self._coming[0][0] <= box.clock():
            _, _, fate, attempt, contact = heapq.heappop(self._coming)
            person = self._people.setdefault(contact.id, SimulatedContact(box, contact, self._random))
            ends = {"number": contact.number, "our_number": self._sender}
            if attempt.way == "call":
                order = CallOrder(attempt.id, box.form.id, contact.number, self._sender)
                urls = call_urls(box.runtime.public_url, order)
                heard = person.take_call(RungPhone(box.app, urls, _sid(attempt.id), **ends), fate)
                self._ringing.pop(contact.number, None)
            else:
                heard = person.take_text(Caller(box.app, box.form.id, **ends), fate)
            local = attempt.started_at.astimezone(zones(box.form, contact, attempt.started_at)[0])
            self.events[contact.id].append(f"{local:%a %H:%M} {attempt.way}: {fate}")
            if heard and fate in _SAMPLES:
                self.samples.setdefault(_SAMPLES[fate], " ".join(heard))


def _sid(attempt_id: int) -> str:
    return f"CA{attempt_id:032x}"
