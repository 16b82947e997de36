"""A day in the calendar."""

import re
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from typing import ClassVar, Literal, Self

from pydantic import field_validator, model_validator

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Scale, Value
from voiceform.fields.bounded import BoundedField, is_keyed, range_problem
from voiceform.language import Utterance, locale_for
from voiceform.language.quantities.date_mentions import (
    DateMention,
    amend_date,
    find_dates,
    is_garbled,
    lacks_its_year,
)
from voiceform.language.quantities.dates import LONGEST_LIFE, NEAR, Outlook, resolve, shift_months
from voiceform.language.quantities.digit_dates import date_order, in_order
from voiceform.language.quantities.matches import is_unfinished

_ISO = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})(?:[T ][0-9:.+Z-]+)?")
_SAMPLE_SPAN = timedelta(days=45)
_MUCH_LATER = timedelta(days=8 * 365 + 100)  # past the next leap day, and at another time of year
_YEARS_SOUGHT = 10  # ahead


class DateField(BoundedField):
    value_format: ClassVar[str] = "a date as YYYY-MM-DD"

    type: Literal["date"] = "date"
    min: date | Literal["today"] | None = None
    max: date | Literal["today"] | None = None
    when: Literal["past", "future"] | None = None

    @field_validator("when", mode="before")
    @classmethod
    def _any_case(cls, given: object) -> object:
        return given.strip().lower() if isinstance(given, str) else given

    @field_validator("min", "max", mode="before")
    @classmethod
    def _bound(cls, given: object) -> date | str | None:
        if given is None:
            return None
        text = str(given).strip()
        if text.lower() == "today":
            return "today"
        if day := _iso(text) or _written_out(text):
            return day
        raise ValueError(f"{text!r} is not a date; write one such as 2027-03-05, or today")

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if isinstance(self.min, date) and isinstance(self.max, date) and self.min > self.max:
            raise ValueError(f"min ({self.min}) is after max ({self.max}), so no answer would do; swap them")
        return self

    @property
    def looks_ahead(self) -> bool:
        return self.when == "future" or self.min == "today"

    @property
    def scale(self) -> Scale:
        return "date"

    def hint(self, context: Context) -> str:
        example = self._example(context)
        phrase = "date_hint_year" if self._outlook(context).needs_year else "date_hint"
        return context.locale.say(phrase, example=self._words(example, context, weekday=False))

    def other_way(self, context: Context) -> str:
        locale, example = context.locale, self._example(context)
        if not context.aloud:
            return locale.say("date_digits", example=example.isoformat())
        with_year = self._needs_year(example, context)
        order = date_order(locale) if with_year else date_order(locale).replace("Y", "")
        return locale.say(
            "date_keys",
            parts=locale.all_of([locale.data["calendar"]["part_names"][letter] for letter in order]),
            example=self._words(example, context, weekday=False),
            keys=", ".join(" ".join(group) for group in _digit_groups(example, order)),
        )

    def listening(self, context: Context) -> Listening:
        months = context.locale.months.values()
        if self._outlook(context).needs_year:
            return Listening(("$DAY", "$YEAR", *months), pause=2, timeout=8)
        weekdays = context.locale.weekdays.values()
        return Listening(
            ("$DAY", *context.locale.data["calendar"]["date_hints"], *weekdays, *months), pause=2
        )

    def html_input(self, context: Context) -> HtmlInput:
        outlook = self._outlook(context)
        ends = {"min": outlook.earliest, "max": outlook.latest}
        attributes = {name: end.isoformat() for name, end in ends.items() if date.min < end < date.max}
        return HtmlInput("date", attributes | ({"autocomplete": "bday"} if outlook.needs_year else {}))

    def find(self, said: Utterance, context: Context) -> list[Found]:
        outlook = self._outlook(context)
        found = find_dates(said, context.locale, outlook)
        if (
            context.aloud
            and outlook.needs_year
            and len(found) == 1
            and is_garbled(found[0], said, context.locale, outlook)
        ):
            return []
        return [_found(mention) for mention in found]

    def sought(self, said: Utterance, context: Context) -> list[Found]:
        """A day and a month stand for that day in any year, the nearest first."""
        today, found = context.now.date(), self.find(said, context)
        # Only such a mention is the same day of another year when it is read at another time.
        later = self.changed(min=None, max=None).find(said, replace(context, now=context.now + _MUCH_LATER))
        again = {(each.start, each.end): str(each.value) for each in later}
        for at, each in enumerate(found):
            first, second = str(each.value), again.get((each.start, each.end), "")
            if first != second and first[4:] == second[4:]:
                years = range(today.year - LONGEST_LIFE, today.year + _YEARS_SOUGHT)
                days = sorted(
                    filter(None, (_iso(f"{year}{first[4:]}") for year in years)),
                    key=lambda day: abs(day - today),
                )
                nearest, *others = (day.isoformat() for day in days)
                found[at] = replace(each, value=nearest, rivals=tuple(others))
        return found

    def is_partial(self, said: Utterance, context: Context) -> bool:
        needs_year = self._outlook(context).needs_year
        return is_unfinished("date", said, context.locale) or (
            needs_year and lacks_its_year(said, context.locale)
        )

    def amend(self, held: Value, said: Utterance, context: Context) -> Found | None:
        mention = amend_date(date.fromisoformat(str(held)), said, context.locale, self._outlook(context))
        return _found(mention) if mention else None

    def from_keys(self, keys: str, context: Context) -> Found | None:
        order = date_order(context.locale)
        groups = keys.split("*") if "*" in keys else _cut(keys, order)
        if len(groups) not in (2, 3) or not all(map(is_keyed, groups)):
            return None
        parts = in_order(groups, order)
        day = resolve(parts, self._outlook(context)) if parts else None
        return Found(day.value.isoformat(), sure=day.sure) if day else None

    def parse(self, text: str, context: Context) -> Value | None:
        if day := _iso(text.strip()):
            return day.isoformat()
        found = self._typed(text, context)
        return found.value if found and not found.rivals and (found.sure or found.marked) else None

    def problem(self, value: Value, context: Context) -> str | None:
        day, today, locale = date.fromisoformat(str(value)), context.now.date(), context.locale
        if day < today and self.looks_ahead:
            return locale.say("date_has_passed", date=self._words(day, context, weekday=False))
        outlook = self._outlook(context)
        if day > today and outlook.latest == today:
            return locale.say("date_is_to_come", date=self._words(day, context, weekday=False))
        if outlook.allows(day):
            return None
        if day < outlook.earliest and self.min is None:
            return locale.say("date_too_long_ago", year=day.year)
        low, high = (today if end == "today" else end for end in (self.min, self.max))
        return range_problem("date", low, high, lambda end: self._words(end, context, weekday=False), locale)

    def written(self, value: Value, context: Context) -> str:
        day = date.fromisoformat(str(value))
        is_near = abs(day - context.now.date()) <= 2 * NEAR and not self._outlook(context).needs_year
        return self._words(day, context, weekday=is_near)

    def phrased(self, value: Value, context: Context) -> str | None:
        return None if self._outlook(context).needs_year else self._introduced("date_phrased", value, context)

    def sample(self, random: Random, context: Context) -> Value:
        first, last = self._usual_range(context)
        return (first + timedelta(random.randint(0, (last - first).days))).isoformat()

    def to_keys(self, value: Value, context: Context) -> str:
        return "".join(_digit_groups(date.fromisoformat(str(value)), date_order(context.locale)))

    def _outlook(self, context: Context) -> Outlook:
        today = context.now.date()
        low, high = (today if end == "today" else end for end in (self.min, self.max))
        earliest, latest = low or date.min, high or date.max
        is_birth = self.when != "future" and earliest < today and "birth" in self._topics(context.locale)
        if is_birth and not low:
            earliest = shift_months(today, -12 * LONGEST_LIFE)
        if self.when == "future":
            earliest = max(earliest, today)
        if self.when == "past" or (is_birth and not high):
            latest = min(latest, today)
        return Outlook(today, earliest, latest, needs_year=is_birth)

    def _needs_year(self, day: date, context: Context) -> bool:
        """Whether a listener could take the day and month for those of another year."""
        outlook = self._outlook(context)
        understood = resolve({"month": day.month, "day": day.day}, outlook)
        return not understood or understood.value != day or abs(day - outlook.today) > NEAR

    def _words(self, day: date, context: Context, *, weekday: bool) -> str:
        locale = context.locale
        text = locale.say(
            "date_with_year" if self._needs_year(day, context) else "date_without_year",
            day=locale.say("date_first_day") if day.day == 1 else day.day,
            month=locale.months[day.month],
            year=day.year,
        )
        name = locale.weekdays[day.weekday()]
        return locale.say("date_with_weekday", weekday=name, date=text) if weekday else text

    def _usual_range(self, context: Context) -> tuple[date, date]:
        """Where most answers will lie."""
        outlook = self._outlook(context)
        today, earliest, latest = outlook.today, outlook.earliest, max(outlook.earliest, outlook.latest)
        if outlook.needs_year:
            first, last = shift_months(today, -12 * 70), shift_months(today, -12 * 20)
        elif outlook.looks_back:
            last = min(latest, today - timedelta(1))
            first = last - min(_SAMPLE_SPAN, last - date.min)
        else:
            first = max(earliest, today + timedelta(1))
            last = first + min(_SAMPLE_SPAN, date.max - first)
        first, last = max(first, earliest), min(last, latest)
        return (first, last) if first <= last else (earliest, latest)

    def _example(self, context: Context) -> date:
        """A day after the 12th, if one is allowed, so that its digits show which is the month."""
        first, last = self._usual_range(context)
        middle = first + (last - first) / 2
        return min(last, middle.replace(day=max(middle.day, 21)))


