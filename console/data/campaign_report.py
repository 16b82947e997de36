"""A campaign in words, for the terminal and the console."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from console.setup.account import Account, public_url
from console.terminal import counted
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.campaigns.estimate import MINUTE_PRICE, REPLY_PRICE, TEXT_PRICE, Estimate
from voiceform.runtime.campaigns.status import CampaignStatus
from voiceform.settings import Settings
from voiceform.store import causes
from voiceform.store.attempts import Attempt
from voiceform.store.campaigns import CampaignSettings

_RESULTS = {
    "answered": "picked up",
    "machine": "voicemail",
    "fax": "a fax machine",
    "no_answer": "no answer",
    "unheard": "picked up, but Twilio did not reach this server",
    "lost": "Twilio has no record of it",
    "undelivered": "not delivered",
    "stopped": "the campaign was stopped",
    "unverified": "failed the identity check",
    "unresolved": "a required answer was not understood",
}
_UNDER_WAY = {
    "stored": "starting",
    "unknown": "not known yet",
    "placed": "ringing",
    "answered": "on the line",
}
_RATES = {"Response rate": ("RR1", "RR2", "RR3", "RR4"), "Cooperation rate": ("COOP1", "COOP2")}


def reason_in_words(reason: str | None) -> str:
    """An attempt's result, one of `causes`, or a session's outcome."""
    if reason and reason not in _RESULTS and causes.is_one(reason):
        return causes.in_words(reason)
    return _RESULTS.get(reason or "", (reason or "").replace("_", " "))


def attempt_in_words(attempt: Attempt) -> str:
    return reason_in_words(attempt.result) if attempt.result else _UNDER_WAY[attempt.stage]


def plan_lines(settings: CampaignSettings) -> list[str]:
    steps = [str(settings.by[0])]
    steps += (f"{span(settings.delay_after(at))} later {way}" for at, way in enumerate(settings.by[1:], 1))
    hours = "; ".join(f"{days} {times}" for days, times in settings.hours.root.items())
    return [
        f"Attempts: {', '.join(steps)}. From {settings.sender}, {settings.at_once} at once.",
        f"Hours, in each contact's time: {hours}.",
        *([f"Consent, as stated: {settings.consent}"] if settings.consent else []),
    ]


def estimate_lines(found: Estimate, form: Form) -> list[str]:
    """Without its warnings."""
    lines = [f"{counted(found.to_try, 'contact')} to try."]
    lines += (f"{count:,} left out: {reason_in_words(cause)}." for cause, count in found.left_out.items())
    if not found.first_at:
        return lines
    if found.within_hours < found.to_try:
        first = (
            "" if found.within_hours else f" The first is tried on {moment(found.first_at, form.timezone)}."
        )
        lines.append(f"{found.to_try - found.within_hours:,} must wait for their hours.{first}")
    lines.append(
        f"At most {counted(found.most_calls, 'call')} and {counted(found.most_texts, 'first text')}."
    )
    if found.first_round >= timedelta(minutes=1):
        lines.append(f"Ringing everyone once takes {span(found.first_round)} of calling hours, or more.")
    least, most = sorted((found.cost_at_first_try, found.cost_at_last_try))
    cost = f"${least:,.2f}" + (f" to ${most:,.2f}" if most - least >= 0.005 else "")
    lines.append(
        f"Estimated cost if everyone finishes: {cost}, at ${MINUTE_PRICE} a minute, ${REPLY_PRICE} a spoken "
        f"reply and ${TEXT_PRICE} a text. Check Twilio's prices for your country."
    )
    return lines


def headline(status: CampaignStatus) -> str:
    campaign = status.campaign
    return f"{campaign.name}: {status.state}, {status.counts['completed']:,} of {campaign.listed:,} completed"


def status_lines(status: CampaignStatus, zone: str, now: datetime) -> list[str]:
    campaign, rates = status.campaign, status.rates
    state = "stopped" if campaign.state == "stopped" else status.state
    lines = [f"{campaign.name} ({campaign.form_id}) is {state}{f': {campaign.why}' if campaign.why else ''}."]
    if status.state == "running" and status.next_at and status.next_at > now:
        lines.append(f"The next attempt is due on {moment(status.next_at, zone)}.")
    elif status.state == "running" and campaign.refusals:
        lines.append("Twilio is turning calls away for now, so they are spaced out.")
    elif status.state == "running" and status.next_at and not status.attempts:
        lines.append("Nobody has been tried yet. `voiceform serve` makes the attempts.")
    counts = [*status.counts.items(), ("erased", status.erased), ("in all", campaign.listed)]
    lines += ["", *(f"{count:>9,}  {name}" for name, count in counts if count), ""]
    for way in ("call", "text"):
        if made := [each for each in status.attempts if each.way == way]:
            ends = ", ".join(f"{each.count:,} {reason_in_words(each.result) or 'under way'}" for each in made)
            lines.append(f"{counted(sum(each.count for each in made), way)}: {ends}.")
    for title, names in _RATES.items():
        if known := [f"{name} {rate:.1%}" for name in names if (rate := rates[name]) is not None]:
            lines.append(f"{title} (AAPOR): {', '.join(known)}.")
    return lines + plan_lines(campaign.settings)


def why_not_connected(settings: Settings, sender: str, form: Form) -> str | None:
    """A warning if Twilio would not bring us this number's calls and texts. None if it cannot be asked."""
    try:
        base, numbers = public_url(settings), Account(settings).numbers(sender)
    except VoiceformError:
        return None
    if all(number.texts_go_to(base, form.id) or not number.changes(base, form.id) for number in numbers):
        return None
    return (
        f"Calls and texts back will not reach this form. Run: voiceform connect {form.id} --number {sender}"
    )


def moment(at: datetime, zone: str) -> str:
    return f"{at.astimezone(ZoneInfo(zone)):%a %Y-%m-%d %H:%M %Z}"


def span(delay: timedelta) -> str:
    """In its two largest units, such as 1h 30m."""
    parts, rest = [], round(delay.total_seconds())
    for unit, seconds in (("d", 86400), ("h", 3600), ("m", 60), ("s", 1)):
        count, rest = divmod(rest, seconds)
        parts += [f"{count}{unit}"] if count else []
    return " ".join(parts[:2])
