"""Reads a campaign's settings as an owner types them."""

import re
from datetime import timedelta
from typing import cast, get_args

from pydantic import ValidationError

from voiceform.errors import VoiceformError
from voiceform.fields.owner_addresses import full_phone_number
from voiceform.forms.hours import Hours
from voiceform.store.campaigns import USUAL_HOURS, AttemptWay, CampaignSettings

MOST_ATTEMPTS = 10
MOST_AT_ONCE = 200

_LONGEST_DELAY = timedelta(days=30)
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
_AMOUNT = re.compile(
    r"([0-9]{1,7}(?:\.[0-9]+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?)"
)
_NAME = re.compile(r"\w[\w .-]{0,79}")


class BadOption(VoiceformError):
    def __init__(self, option: str, problem: str) -> None:
        super().__init__(f"--{option}: {problem}")
        self.option, self.problem = option, problem


def read_settings(
    *,
    sender: str | None,
    by: str = "call",
    retry_after: str = "2h",
    hours: str | None = None,
    at_once: int | str = 5,
    consent: str | None = None,
) -> CampaignSettings:
    if not (re.fullmatch(r"\d{1,9}", str(at_once).strip()) and 1 <= int(at_once) <= MOST_AT_ONCE):
        raise BadOption("at-once", f"Give a number from 1 to {MOST_AT_ONCE}.")
    return CampaignSettings(
        _sender(sender),
        _ways(by),
        tuple(_delay(each.strip()) for each in retry_after.lower().split(",")),
        _hours(hours) if hours and hours.strip() else USUAL_HOURS,
        int(at_once),
        " ".join((consent or "").split()) or None,
    )


def read_name(name: str) -> str:
    if not _NAME.fullmatch(name.strip()):
        raise BadOption("name", "Use up to 80 letters, digits, spaces, dots and dashes, such as may-survey.")
    return name.strip()


def api_hours(written: str | None) -> Hours:
    try:
        return _hours(written) if written else USUAL_HOURS
    except BadOption as error:
        raise VoiceformError(f"VOICEFORM_API_HOURS: {error.problem}") from None


def _sender(number: str | None) -> str:
    if not number:
        raise BadOption("from", "Give the number to call and text from, or set VOICEFORM_SMS_FROM.")
    try:
        return full_phone_number(number)
    except ValueError:
        raise BadOption("from", "Give + and the country code, as in +12025550143.") from None


def _ways(by: str) -> tuple[AttemptWay, ...]:
    ways = by.lower().replace(",", " ").split()
    if not 1 <= len(ways) <= MOST_ATTEMPTS or set(ways) - set(get_args(AttemptWay)):
        raise BadOption(
            "by", f"List up to {MOST_ATTEMPTS} attempts, each call or text, as in call,call,text."
        )
    return cast(tuple[AttemptWay, ...], tuple(ways))


def _delay(written: str) -> timedelta:
    parts = (timedelta(**{_UNITS[unit[0]]: float(amount)}) for amount, unit in _AMOUNT.findall(written))
    delay = sum(parts, timedelta())
    if _AMOUNT.sub("", written).strip() or not timedelta(seconds=1) <= delay <= _LONGEST_DELAY:
        raise BadOption("retry-after", "Give times from 1s to 30d, such as 2h or 30m,2h,1d.")
    return delay


def _hours(written: str) -> Hours:
    """Times for every day, or by day: `mon-fri 09:00-18:00; sat 10:00-14:00`."""
    parts = [re.split(r"(?=[0-9])", part.strip(), maxsplit=1) for part in written.split(";") if part.strip()]
    if not parts or any(len(part) != 2 for part in parts):
        raise BadOption("hours", 'Write them like 09:00-20:00, or "mon-fri 09:00-18:00; sat 10:00-14:00".')
    if re.search(r"\b0?([0-9:]+) ?- ?0?\1(?![0-9:])", written):
        raise BadOption("hours", "They end when they begin. For all day, write 00:00-24:00.")
    try:
        return Hours({days.strip(" :") or "daily": times for days, times in parts})
    except ValidationError as error:
        raise BadOption("hours", error.errors()[0]["msg"].removeprefix("Value error, ")) from None
