"""Dates given in digits alone: typed as 5/3/27, keyed as 05032027, or said and cut up by a recogniser."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voiceform.language.lexicon import Lexicon
from voiceform.language.locale import Locale
from voiceform.language.numbers import find_numbers
from voiceform.language.quantities.dates import Day, Outlook, resolve
from voiceform.language.utterance import Utterance

_SLOTS = {"D": "day", "M": "month", "Y": "year"}
CENTURIES = ("19", "20")
# Recognisers write "two thousand and three" as 2 1003, and "two thousand sixteen" as 20016.
_SPREAD_YEAR = re.compile(r"(?:210([01][0-9])|200([12][0-9]))$")
_FEWEST_DIGITS, _MOST_DIGITS = 4, 10


class DigitRun(NamedTuple):
    groups: tuple[str, ...]
    start: int
    end: int


def date_order(locale: Locale) -> str:
    """DMY, MDY or YMD."""
    return str(locale.data["calendar"]["orders"][0])


def in_order(groups: Sequence[str], order: str) -> dict[str, int] | None:
    """Two or three groups of digits as a day, a month and perhaps a year."""
    letters = order if len(groups) == 3 else order.replace("Y", "")
    parts = dict(zip(letters, groups, strict=True))
    if len(parts["D"]) > 2 or len(parts["M"]) > 2 or len(parts.get("Y", "00")) not in (2, 4):
        return None
    if len(parts.get("Y", "")) == 4 and parts["Y"].startswith("0"):
        return None
    return {_SLOTS[letter]: int(digits) for letter, digits in parts.items()}


def from_groups(groups: Sequence[str], slots: dict[str, int], outlook: Outlook, locale: Locale) -> Day | None:
    """The locale's order comes first. Any other is a guess, and casts doubt where both are in use."""
    calendar = locale.data["calendar"]
    orders = ["YMD"] if len(groups[0]) == 4 else calendar["orders"]
    days = [(parts := in_order(groups, order)) and resolve(slots | parts, outlook) for order in orders]
    possible = [day for day in days if day]
    if not possible:
        return None
    best = possible[0]
    contested = any(day.value != best.value and outlook.allows(day.value) for day in possible)
    return best._replace(sure=best.sure and bool(days[0]) and not (contested and calendar["mixed_orders"]))


def digit_runs(said: Utterance, locale: Locale) -> Iterator[DigitRun]:
    """Numbers in a row, with only marks or a misheard digit between them, long enough to hold a date."""
    numbers = {number.start: number for number in find_numbers(said, locale)}
    if not numbers:
        return
    misheard = locale.grammar(_misheard)
    groups: list[str] = []
    start = end = index = 0
    while index <= len(said):
        number, hit = numbers.get(index), misheard.at(said, index)
        if number or hit:
            start = start if groups else index
            if number:
                groups.append(number.digits or str(number.value))
                end = index = number.end
            elif hit:
                groups += [hit.meaning] if hit.meaning else []
                end = index = hit.end
            continue
        if index == len(said) or said.words[index].isalnum():
            if _FEWEST_DIGITS <= len("".join(groups)) <= _MOST_DIGITS:
                yield DigitRun(tuple(groups), start, end)
            groups = []
        index += 1


def from_run(groups: Sequence[str], outlook: Outlook, locale: Locale) -> Day | None:
    """The likeliest date in digits whose grouping cannot be trusted. It is never sure."""
    order = date_order(locale)
    days = (resolve(parts, outlook) for cut in _cuts(groups, order) if (parts := in_order(cut, order)))
    return next((Day(day.value, sure=False) for day in days if day and outlook.allows(day.value)), None)


def _misheard(locale: Locale) -> Lexicon[str]:
    return Lexicon({str(digit): words for digit, words in locale.data["calendar"]["among_digits"].items()})


def _cuts(groups: Sequence[str], order: str) -> Iterator[tuple[str, ...]]:
    """Ways to cut the digits into the parts of a date, best first."""
    digits = "".join(groups)
    if len(groups) == 3:
        yield tuple(groups)
    if order.startswith("Y"):
        size = 4 if digits.startswith(CENTURIES) and len(digits) > 6 else 2 if len(digits) == 6 else 0
        for pair in _pairs([digits[size:]]):
            yield (digits[:size], *pair) if size else pair
        return
    if len(digits) > 7 and (year := _SPREAD_YEAR.search(digits)):
        for pair in _pairs(_without_last(groups, 5)):
            yield (*pair, f"20{int(year[1] or year[2]):02}")
    if digits[-4:].startswith(CENTURIES):
        for pair in _pairs(_without_last(groups, 4)):
            yield (*pair, digits[-4:])
    elif len(digits) == 6:
        yield digits[:2], digits[2:4], digits[4:]
    if len(digits) == 4 and not digits.startswith(CENTURIES):
        yield digits[:2], digits[2:]


def _without_last(groups: Sequence[str], count: int) -> list[str]:
    kept, room = [], len("".join(groups)) - count
    for group in groups:
        kept.append(group[: max(room, 0)])
        room -= len(group)
    return [group for group in kept if group]


def _pairs(groups: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Ways to cut digits into a day and a month."""
    digits = "".join(groups)
    if len(groups) == 2:
        yield groups[0], groups[1]
    if len(digits) == 5 and digits[0] in "23" and digits[1] == "0" and digits[2] != "0":
        digits = digits[0] + digits[2:]  # "twenty-seven" written as 20 and 7
    elif len(digits) == 5:
        # Recognisers double the zero of "twenty-seven oh six", and the first digit of the year.
        digits = digits[:2] + digits[3:] if digits[2] == "0" and digits[3] == "0" else digits[:4]
    if len(digits) == 4:
        yield digits[:2], digits[2:]
    elif len(digits) == 3 or (len(digits) == 2 and int(digits) > 31):
        # With a zero lost, a cut counts only where no other could be meant.
        cuts = [(digits[:size], digits[size:]) for size in range(1, len(digits))]
        likely = [cut for cut in cuts if 0 < min(map(int, cut)) <= 12 and max(map(int, cut)) <= 31]
        yield from likely if len(likely) == 1 else ()