def _found(mention: DateMention) -> Found:
    day = mention.day
    rivals = tuple(rival.isoformat() for rival in day.rivals)
    return Found(day.value.isoformat(), mention.start, mention.end, day.sure, mention.marked, rivals)


def _iso(text: str) -> date | None:
    match = _ISO.fullmatch(text)
    try:
        return date.fromisoformat(match[1]) if match else None
    except ValueError:
        return None


def _written_out(text: str) -> date | None:
    """A date in a form file that is the same whenever it is read, such as "5 March 2027"."""
    said, english = Utterance(text), locale_for("en-US")
    now, later = (find_dates(said, english, Outlook(date(year, 1, 1))) for year in (2000, 2100))
    is_whole = len(now) == 1 and (now[0].start, now[0].end) == (0, len(said))
    return now[0].day.value if is_whole and now == later and now[0].day.sure else None


def _cut(keys: str, order: str) -> list[str]:
    sizes = {4: (2, 2), 6: (2, 2, 2), 8: tuple(4 if letter == "Y" else 2 for letter in order)}.get(
        len(keys), ()
    )
    return [keys[sum(sizes[:index]) :][:size] for index, size in enumerate(sizes)]


def _digit_groups(day: date, order: str) -> list[str]:
    groups = {"D": f"{day.day:02}", "M": f"{day.month:02}", "Y": f"{day.year:04}"}
    return [groups[letter] for letter in order]
