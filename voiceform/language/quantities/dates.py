"""Works out which day a mention of a date means."""

from calendar import monthrange
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

from dateutil.easter import easter

NEAR = timedelta(days=183)  # further off than this, a year left unsaid is a guess
LONGEST_LIFE = 125  # years
_WEEK = timedelta(weeks=1)
_YEARS_AHEAD = 20  # how far a two-digit year may reach into the future, where the past would also do


class Day(NamedTuple):
    value: date
    sure: bool = True
    rivals: tuple[date, ...] = ()


@dataclass(frozen=True, slots=True)
class Outlook:
    """Where a field expects its dates to lie, which settles what the words leave open."""

    today: date
    earliest: date = date.min
    latest: date = date.max
    needs_year: bool = False

    @property
    def looks_back(self) -> bool:
        return self.latest <= self.today

    def allows(self, day: date) -> bool:
        return self.earliest <= day <= self.latest

    def choose(self, candidates: Iterable[date]) -> Day | None:
        """The next of these days, or the last one for a field about the past."""
        today = self.today
        nearest = sorted(candidates, key=lambda day: abs(day - today))
        in_turn = sorted(nearest, key=lambda day: day > today if self.looks_back else day < today)
        allowed = [day for day in in_turn if self.allows(day)]
        if not allowed:
            return Day(nearest[0]) if nearest else None
        is_natural = allowed[0] == in_turn[0] and abs(allowed[0] - today) <= NEAR
        return Day(allowed[0], sure=is_natural or self.latest - self.earliest < 2 * NEAR)

    def full_year(self, short: int, month: int, day: int) -> int:
        limit = min(self.latest, shift_months(max(self.today, self.earliest), 12 * _YEARS_AHEAD))
        year = limit.year - (limit.year - short) % 100
        if (year, month, day) > (limit.year, limit.month, limit.day):
            year -= 100
        return year + 100 if year < self.earliest.year and year < self.today.year - 50 else year


def resolve(slots: dict[str, Any], outlook: Outlook) -> Day | None:
    """None where the words name no single day, as with "next week" or "February 30"."""
    if "unit" not in slots:
        return _named_day(slots, outlook)
    is_anchored = slots.keys() & {"offset", "weekday", "day", "holiday", "easter", "advent"}
    anchor = _named_day(slots, outlook) if is_anchored else Day(outlook.today)
    if not anchor or not 1000 < anchor.value.year < 9000:
        return None
    count, direction = slots["count"], slots.get("direction", 1)
    months = {"month": count, "year": 12 * count}.get(slots["unit"], 0)
    days = {"day": count, "week": 7 * count}.get(slots["unit"], 0) + slots.get("days", 0)
    day = shift_months(anchor.value, months * direction) + timedelta(days * direction)
    # "Three months ago" is seldom meant to the day.
    return Day(day, anchor.sure and not months)


def shift_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    year = max(date.min.year, min(year, date.max.year))
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def stated_year(slots: dict[str, Any], outlook: Outlook) -> int | None:
    year: int | None = slots.get("year")
    if "year_shift" in slots:
        return outlook.today.year + int(slots["year_shift"])
    if year is None:
        return None
    if "era" in slots:
        return int(slots["era"]) + year - 1
    if "century" in slots:
        return int(slots["century"]) * 100 + year
    return year if year >= 100 else outlook.full_year(year, slots.get("month", 1), slots.get("day", 1))


def _named_day(slots: dict[str, Any], outlook: Outlook) -> Day | None:
    if "holiday" in slots:
        month, day = map(int, slots["holiday"].split("/"))
        slots = {**slots, "month": month, "day": day}
    if "easter" in slots or "advent" in slots:
        found = _movable_feast(slots, outlook)
    elif "day" in slots or "nth" in slots:
        found = _day_of_month(slots, outlook)
    elif "offset" in slots:
        found = Day(outlook.today + timedelta(slots["offset"]))
    elif "weekday" in slots:
        return _weekday(slots, outlook)
    else:
        return None
    return found and found._replace(sure=found.sure and _agrees(found.value, slots, outlook.today))


