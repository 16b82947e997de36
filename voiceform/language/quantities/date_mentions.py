"""Finds the dates in an utterance."""

from datetime import date
from typing import Any, NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.numbers import find_numbers
from voiceform.language.quantities.dates import LONGEST_LIFE, Day, Outlook, resolve, stated_year
from voiceform.language.quantities.digit_dates import CENTURIES, DigitRun, digit_runs, from_groups, from_run
from voiceform.language.quantities.matches import (
    RuleMatch,
    claims,
    day_parts,
    is_alone,
    is_unfinished,
    mentions,
    unaltered,
)
from voiceform.language.utterance import Utterance

_CALENDAR_SLOTS = {"day", "month", "year", "century", "era", "alone", "marked", "unsure", "past", "weak"}


class DateMention(NamedTuple):
    day: Day
    start: int
    end: int
    marked: bool


def find_dates(said: Utterance, locale: Locale, outlook: Outlook) -> list[DateMention]:
    if is_unfinished("date", said, locale):
        return []
    found = _dates(said, locale, outlook)
    if ". " in said.text:
        # A recogniser puts a full stop at a pause, even inside a date. A comma keeps the tokens in place.
        joined = _dates(Utterance(said.text.replace(". ", ", ")), locale, outlook)
        if len(joined) == 1 and all(one.end - one.start < joined[0].end - joined[0].start for one in found):
            return joined
    return found


def lacks_its_year(said: Utterance, locale: Locale) -> bool:
    """Whether all that was said is a day and a month."""
    return any(
        {"day", "month"} <= match.slots.keys() and "year" not in match.slots and is_alone(match, said, locale)
        for match in mentions("date", said, locale, looking_back=True)
    )


def _dates(said: Utterance, locale: Locale, outlook: Outlook) -> list[DateMention]:
    found, parts = [], day_parts(said, locale)
    mentioned = mentions("date", said, locale, looking_back=outlook.looks_back)
    for match in unaltered("date", mentioned, said, locale):
        day = _day(match.slots, outlook, locale)
        if day and (day.sure or "strict" not in match.slots):
            # "Tomorrow morning" is one mention, and so is 明日の朝, with its particle.
            after = match.end + (match.end not in parts and said.touches(match.end + 1))
            end = parts.get(after, match).end
            found.append(
                DateMention(day._replace(sure=day.sure and match.sure), match.start, end, match.marked)
            )
    if any(mention.marked for mention in found) or not (runs := list(digit_runs(said, locale))):
        return found
    taken = {
        i for match in claims(said, locale) if match.rule != "idiom" for i in range(match.start, match.end)
    }
    guessed = [
        DateMention(day, run.start, run.end, marked=False)
        for run in runs
        if _may_be_date(run, taken, outlook, said, locale) and (day := from_run(run.groups, outlook, locale))
    ]
    is_explained = (
        len(found) == len(guessed) == 1 and found[0].end - found[0].start >= guessed[0].end - guessed[0].start
    )
    return guessed if guessed and not is_explained else found


def amend_date(held: date, said: Utterance, locale: Locale, outlook: Outlook) -> DateMention | None:
    """The held date with the parts changed that the words name: "no, the sixth", "April", "1985"."""
    found = mentions("date", said, locale, looking_back=outlook.looks_back)
    if (
        len(found) != 1
        or not unaltered("date", found, said, locale)
        or not found[0].slots.keys() <= _CALENDAR_SLOTS
    ):
        return None
    match = found[0]
    slots = {"month": held.month, "day": held.day} | match.slots
    keeps_year = outlook.needs_year or "month" not in match.slots
    if year := stated_year(slots, outlook) or (held.year if keeps_year else None):
        slots = {"year": year, "month": slots["month"], "day": slots["day"]}
    day = resolve(slots, outlook)
    if not day or not (outlook.allows(day.value) or "day" not in match.slots or outlook.needs_year):
        return None
    marked = match.marked or "month" in match.slots or (outlook.needs_year and "year" in match.slots)
    return DateMention(day._replace(sure=day.sure and match.sure), match.start, match.end, marked)


def is_garbled(birth: DateMention, said: Utterance, locale: Locale, outlook: Outlook) -> bool:
    """Whether a recogniser has spoilt a date of birth: nobody is that old, or a number is left over."""
    if birth.day.value.year < min(outlook.earliest.year, outlook.today.year - LONGEST_LIFE):
        return True
    for number in find_numbers(said, locale):
        is_outside = number.end <= birth.start or number.start >= birth.end
        between = said.words[number.end : birth.start] + said.words[birth.end : number.start]
        if is_outside and not number.weak and len(between) <= 1 and all(map(str.isalpha, between)):
            return True
    return False


def _day(slots: dict[str, Any], outlook: Outlook, locale: Locale) -> Day | None:
    groups = slots.get("digit_date") or slots.get("short_digit_date") or slots.get("slashed_date")
    if groups and "year_end" in slots:
        if groups[2] not in CENTURIES:
            return None
        groups = (*groups[:2], f"{groups[2]}{slots['year_end']:02}")
    if groups and "era" in slots:
        groups = (groups[0].zfill(2), *groups[1:])  # a year of one digit, as in H3/6/4
    return from_groups(groups, slots, outlook, locale) if groups else resolve(slots, outlook)


def _may_be_date(run: DigitRun, taken: set[int], outlook: Outlook, said: Utterance, locale: Locale) -> bool:
    if taken.isdisjoint(range(run.start, run.end)):
        return True
    # Recognisers write "eleven eleven 1939" as a time and a year.
    whole_answer = RuleMatch("date", {}, run.start, run.end)
    return outlook.needs_year and len(run.groups[-1]) >= 4 and is_alone(whole_answer, said, locale)
