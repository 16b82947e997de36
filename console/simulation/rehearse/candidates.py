"""Values that a respondent might truly hold for a field, including those on which its conditions turn."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import chain
from random import Random

from voiceform.fields import Context, Field, Value, distinct
from voiceform.fields.pattern import Matcher, checked
from voiceform.forms import Form
from voiceform.forms.conditions import Condition
from voiceform.forms.conditions.syntax import Constant, walk

_SAMPLES = 10
_LONGEST_MATCH = 40
_AN_ADDRESS = "ada@example.com"  # the commonest pattern, and one that random characters seldom fit
_IS_A_PATTERN = re.compile(r"[\\^$\[{|]")  # of a `matches`, rather than a text to compare with
_DAYS_AWAY = (0, 30, -30, 400, -400, -7_000, -15_000, -26_000)  # the last three are birthdays


class Candidates:
    def __init__(self, form: Form, context: Context, random: Random) -> None:
        self._form, self._context, self._random = form, context, random
        self._constants: dict[str, list[Value]] = defaultdict(list)
        self._related: dict[str, tuple[str, ...]] = {}
        for quota in form.quotas:
            self._note_constants(Condition(quota.when), [])
        for field in reversed(form.every_field):  # so that a calculation has its marks before its parts do
            for key, source in field.expressions().items():
                condition = Condition(source)
                self._note_constants(
                    condition, self._constants.get(field.own_name, []) if key == "value" else []
                )
                if key == "valid_if":
                    self._related[field.own_name] = condition.names
        self._at_boundaries: dict[str, list[Value]] = {}

    def usual(self, field: Field, values: Mapping[str, Value]) -> Iterator[Value]:
        """Those that are valid beside the other `values`, the most ordinary first."""
        others = [values[name] for name in self._related.get(field.own_name, ()) if name in values]
        numbers = [other for other in others if isinstance(other, int | float)]
        for value in chain(
            self._samples(field), self._near(field, [*others, sum(numbers)]), self.at_boundaries(field)
        ):
            if self.is_valid(field, value, values):
                yield value

    def at_boundaries(self, field: Field) -> list[Value]:
        """Valid values on either side of whatever the field is compared with."""
        if field.name not in self._at_boundaries or field.options_source:
            today = self._context.now.date()
            marks = [
                *self._constants.get(field.own_name, ()),
                *(str(today + timedelta(days)) for days in _DAYS_AWAY),
            ]
            menu = [item.value for item in field.menu(self._context.locale)]
            found: list[Value]
            if field.takes_several:
                named = [str(value) for value in menu if value in marks]
                found = [
                    *([str(value)] for value in menu),
                    *([named] if named else []),
                    *self._samples(field),
                ]
            else:
                found = menu or [*self._samples(field), *self._near(field, marks)]
            self._at_boundaries[field.name] = [
                value for value in distinct(found) if self.is_valid(field, value, {})
            ]
        return self._at_boundaries[field.name]

    def decides_a_branch(self, field: Field) -> bool:
        return bool(self._constants.get(field.own_name))

    def is_valid(self, field: Field, value: Value, values: Mapping[str, Value]) -> bool:
        return self._form.problem(field, value, {**values, field.name: value}, self._context) is None

    def _note_constants(self, condition: Condition, more: list[Value]) -> None:
        constants = [node.value for node in walk(condition.tree) if isinstance(node, Constant)]
        for name in condition.names:
            self._constants[name.rpartition(".")[2]] += [*constants, *more]

    def _samples(self, field: Field) -> Iterator[Value]:
        return (field.sample(self._random, self._context) for _ in range(_SAMPLES))

    def _near(self, field: Field, marks: list[Value]) -> Iterator[Value]:
        """Each field reads the marks of its own kind, and makes nothing of the rest."""
        if field.takes_any_words:
            for text in (
                mark for mark in self._constants.get(field.own_name, ()) if isinstance(mark, str) and mark
            ):
                yield self._matching(text) if _IS_A_PATTERN.search(text) else text
        elif not field.menu(self._context.locale):
            parsed = (field.parse(text, self._context) for mark in marks for text in _neighbours(mark))
            yield from (value for value in parsed if value is not None)

    def _matching(self, pattern: str) -> str:
        with suppress(ValueError):
            matcher = Matcher(checked(pattern))
            if matcher.matches(_AN_ADDRESS):
                return _AN_ADDRESS
            return matcher.sample(self._random, 1, _LONGEST_MATCH) or pattern
        return pattern


def _neighbours(mark: Value) -> list[str]:
    if isinstance(mark, int | float):
        return [f"{mark + step:.6f}".rstrip("0").rstrip(".") for step in (0, 1, -1, 0.5, -0.5)]
    with suppress(ValueError, OverflowError):
        return [str(date.fromisoformat(str(mark)) + timedelta(step)) for step in (0, 1, -1, 2, 3, 4, 5)]
    with suppress(ValueError):
        time = datetime.strptime(str(mark), "%H:%M")
        return [f"{time + timedelta(minutes=step):%H:%M}" for step in (0, 15, -15, 1, -1)]
    return [str(mark)]
