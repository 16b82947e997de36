"""What a campaign would do and cost, worked out without storing or sending anything."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from voiceform.forms import Form
from voiceform.runtime.campaigns.conduct import PASSING_CAUSES, Conduct, opening
from voiceform.runtime.transactions import Transaction
from voiceform.store.campaigns import AttemptWay, Campaign
from voiceform.store.contacts import Contact

_OPENING_SECONDS, _QUESTION_SECONDS, _RINGING_SECONDS = 20, 15, 30


# In dollars. They are round figures for calls and texts within the US.
MINUTE_PRICE = 0.014
DETECTION_PRICE = 0.0075  # of a machine, for each call that is picked up
REPLY_PRICE = 0.02  # of recognising what was said
TEXT_PRICE = 0.012


@dataclass
class Estimate:
    listed: int = 0
    to_try: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # by one of `causes`
    within_hours: int = 0  # of those to try, just now
    first_at: datetime | None = None
    most_calls: int = 0
    most_texts: int = 0  # that begin a conversation
    cost_at_first_try: float = 0  # if everyone finishes on the first attempt
    cost_at_last_try: float = 0  # if everyone does on the last, and voicemail takes the calls before it
    first_round: timedelta = timedelta()  # of calling hours, to ring everyone once with no answer
    warnings: list[str] = field(default_factory=list)


def estimate(
    tx: Transaction, conduct: Conduct, campaign: Campaign, form: Form, listed: Iterable[Contact]
) -> Estimate:
    found, settings = Estimate(warnings=warnings(conduct, campaign, form)), campaign.settings
    questions = sum(each.takes_answer for each in form.every_field) + form.summary
    minutes = math.ceil((_OPENING_SECONDS + questions * _QUESTION_SECONDS) / 60)
    finishing = {
        "call": minutes * MINUTE_PRICE + DETECTION_PRICE + questions * REPLY_PRICE,
        "text": (2 * questions + 1) * TEXT_PRICE,
    }
    missing = {"call": MINUTE_PRICE + DETECTION_PRICE + REPLY_PRICE, "text": 2 * TEXT_PRICE}
    rung = 0
    for contact in listed:
        found.listed += 1
        bar, at = conduct.bar(tx, campaign, form, contact), opening(campaign, form, contact, tx.now)
        closed = {way: conduct.objection(tx, campaign, contact.number, way) for way in set(settings.by)}
        ways = [way for way in _capped(conduct, campaign) if closed[way] in (None, *PASSING_CAUSES)]
        if bar or at is None or not ways:
            found.left_out[bar[1] if bar else (closed[settings.by[-1]] if at else None) or "no_hours"] += 1
            continue
        found.to_try += 1
        found.within_hours += at == tx.now
        found.first_at = min(at, found.first_at or at)
        found.most_calls += ways.count("call")
        found.most_texts += ways.count("text")
        found.cost_at_first_try += finishing[ways[0]]
        found.cost_at_last_try += sum(missing[way] for way in ways[:-1]) + finishing[ways[-1]]
        rung += ways[0] == "call"
    each_takes = max(1 / conduct.settings.calls_per_second, _RINGING_SECONDS / settings.at_once)
    found.first_round = timedelta(seconds=round(rung * each_takes))
    return found


def warnings(conduct: Conduct, campaign: Campaign, form: Form) -> list[str]:
    by, most = campaign.settings.by, conduct.settings.calls_per_number
    cautions = {
        "The form has no `owner:`, so a call's first words do not name who is calling.": (
            "call" in by and not form.owner
        ),
        "No statement of consent is recorded. Give one with --consent.": not campaign.settings.consent,
        f"A number gets at most {most} calls in 30 days (VOICEFORM_CALLS_PER_NUMBER), and no more.": (
            by.count("call") > most
        ),
    }
    return [caution for caution, applies in cautions.items() if applies]


def _capped(conduct: Conduct, campaign: Campaign) -> list[AttemptWay]:
    by, most = campaign.settings.by, conduct.settings.calls_per_number
    return [way for at, way in enumerate(by) if way == "text" or by[:at].count("call") < most]
