"""The XLSForm functions that conditions can express. Each takes the translator and its own arguments."""

import re
from collections.abc import Callable
from functools import partial, reduce
from typing import Protocol

from console.authoring.xlsform.terms import (
    FALSE,
    TRUE,
    Term,
    answered,
    as_quantity,
    as_test,
    as_words,
    binary,
    call,
    constant,
    joined,
    negated,
)
from console.authoring.xlsform.workbook import Unsupported

TODAY = Term("today()", "date")
NOW = Term("now()", "date")  # ours is a time of day, so whatever use is not translated is refused
_EPOCH = constant("1970-01-01")


class Scope(Protocol):
    note: Callable[[str], None]

    def equality(self, left: Term, right: Term) -> Term: ...

    def option(self, field: Term, value: bool | float | str) -> str | None: ...


def _selected(scope: Scope, chosen: Term, value: Term) -> Term:
    if isinstance(chosen.constant, str):
        return joined("or", (scope.equality(value, constant(word)) for word in chosen.constant.split()))
    if chosen.kind != "list":
        return scope.equality(chosen, value)
    if value.constant is None:
        return binary(value, "in", chosen)
    option = scope.option(chosen, value.constant)
    return FALSE if option is None else binary(constant(option), "in", chosen)


def _count_selected(scope: Scope, chosen: Term) -> Term:
    return call("count", "number", chosen) if chosen.kind == "list" else as_quantity(answered(chosen))


def _length(scope: Scope, text: Term) -> Term:
    return call("len", "number", as_words(text))


def _fixed_text(term: Term) -> str:
    if not isinstance(term.constant, str):
        raise Unsupported(f"{term.text} would have to be a text in quotes")
    return term.constant


def _regex(scope: Scope, text: Term, pattern: Term) -> Term:
    written = _fixed_text(pattern)
    if not (written.startswith("^") and written.endswith("$")):
        scope.note("regex() is taken to match the whole answer, though some XLSForm apps let it match a part")
    whole = f"^(?:{written})$" if "|" in written else f"^{written.removeprefix('^').removesuffix('$')}$"
    return call("matches", "yes or no", as_words(text), constant(whole))


def _has_part(shape: str, scope: Scope, text: Term, part: Term) -> Term:
    pattern = shape.format(re.escape(_fixed_text(part)))
    if text.kind == "list" and shape == "{}":
        holding = (option for option in text.options if re.search(pattern, option))
        return joined("or", (binary(constant(option), "in", text) for option in holding))
    return call("matches", "yes or no", as_words(text), constant(pattern))


def _if(scope: Scope, test: Term, then: Term, otherwise: Term) -> Term:
    test = as_test(test)
    if test.constant is not None:
        return then if test.constant else otherwise
    if then.constant == "":
        test, then, otherwise = negated(test), otherwise, then
    if otherwise.constant == "":
        return call("if", then.kind, test, then)
    if "number" in (then.kind, otherwise.kind) and not any(_is_word(term) for term in (then, otherwise)):
        then, otherwise = as_quantity(then), as_quantity(otherwise)
    return call("if", then.kind if then.kind == otherwise.kind else "anything", test, then, otherwise)


def _is_word(term: Term) -> bool:
    return term.kind in ("text", "anything") and as_quantity(term).constant is None


def _number(scope: Scope, term: Term) -> Term:
    return binary(term, "-", _EPOCH, "number") if term.kind == "date" else as_quantity(term)


def _date(scope: Scope, term: Term) -> Term:
    if term == NOW:
        return TODAY
    return term if term.kind == "date" else binary(_EPOCH, "+", as_quantity(term), "date")


def _part_of_day(scope: Scope, time: Term) -> Term:
    return binary(binary(time, "-", constant("00:00"), "number"), "/", constant(24 * 60.0), "number")


def _round(scope: Scope, term: Term, places: Term = FALSE) -> Term:
    if not places.constant:
        return call("round", "number", as_quantity(term))
    if places.constant not in range(1, 10):
        raise Unsupported("round() takes up to 9 places")
    scale = constant(10 ** float(places.constant))
    return binary(
        call("round", "number", binary(as_quantity(term), "*", scale, "number")), "/", scale, "number"
    )


def _format_date(scope: Scope, day: Term, shape: Term) -> Term:
    function = {"%Y": "year", "%n": "month", "%m": "month"}.get(_fixed_text(shape))
    if function is None:
        raise Unsupported("format-date() can give only the year or the month")
    return call(function, "number", day)


def _of_entries(function: str, scope: Scope, entries: Term) -> Term:
    if not entries.is_of_entries:
        raise Unsupported(f"{function}() can only take a repeat, or one of its questions, from outside it")
    return call(function, "number", entries)


def _extreme(function: str, scope: Scope, *numbers: Term) -> Term:
    if any(number.is_of_entries for number in numbers):
        return _of_entries(function, scope, *numbers)
    return reduce(partial(call, function, "number"), map(as_quantity, numbers))


OVER_ENTRIES = ("count", "sum", "min", "max")
FUNCTIONS: dict[str, Callable[..., Term]] = {
    "true": lambda scope: TRUE,
    "false": lambda scope: FALSE,
    "not": lambda scope, term: negated(as_test(term)),
    "boolean": lambda scope, term: as_test(term),
    "if": _if,
    "coalesce": lambda scope, first, second: _if(scope, answered(first), first, second),
    "selected": _selected,
    "count-selected": _count_selected,
    "string": lambda scope, term: as_words(term),
    "normalize-space": lambda scope, term: as_words(term),
    "string-length": _length,
    "regex": _regex,
    "contains": partial(_has_part, "{}"),
    "starts-with": partial(_has_part, "^{}"),
    "ends-with": partial(_has_part, "{}$"),
    "number": _number,
    "int": lambda scope, term: call("int", "number", _number(scope, term)),
    "abs": lambda scope, term: call("abs", "number", as_quantity(term)),
    "round": _round,
    "count": partial(_of_entries, "count"),
    "sum": partial(_of_entries, "sum"),
    "min": partial(_extreme, "min"),
    "max": partial(_extreme, "max"),
    "today": lambda scope: TODAY,
    "now": lambda scope: NOW,
    "date": _date,
    "decimal-date-time": _number,
    "decimal-time": _part_of_day,
    "format-date": _format_date,
}
