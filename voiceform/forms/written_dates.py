"""Dates that an owner wrote in digits, such as 01/02/2024, where the order of the parts has to be told."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from typing import Literal

Order = Literal["DMY", "MDY", "YMD"]
ORDERS: tuple[Order, ...] = ("DMY", "MDY", "YMD")

_CLOCK = r"(?:[T ,]+[0-9]{1,2}:[0-9:.]+ ?(?:[AP]M|Z|[+-][0-9:]+)?)?"
_DIGITS = re.compile(rf"([0-9]{{1,4}})[-/. ]+([0-9]{{1,2}})[-/. ]+([0-9]{{1,4}})\.?{_CLOCK}", re.IGNORECASE)
_COMPACT = re.compile(r"((?:19|20)[0-9]{2})([01][0-9])([0-3][0-9])")


def dates_by_order(text: str, latest: date) -> dict[Order, date] | None:
    """Each day that it may be; None if it is not written in digits. A short year ends by `latest`."""
    text = unicodedata.normalize("NFKC", text).strip()
    match = _DIGITS.fullmatch(text) or _COMPACT.fullmatch(text)
    if match is None:
        return {} if text.replace(".", "").isdecimal() else None  # a spreadsheet's count of days, say
    days: dict[Order, date] = {}
    for order in ORDERS:
        parts = dict(zip(order, match.groups(), strict=True))
        if len(parts["Y"]) in (2, 4) and len(parts["D"]) <= 2 and len(parts["M"]) <= 2:
            year, month, day = (int(parts[letter]) for letter in "YMD")
            if len(parts["Y"]) == 2:
                year += 2000 if (2000 + year, month, day) <= latest.timetuple()[:3] else 1900
            with suppress(ValueError):
                days[order] = date(year, month, day)
    return days
