"""Looks for fields that nobody is asked, and fields that no answer satisfies, by trying answers."""

import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import combinations, pairwise, product
from random import Random
from typing import Any, NamedTuple

from console.authoring.check.finding import Finding
from voiceform.fields import Context, Field, Value
from voiceform.forms import Form
from voiceform.forms.conditions import Condition, kind_held
from voiceform.forms.conditions.operations import kind_of
from voiceform.forms.conditions.syntax import COMPARISONS, Apply, Constant, FieldName, Node, walk

MAX_TRIES = 5_000  # for one condition; with more to try than this, nothing is claimed
MAX_COMBINED = 8  # options of which every combination is tried


class _Candidates(NamedTuple):
    """Values that a field accepts."""

    values: list[Value]
    is_all: bool  # it accepts no others
    spans: bool  # there is one in every stretch between the constants that it is compared with


def logic_findings(form: Form, now: datetime) -> Iterator[Finding]:
    search = _Search(form, form.context(form.languages[0], now))
    ended: Field | None = None
    for index, field in enumerate(form.fields):
        if ended:
            fix = "Give that note an ask_if, or move it."
            yield Finding(
                ("fields", index), f'Nothing from here on is asked: "{ended.name}" ends the form. {fix}'
            )
            return
        if field.ask_if and search.is_never_asked(field):
            cause = f'"{field.name}" is never asked: no answers make its ask_if true.'
            yield Finding(("fields", index, "ask_if"), f"{cause} Correct the condition, or remove the field.")
        elif field.takes_answer:
            yield from search.unanswerable(field, index)
        ended = field if field.leads_to == "end" and not field.ask_if else None


class _Search:
    def __init__(self, form: Form, context: Context) -> None:
        self.fields, self.context = form.by_name, context
        self.today = context.now.date()
        self.ask_ifs = {field.name: Condition(field.ask_if) for field in form.fields if field.ask_if}
        self.valid_ifs = {field.name: Condition(field.valid_if) for field in form.fields if field.valid_if}
        self.never_asked: set[str] = set()
        self.constants: dict[str, set[Any]] = {name: set() for name in self.fields}
        for condition in (*self.ask_ifs.values(), *self.valid_ifs.values()):
            constants = {node.value for node in walk(condition.tree) if isinstance(node, Constant)}
            for name in condition.names:
                self.constants[name] |= constants
        self.found: dict[str, _Candidates] = {}

    def candidates(self, name: str) -> _Candidates:
        if name not in self.found:
            self.found[name] = _candidates(self.fields[name], self.constants[name], self.context)
        return self.found[name]

    def is_never_asked(self, field: Field) -> bool:
        own = self.ask_ifs[field.name]
        parents = [self.ask_ifs[name] for name in own.names if name in self.ask_ifs]
        if self.none_meets(own, []) or (parents and self.none_meets(own, parents)):
            self.never_asked.add(field.name)
        return field.name in self.never_asked

    def none_meets(self, own: Condition, parents: Sequence[Condition]) -> bool:
        names = list(dict.fromkeys(name for condition in (own, *parents) for name in condition.names))
        choices = [[*([] if n in self.never_asked else self.candidates(n).values), None] for n in names]
        if math.prod(map(len, choices)) > MAX_TRIES or not all(map(self.is_covered, (own, *parents))):
            return False
        for chosen in product(*choices):
            values = {name: value for name, value in zip(names, chosen, strict=True) if value is not None}
            if own.is_met(values) and (not parents or self.could_be_given(own.names, values)):
                return False
        return True

    def could_be_given(self, names: Sequence[str], values: Mapping[str, Value]) -> bool:
        return all(self.ask_ifs[n].is_met(values) for n in names if n in values and n in self.ask_ifs)

    def is_covered(self, condition: Condition) -> bool:
        """Whether the candidates bring out all that this condition can do."""
        loose = {name for name in condition.names if not self.candidates(name).is_all}
        return all(self.candidates(name).spans for name in loose) and not loose & _entangled(condition.tree)

    def unanswerable(self, field: Field, index: int) -> Iterator[Finding]:
        own = self.candidates(field.name)
        if not own.values:
            cause = f'No answer to "{field.name}" is valid.' if own.spans else _unsure(field)
            yield Finding(("fields", index), f"{cause} Widen its limits.", own.spans or own.is_all)
            return
        valid_if = self.valid_ifs.get(field.name)
        if valid_if is None:
            return
        place = ("fields", index, "valid_if")
        if field.name not in valid_if.names:
            cause = f'valid_if does not mention "{field.name}", so no other answer to it could help.'
            yield Finding(place, f"{cause} Move it to the field that it tests, or use ask_if.")
        # Other fields are left unanswered, so what is broken here is broken whatever they hold.
        if all(
            valid_if.is_broken({field.name: value, "today()": self.today.isoformat()}) for value in own.values
        ):
            is_certain = own.is_all or (own.spans and field.name not in _entangled(valid_if.tree))
            cause = f'No answer to "{field.name}" satisfies its valid_if.' if is_certain else _unsure(field)
            if is_certain or own.spans:
                yield Finding(place, f"{cause} Correct the condition, or widen the limits.", is_certain)


def _unsure(field: Field) -> str:
    return f'None of the answers that were tried is valid for "{field.name}".'


def _entangled(node: Node) -> set[str]:
    """The names that are used in any other way than being compared with constants."""
    if not isinstance(node, Apply):
        return set()
    names = {inner.name for inner in walk(node) if isinstance(inner, FieldName)}
    if node.operation in ("and", "or", "not", "answered"):
        return set().union(*map(_entangled, node.arguments))
    parts = [inner for argument in node.arguments for inner in walk(argument)]
    others = [
        part for part in parts if not isinstance(part, Constant) and getattr(part, "operation", "") != "[]"
    ]
    return set() if node.operation in COMPARISONS and len(others) == 1 else names


def _candidates(field: Field, constants: set[Any], context: Context) -> _Candidates:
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
        # A value that does not survive its own field's writing and reading, such as 2.5 guests, is no answer.
        values = [v for v in _around(marks) if field.parse(field.unparse(v), context) == v]
        spans = True
    return _Candidates([value for value in values if not field.problem(value, context)], is_all, spans)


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
