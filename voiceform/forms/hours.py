"""Opening hours, as owners write them: {mon-fri: "09:00-17:00", sat: "10:00-13:00"}."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Self

from pydantic import ConfigDict, RootModel, model_validator

from voiceform.forms.conditions.operations import WEEKDAYS

_DAY = 24 * 60
_GROUPS = {"daily": "mon-sun", "weekdays": "mon-fri", "weekend": "sat-sun", "weekends": "sat-sun"}
_TO = r"\s*(?:[-–—]|\bto\b)\s*"
_CLOCK = r"([0-9]{1,2})(?:[:.]([0-9]{2}))?\s*(am|pm)?"
_RANGE = re.compile(_CLOCK + _TO + _CLOCK)


class Hours(RootModel[dict[str, str]]):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _as_people_write_it(cls, given: Any) -> Any:
        if isinstance(given, cls):
            return given
        if not isinstance(given, dict):
            raise ValueError('Give the days too, such as {mon-fri: "09:00-17:00"}.')
        return {
            # The file's reader has turned each space and dash of a key into an underscore.
            re.sub("_to_|_?[–—]_?|_", "-", re.sub("_?,[_ ]?|_and_|_&_", ", ", days)): (
                ", ".join(map(str, times)) if isinstance(times, list) else times or "closed"
            )
            for days, times in given.items()
        }

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        _ = self._spans
        return self

    def include(self, local: datetime) -> bool:
        minute = local.weekday() * _DAY + local.hour * 60 + local.minute
        return any((minute - start) % (7 * _DAY) < length for start, length in self._spans)

    def next_start(self, local: datetime) -> datetime | None:
        """Of an opening, after this minute. None if there are none."""
        minute = local.weekday() * _DAY + local.hour * 60 + local.minute
        waits = [(start - minute - 1) % (7 * _DAY) + 1 for start, _ in self._spans]
        return local.replace(second=0, microsecond=0) + timedelta(minutes=min(waits)) if waits else None

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        """Each opening's minute of the week, and its length. A later line replaces an earlier one's day."""
        by_day = {day: list(_ranges(times)) for days, times in self.root.items() for day in _days(days)}
        return [(day * _DAY + start, length) for day, ranges in by_day.items() for start, length in ranges]


def _days(written: str) -> Iterator[int]:
    for part in written.lower().split(","):
        ends = [_day(each, written) for each in re.split(_TO, _GROUPS.get(part.strip(), part.strip()))]
        if len(ends) > 2:
            raise ValueError(f'"{written[:60]}" is not one range of days. Write a list like "mon, wed, fri".')
        yield from ((ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1))


def _day(name: str, written: str) -> int:
    for number, day in enumerate(WEEKDAYS):
        if len(name) >= 2 and day.startswith(name):
            return number
    holiday = " For a holiday, write a condition such as: is_open() and today() != 2027-12-25."
    fix = 'Write it like mon, mon-fri or "sat, sun".' + holiday * bool(re.search("[0-9]|holiday", written))
    raise ValueError(f'"{written[:60]}" is not a day. {fix}')


def _ranges(written: str) -> Iterator[tuple[int, int]]:
    """An end before its start is on the next day."""
    for part in () if written.strip().lower() in ("", "closed") else written.lower().split(","):
        match = _RANGE.fullmatch(part.strip())
        start, end = (_minute(*match.groups()[:3]), _minute(*match.groups()[3:])) if match else (None, None)
        if start is None or end is None:
            raise ValueError(f'"{written[:60]}" is not a range of times. Write it like 09:00-17:00.')
        if match and match[6] == "pm" and not match[3] and 0 < start < end - 12 * 60 and match[1][0] != "0":
            raise ValueError(f'"{part.strip()}" may begin in the morning or the afternoon. Add am or pm.')
        if end < start <= 12 * 60 and match and not match[6]:
            raise ValueError(f'"{part.strip()}" runs into the next day. Use the 24-hour clock, or am and pm.')
        yield start, (end - start) % _DAY or _DAY


def _minute(hour: str, minute: str | None, half: str | None) -> int | None:
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    total = hours * 60 + int(minute or 0)
    return total if int(minute or 0) < 60 and total <= _DAY and int(hour) <= 24 else None