def _movable_feast(slots: dict[str, Any], outlook: Outlook) -> Day | None:
    """Never sure, since churches differ and few people know the date by heart."""
    stated, this_year = stated_year(slots, outlook), outlook.today.year
    if outlook.needs_year and not stated:
        return None
    days = []
    for year in [stated] if stated else range(this_year - 1, this_year + 2):
        if "easter" in slots:
            days.append(easter(year) + timedelta(slots["easter"]))
        else:
            eve = date(year, 12, 24)
            days.append(eve - timedelta(eve.isoweekday() % 7) - (4 - slots["advent"]) * _WEEK)
    found = outlook.choose(days)
    return found and found._replace(sure=False)


def _agrees(day: date, slots: dict[str, Any], today: date) -> bool:
    """Whether all that was said fits: "Friday the 5th" may name a day that is no Friday."""
    right_weekday = "weekday" not in slots or day.isoweekday() == slots["weekday"]
    return right_weekday and ("offset" not in slots or (day - today).days == slots["offset"])


def _day_of_month(slots: dict[str, Any], outlook: Outlook) -> Day | None:
    year = stated_year(slots, outlook)
    if year is None and outlook.needs_year:
        return None
    days = [day for month in _months(slots, year, outlook) if (day := _day_in(*month, slots))]
    if len(days) == 1 and (year or "month_shift" in slots):
        return Day(days[0])
    today = outlook.today
    agreeing = [
        d for d in days if _agrees(d, slots, today) and outlook.allows(d) and abs(d - today) < 2 * NEAR
    ]
    return outlook.choose(agreeing or days)


def _months(slots: dict[str, Any], year: int | None, outlook: Outlook) -> list[tuple[int, int]]:
    """The months that could be meant, each with its year."""
    today = outlook.today
    if "month_shift" in slots:
        month = shift_months(today, slots["month_shift"])
        return [(year or month.year, month.month)]
    if "month" in slots:
        # Four years each way reach a leap day.
        return [
            (each, slots["month"]) for each in ([year] if year else range(today.year - 4, today.year + 5))
        ]
    around = [] if year else [shift_months(today, shift) for shift in range(-2, 3)]
    return [(month.year, month.month) for month in around]


def _day_in(year: int, month: int, slots: dict[str, Any]) -> date | None:
    if not (date.min.year <= year <= date.max.year and 1 <= month <= 12):
        return None
    first_weekday, length = monthrange(year, month)
    if "day" in slots:
        number = length if slots["day"] == -1 else slots["day"]
        return date(year, month, number) if 1 <= number <= length else None
    numbers = range(1 + (slots["weekday"] - 1 - first_weekday) % 7, length + 1, 7)
    if slots["nth"] > len(numbers):
        return None
    return date(year, month, numbers[-1 if slots["nth"] == -1 else slots["nth"] - 1])


def _weekday(slots: dict[str, Any], outlook: Outlook) -> Day | None:
    if outlook.needs_year:
        return None
    today = outlook.today
    this_week = today + timedelta(slots["weekday"] - today.isoweekday())
    coming = this_week if this_week > today else this_week + _WEEK
    past = this_week if this_week < today else this_week - _WEEK
    which = slots.get("which")
    if "week" in slots:
        meanings = [this_week + slots["week"] * _WEEK]
        # For some, a Sunday ends the week; for others, it begins the next.
        if today.isoweekday() == 7 and slots["weekday"] != 7:
            meanings.append(meanings[0] + _WEEK)
    elif which == "next":
        meanings = [this_week + _WEEK, coming]
    elif which == "last":
        meanings = [past, this_week - _WEEK]
    elif which == "coming":
        meanings = [coming]
    else:
        meanings = [past if outlook.looks_back else coming]
        if this_week == today:
            meanings = [today] if which == "this" else [*meanings, today]
    value, *rivals = dict.fromkeys([day for day in meanings if outlook.allows(day)] or meanings[:1])
    return Day(value, not rivals, tuple(rivals))
