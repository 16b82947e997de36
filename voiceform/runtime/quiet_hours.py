"""When a person may be called or texted without having just asked for it."""

from datetime import datetime, timedelta
from types import ModuleType
from zoneinfo import ZoneInfo

import phonenumbers

from voiceform.forms.hours import Hours

_DAYTIME = Hours({"daily": "08:00-21:00"})
_WIDEST = timedelta(hours=5)  # a number that could be in zones further apart tells us nothing
_A_WEEK = timedelta(days=8)


def quiet_until(number: str, now: datetime, usual_zone: str) -> datetime | None:
    """None if it is daytime wherever the number may be. Otherwise, when it will be."""
    moment = next_opening(_DAYTIME, zones_of(number, now) or [ZoneInfo(usual_zone)], now)
    return None if moment == now else moment


def next_opening(
    hours: Hours, zones: list[ZoneInfo], now: datetime, lasting: timedelta = timedelta()
) -> datetime | None:
    """The first moment from now that is within the hours in every zone, and stays so for `lasting`."""
    moment = now
    while moment - now < _A_WEEK:
        for zone in zones:
            if not all(hours.include(each.astimezone(zone)) for each in (moment, moment + lasting)):
                opens = hours.next_start(moment.astimezone(zone))
                # A start may fall in the hour that the clocks repeat.
                moment = max((opens or now + _A_WEEK).astimezone(now.tzinfo), moment + timedelta(seconds=1))
                break
        else:
            return moment
    return None


def zone_tables() -> ModuleType:
    """Slow to load, so call it once outside any transaction."""
    from phonenumbers import timezone

    return timezone


def zones_of(number: str, now: datetime) -> list[ZoneInfo]:
    timezone = zone_tables()
    names = timezone.time_zones_for_number(phonenumbers.parse(number))
    zones = [ZoneInfo(name) for name in names if name != timezone.UNKNOWN_TIMEZONE]
    offsets = [now.astimezone(zone).utcoffset() or timedelta() for zone in zones]
    return zones if offsets and max(offsets) - min(offsets) <= _WIDEST else []
