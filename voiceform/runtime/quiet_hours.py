"""When a person may be sent a text that they did not just ask for."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import phonenumbers

QUIET_FROM, QUIET_UNTIL = 21, 8  # o'clock

_WIDEST = timedelta(hours=5)  # a number that could be in zones further apart tells us nothing
_STEP_MINUTES = 15  # every zone is a whole number of these from UTC


def quiet_until(number: str, now: datetime, usual_zone: str) -> datetime | None:
    """None if it is daytime wherever the number may be. Otherwise, when it will be."""
    zones = _zones_of(number, now) or [ZoneInfo(usual_zone)]
    moment = now
    while not all(QUIET_UNTIL <= moment.astimezone(zone).hour < QUIET_FROM for zone in zones):
        moment += timedelta(minutes=_STEP_MINUTES - moment.minute % _STEP_MINUTES)
    return None if moment == now else moment.replace(second=0, microsecond=0)


def _zones_of(number: str, now: datetime) -> list[ZoneInfo]:
    from phonenumbers import timezone  # its tables are slow to load

    names = timezone.time_zones_for_number(phonenumbers.parse(number))
    zones = [ZoneInfo(name) for name in names if name != timezone.UNKNOWN_TIMEZONE]
    offsets = [now.astimezone(zone).utcoffset() or timedelta() for zone in zones]
    return zones if offsets and max(offsets) - min(offsets) <= _WIDEST else []
