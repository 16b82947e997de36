"""The numbers that patterns are made of: whole ones within a range, and figures such as 7:30 or 1,250.50."""

import re
import unicodedata
from decimal import Decimal
from typing import Any, NamedTuple

from babel.numbers import get_decimal_symbol

from voiceform.language.locale import Locale
from voiceform.language.numbers import MAX_DIGITS, Numeral, find_numbers
from voiceform.language.utterance import Utterance, fold

_WRITTEN = {
    "clock": re.compile(r"([01]?\d|2\d):([0-5]\d)(?::[0-5]\d)?"),
    "dotted_clock": re.compile(r"([01]?\d|2[0-4])\.([0-5]\d)"),
    "digit_date": re.compile(r"(\d{4}|\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d?)"),
    "short_digit_date": re.compile(r"(\d\d?)[-/.](\d\d?)"),
    "slashed_date": re.compile(r"(\d\d?)/(\d\d?)"),
}
SHAPES = ("figure", "decimals", "dash", "less_than", *_WRITTEN)
_WHOLE = "whole"  # the shape that a range takes
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '])(?:\d{2,3}\1)*\d{3}")
_LONGEST_RUN = 16  # tokens


class Range(NamedTuple):
    low: int
    high: int
    ordinal: bool
    padded: bool  # 05 will do, but neither 5 nor "five"


Term = Range | str


class Sort(NamedTuple):
    """The features of a token that decide which terms match there."""

    shapes: tuple[str, ...]
    value: int = 0  # of the whole number, if that is among the shapes
    ordinal: bool = False
    digits: int = 0  # how many it was written with

    def shape_for(self, term: Term) -> str | None:
        if isinstance(term, str):
            return term if term in self.shapes else None
        if (
            _WHOLE not in self.shapes
            or self.ordinal != term.ordinal
            or not term.low <= self.value <= term.high
        ):
            return None
        if term.padded:
            return _WHOLE if (self.digits or len(str(self.value))) == 2 else None
        return _WHOLE if self.digits <= max(2, len(str(term.high))) else None


class Figure(NamedTuple):
    value: Decimal
    sure: bool = True  # 1.500 is not, as it may have been typed the foreign way


