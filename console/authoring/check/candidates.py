"""The values that are worth trying for a field."""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import combinations, pairwise
from random import Random
from typing import Any, NamedTuple

from voiceform.fields import Context, Field, LookupField, Value
from voiceform.forms.conditions import kind_held
from voiceform.forms.conditions.operations import kind_of

MAX_COMBINED = 8  # options of which every combination is tried
MAX_SCALE = 12  # steps of a scale of which every number is tried


class AcceptedValues(NamedTuple):
    """Values that a field accepts."""

    values: list[Value]
    is_all: bool  # it accepts no others
    spans: bool  # there is one in every stretch between the constants that it is compared with


UNKNOWN = AcceptedValues([], False, False)


def candidates_of(field: Field, constants: set[Any], context: Context) -> AcceptedValues:
    if isinstance(field, LookupField):
        return AcceptedValues([True], True, False)
    if not field.takes_answer or field.takes_photos or field.options_source:
        return UNKNOWN
    options = [item.value for item in field.menu(context.locale)]
    random = Random(0)
    values = options or [field.sample(random, context) for _ in range(3)]
    is_all, spans = bool(options), False
    if field.takes_several:
        is_all = len(options) <= MAX_COMBINED
        sizes = range(1, len(options) + 1) if is_all else [1]
        values = [[str(option) for option in some] for size in sizes for some in combinations(options, size)]
        values += [] if is_all else [field.sample(random, context)]
    elif kind_held(field) in ("number", "date", "time"):
        settings = field.model_dump(mode="json")
        marks = [*values, *constants, settings.get("min"), settings.get("max"), *_days(constants, context)]
        marks = [mark for mark in marks if mark is not None and kind_of(mark) == kind_of(values[0])]
        if is_all := field.type == "integer" and _is_narrow(settings.get("min"), settings.get("max")):
            marks = list(range(int(settings["min"]), int(settings["max"]) + 1))
        # A value that does not survive its own field's writing and reading, such as 2.5 guests, is no answer.
        values = [v for v in _around(marks) if field.parse(field.unparse(v), context) == v]
        spans = True
    return AcceptedValues([value for value in values if not field.problem(value, context)], is_all, spans)


def _is_narrow(low: float | None, high: float | None) -> bool:
    return low is not None and high is not None and 0 <= high - low <= MAX_SCALE


def _days(constants: set[Any], context: Context) -> list[str]:
    """Today, and the days that a condition's numbers could count to, as days or as years."""
    counts = [0, *(number for number in constants if kind_of(number) == "number")]
    spans = [count * unit for count in counts for unit in (1, -1, 365.25, -365.25)]
    return [str(context.now.date() + timedelta(int(days))) for days in spans if abs(days) < 100_000]


def _around(marks: Sequence[Any]) -> list[Value]:
    """The marks, and their neighbours on either side."""
    match kind_of(marks[0]):
        case "date":
            days = {date.fromisoformat(mark) for mark in marks if "0002" < mark < "9999"}
            return sorted({str(day + timedelta(step)) for day in days for step in range(-3, 4)})
        case "time":
            minutes = {
                (int(mark[:2]) * 60 + int(mark[3:]) + step) % 1440 for mark in marks for step in (-1, 0, 1)
            }
            return [f"{minute // 60:02}:{minute % 60:02}" for minute in sorted(minutes)]
    numbers = sorted({mark for mark in marks if math.isfinite(mark)} | {0})
    wholes = {math.floor(number) + step for number in numbers for step in (-1, 0, 1)}
    between = {(low + high) / 2 for low, high in pairwise(numbers)}
    return sorted(wholes | {*numbers, *between, *(round(number, 2) for number in between)})
