"""The column that gives each person's time zone, for those who have moved and kept their number."""

import re
from functools import cache
from zoneinfo import available_timezones

from console.data.contacts.columns import ListColumn

_HEADING = re.compile(r"\b(time ?zone|tz|zeitzone|fuseau|zona horaria)\b|タイムゾーン")


def zone_column(columns: list[ListColumn]) -> ListColumn | None:
    return next(
        (each for each in columns if _HEADING.search(each.words) and any(map(zone_in, each.cells))), None
    )


def zone_in(cell: str) -> str | None:
    return _zones().get(cell.casefold().replace(" ", "_"))


@cache
def _zones() -> dict[str, str]:
    """Only those named for a place. EST has no summer time, and UTC is many a database's default."""
    return {name.casefold(): name for name in available_timezones() if "/" in name and "Etc/" not in name}