class Terms:
    """Every term of one utterance, by the token where it starts."""

    def __init__(self, said: Utterance, locale: Locale) -> None:
        self._said = said
        self._point, self._scales = locale.grammar(_notation)
        self.values: dict[tuple[int, str], tuple[Any, int]] = {}  # by start and shape: the value, and its end
        numbers = find_numbers(said, locale)
        written_to = figure_to = 0
        for number in numbers:
            if number.digits and self._is_leading_point(number.start - 1):
                fraction = Figure(Decimal(f"0.{number.digits}"))
                self.values[number.start - 1, "figure"] = (fraction, number.end)
                continue
            if not self._is_joined(number.start - 1, ":/.") and not self._is_joined(number.end, ":/."):
                self.values[number.start, _WHOLE] = (number.value, number.end)
            if number.digits and number.start >= written_to:
                written_to = self._add_written(number.start)
            if not number.ordinal and number.start >= figure_to:
                figure_to = self._add_figure(number)
        self._add_decimals(numbers)
        for index, word in enumerate(said.words):
            if word == "-" and said.touches(index + 1) and not said.touches(index):
                self.values[index, "dash"] = (True, index + 1)
            elif word == "<":
                self.values[index, "less_than"] = (True, index + 1)
        self.sorts = self._sorts(numbers)

    def _sorts(self, numbers: list[Numeral]) -> dict[int, Sort]:
        shapes: dict[int, tuple[str, ...]] = {}
        for start, shape in self.values:
            shapes[start] = (*shapes.get(start, ()), shape)
        wholes = {number.start: (number.value, number.ordinal, len(number.digits)) for number in numbers}
        return {start: Sort(some, *wholes.get(start, ())) for start, some in shapes.items()}

    def _is_joined(self, index: int, marks: str) -> bool:
        """Whether this token is one of the marks, with digits hard against both its sides."""
        said = self._said
        if not (said.touches(index) and said.words[index] in marks and said.touches(index + 1)):
            return False
        return said.words[index - 1].isdecimal() and said.words[index + 1].isdecimal()

    def _is_leading_point(self, index: int) -> bool:
        """Whether this is the point of ".5" or "$.99", as opposed to a full stop with no space after it."""
        said = self._said
        if not (said.touches(index + 1) and said.words[index] in (".", self._point)):
            return False
        before = said.words[index - 1]
        is_apart = not said.touches(index) and (said.words[index] == "." or index == 0)
        return is_apart or (
            said.touches(index) and (before in "-(~" or unicodedata.category(before[0]) == "Sc")
        )

    def _run(self, start: int, marks: str) -> int:
        """Where the digits that these marks join come to an end."""
        end = start + 1
        while self._is_joined(end, marks):
            end += 2
        return end

    def _add_written(self, start: int) -> int:
        is_clock = self._is_joined(start + 1, ":")
        end = self._run(start, ":" if is_clock else "-/.")
        if end == start + 1:
            return end
        text = self._said.slice(start, end)
        for name, shape in _WRITTEN.items():
            if match := shape.fullmatch(text):
                self.values[start, name] = (match.groups(), end)
        return end

    def _add_figure(self, number: Numeral) -> int:
        said, last = self._said, number.end - 1
        if not (said.words[last].isascii() and said.words[last].isdecimal()):
            self.values[number.start, "figure"] = (Figure(Decimal(number.value)), number.end)
            return number.end
        end = self._run(last, ".,':")
        # Where the comma is the decimal mark, thousands may be set apart by spaces.
        while self._point == "," and end < len(said) and _GROUPED.fullmatch(said.slice(last, end + 1)):
            end = self._run(end, ".,")
            if end - last > _LONGEST_RUN:
                return end
        if figure := _figure(said.slice(last, end), self._point):
            # What comes before the digits counts too, as in 1万5,000.
            value = figure.value + number.value - int(said.words[last])
            self.values[number.start, "figure"] = (figure._replace(value=value), end)
        return end

    def _add_decimals(self, numbers: list[Numeral]) -> None:
        """What may follow "point": "two five" and "twenty-five" are both 25."""
        for number in reversed(numbers):
            digits, end = number.digits or str(number.value), number.end
            scale = self._scales.get(self._said.words[end - 1], 0)
            if scale >= 1000 and end - 1 > number.start:
                digits, end = str(number.value // scale), end - 1
            more, end = self.values.get((end, "decimals"), ("", end))
            if not number.ordinal and len(digits + more) <= MAX_DIGITS:
                self.values[number.start, "decimals"] = (digits + more, end)


def _notation(locale: Locale) -> tuple[str, dict[str, int]]:
    scales = locale.data["numbers"]["scales"]
    return get_decimal_symbol(locale.babel), {fold(word): value for value in scales for word in scales[value]}


def _figure(text: str, point: str) -> Figure | None:
    """The likeliest value of digits with marks among them."""
    if len(text) > 2 * MAX_DIGITS:
        return None
    if text.isdecimal():
        return Figure(Decimal(text))
    grouped = _GROUPED.fullmatch(text)
    if grouped and (grouped[1] != point or text.count(point) > 1):
        return Figure(Decimal(text.replace(grouped[1], "")))
    for mark in ".,":
        whole, _, fraction = text.rpartition(mark)
        if not fraction.isdecimal():
            continue
        if whole.isdecimal():
            return Figure(Decimal(f"{whole}.{fraction}"), sure=not grouped and mark in (point, "."))
        if (groups := _GROUPED.fullmatch(whole)) and groups[1] != mark:
            return Figure(Decimal(f"{whole.replace(groups[1], '')}.{fraction}"))
    return None
