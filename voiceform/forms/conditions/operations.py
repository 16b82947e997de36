"""What each operator and function does, and the kinds of value that it takes and gives."""

import math
import operator
import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, Literal, NamedTuple

import regex

from voiceform.forms.conditions.syntax import TRUTHS

Kind = Literal["number", "text", "date", "time", "yes or no", "list", "anything"]

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MATCH_SECONDS = 0.05

_NUMBER = re.compile(r"-?[0-9]*\.?[0-9]+")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_TIME = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")


class Operation(NamedTuple):
    run: Callable[..., Any]
    signatures: dict[tuple[Kind, ...], Kind]
    of_nothing: Any = None  # the result when an argument is unanswered


def kind_of(value: object) -> Kind:
    if isinstance(value, bool):
        return "yes or no"
    if isinstance(value, str):
        return "date" if _DATE.fullmatch(value) else "time" if _TIME.fullmatch(value) else "text"
    return "list" if isinstance(value, list) else "number"


def as_number(value: Any) -> float | None:
    """Options such as 1 to 5 are stored as text, yet owners compare and add them."""
    return float(value) if not isinstance(value, str) or _NUMBER.fullmatch(value) else None


def equal(left: Any, right: Any) -> bool:
    if left is None or right is None:
        return False
    if isinstance(left, str) and isinstance(right, str):
        return left.casefold() == right.casefold()  # speech has no capitals
    if isinstance(left, list) or isinstance(right, list):
        lefts, rights = (side if isinstance(side, list) else [side] for side in (left, right))
        return all(_within(item, rights) for item in lefts) and all(_within(item, lefts) for item in rights)
    if isinstance(left, bool) or isinstance(right, bool):
        return TRUTHS.get(str(left).lower()) == TRUTHS.get(str(right).lower())
    return as_number(left) == as_number(right)


def _within(item: Any, whole: Any) -> bool:
    if isinstance(whole, list):
        return any(equal(item, member) for member in whole)
    return str(item).casefold() in str(whole).casefold()


def _measure(value: Any) -> Any:
    """A number that orders a value: days for a date, minutes for a time."""
    if not isinstance(value, str):
        return value
    match kind_of(value):
        case "date":
            return date.fromisoformat(value).toordinal()
        case "time":
            return int(value[:2]) * 60 + int(value[3:])
        case _:
            return as_number(value)


def _ordering(compare: Callable[[Any, Any], Any]) -> Operation:
    kinds: tuple[Kind, ...] = ("number", "date", "time")
    signatures: dict[tuple[Kind, ...], Kind] = {(kind, kind): "yes or no" for kind in kinds}
    return Operation(lambda left, right: compare(_measure(left), _measure(right)), signatures, False)


def _arithmetic(work: Callable[..., Any], count: int = 2) -> Operation:
    number: tuple[Kind, ...] = ("number",)
    # Rounded, so that 0.1 + 0.2 == 0.3, as it does for money.
    return Operation(lambda *values: round(work(*map(_measure, values)), 9), {number * count: "number"})


def _extreme(pick: Callable[..., Any]) -> Operation:
    """Of two numbers, or of a list such as `people.age`."""
    signatures: dict[tuple[Kind, ...], Kind] = {("number", "number"): "number", ("list",): "number"}
    return Operation(lambda *values: pick(map(_measure, values if values[1:] else values[0])), signatures)


def _add(left: Any, right: Any, sign: int = 1) -> Any:
    if kind_of(right) == "date" and kind_of(left) != "date":
        left, right = right, left
    if kind_of(left) == "date" and kind_of(right) != "date":
        return (date.fromisoformat(left) + timedelta(days=sign * _measure(right))).isoformat()
    return round(_measure(left) + sign * _measure(right), 9)


def _age(today: str, born: str) -> int:
    return int(today[:4]) - int(born[:4]) - (today[5:] < born[5:])


def as_text(value: Any) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _matches(text: Any, pattern: str) -> bool:
    try:
        return bool(regex.search(pattern, as_text(text), timeout=MATCH_SECONDS))
    except TimeoutError:
        return False


_ANY_TWO: dict[tuple[Kind, ...], Kind] = {("anything", "anything"): "yes or no"}
_MEMBER: dict[tuple[Kind, ...], Kind] = {("anything", "list"): "yes or no", ("text", "text"): "yes or no"}
_SUMS: dict[tuple[Kind, ...], Kind] = {("number", "number"): "number", ("date", "number"): "date"}
_LENGTH = Operation(len, {("list",): "number", ("text",): "number"}, 0)

OPERATIONS = {
    "==": Operation(equal, _ANY_TWO, False),
    "!=": Operation(lambda left, right: not equal(left, right), _ANY_TWO, True),
    "in": Operation(_within, _MEMBER, False),
    "not in": Operation(lambda item, whole: not _within(item, whole), _MEMBER, True),
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "not": Operation(lambda value: not value, {("anything",): "yes or no"}, True),
    "+": Operation(_add, _SUMS | {("number", "date"): "date"}),
    "-": Operation(
        lambda left, right: _add(left, right, -1),
        _SUMS | {("date", "date"): "number", ("time", "time"): "number"},
    ),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(operator.truediv),
    "%": _arithmetic(math.fmod),
    "abs": _arithmetic(abs, 1),
    "int": _arithmetic(math.trunc, 1),
    "round": _arithmetic(lambda number: math.floor(number + 0.5), 1),
    "min": _extreme(min),
    "max": _extreme(max),
    "number": Operation(as_number, {("text",): "number", ("number",): "number"}),
    "text": Operation(as_text, {("anything",): "text"}),
    "len": _LENGTH,
    "count": _LENGTH,
    "matches": Operation(_matches, {("anything", "text"): "yes or no"}, False),
    "weekday": Operation(lambda day: WEEKDAYS[date.fromisoformat(day).weekday()], {("date",): "text"}),
    "month": Operation(lambda day: int(day[5:7]), {("date",): "number"}),
    "year": Operation(lambda day: int(day[:4]), {("date",): "number"}),
    "today": Operation(str, {(): "date"}),
    "now": Operation(str, {(): "time"}),
    "is_open": Operation(bool, {(): "yes or no"}, False),
    "age": Operation(_age, {("date",): "number"}),
    "sum": Operation(lambda values: round(sum(map(_measure, values)), 9), {("list",): "number"}, 0),
}
# These are given a reading of the clock before their own arguments. No field can have such a name.
CLOCKED = {"today": "today()", "age": "today()", "now": "now()", "is_open": "is_open()"}
