"""Finds, when a form is loaded, the conditions that cannot mean what the owner meant."""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from random import Random
from typing import NamedTuple

from voiceform.fields import CalculatedField, Context, Field, RepeatField, Value
from voiceform.fields.pattern import checked
from voiceform.fields.strings import StringField
from voiceform.forms.conditions.condition import LAZY
from voiceform.forms.conditions.operations import (
    CLOCKED,
    OPERATIONS,
    WEEKDAYS,
    Kind,
    as_number,
    equal,
    kind_of,
)
from voiceform.forms.conditions.syntax import TRUTHS, Apply, ConditionError, Constant, FieldName, Node, parse
from voiceform.forms.problems import some_of
from voiceform.language import locale_for
from voiceform.owner_files import did_you_mean

_MOST_PROBLEMS = 5  # in one condition
_FUNCTIONS = sorted(
    {name for name in (*OPERATIONS, *LAZY) if name.isidentifier()} - {"and", "or", "not", "in"}
)
_EXAMPLES: dict[Kind, str] = {
    "number": "a number without quotes",
    "text": "a text in quotes",
    "date": "a date such as 2027-03-05",
    "time": "a time such as 18:30",
    "yes or no": "yes or no",
}


class _Shape(NamedTuple):
    """What is known of a value before there are answers."""

    kind: Kind
    called: str
    options: tuple[Value, ...] = ()  # all that it can be, or hold
    constant: Value | None = None
    items: tuple["_Shape", ...] = ()

    def fits(self, kind: Kind) -> bool:
        if kind == self.kind or "anything" in (kind, self.kind):
            return True
        if kind == "text" and isinstance(self.constant, str):  # though it looks like a date or a time
            return True
        if self.kind != "text" or not self.options:
            return False
        kinds = {"number" if as_number(option) is not None else kind_of(option) for option in self.options}
        return kind in kinds


class Nameable(NamedTuple):
    """Something that an expression can name. A field of a repeat group is named like `people.age`."""

    position: int
    field: Field | None  # None where it has errors of its own


class ConditionChecker:
    def __init__(self, names: Mapping[str, Nameable], *, has_hours: bool) -> None:
        self.names, self.has_hours = names, has_hours
        self.shapes: dict[str, _Shape] = {}
        self.asked_at: int | None = None
        self.group: str | None = None
        self.key = ""
        self.problems: list[str] = []

    def check(self, source: str, key: str, owner: str | None = None) -> list[str]:
        """What is wrong with this setting of the field `owner`. Only a valid_if may look ahead."""
        self.asked_at = self.names[owner].position if owner and key != "valid_if" else None
        self.group, self.problems = owner.rpartition(".")[0] if owner else None, []
        self.key = key
        try:
            shape = self.shape(parse(source))
            if key == "value" and owner:
                self.shapes[owner] = _Shape(shape.kind, owner)
            elif key != "count":
                self.truth(shape)
            elif not shape.fits("number"):
                self.refuse(f"{shape.called} is not a number. Give one, or the name of an integer field.")
        except ConditionError as error:
            self.problems.append(str(error))
        return self.problems

    def refuse(self, problem: str) -> _Shape:
        if len(self.problems) == _MOST_PROBLEMS:
            raise ConditionError(problem)
        self.problems.append(problem)
        return _Shape("anything", "this")

    def truth(self, shape: _Shape) -> None:
        if shape.constant is not None and shape.kind != "yes or no":
            self.refuse(
                f'{shape.called} is not a test. Compare it with a field, or use: field in ["a", "b"].'
            )
        elif shape.kind == "text" and any(str(option).lower() in TRUTHS for option in shape.options):
            self.refuse(f'{shape.called} alone is true of any answer, even "No". Compare it with an option.')

    def shape(self, node: Node) -> _Shape:
        if isinstance(node, Constant):
            return self.constant(node.value)
        if isinstance(node, FieldName):
            return self.name(node.name)
        given = [self.shape(argument) for argument in node.arguments]
        if node.operation in LAZY:
            return self.lazy(node, given)
        if node.operation not in OPERATIONS:
            fix = did_you_mean(node.operation, _FUNCTIONS, f"The functions are {some_of(_FUNCTIONS, 30)}.")
            return self.refuse(f"There is no function {node.operation}(). {fix}")
        if node.operation == "is_open" and not self.has_hours:
            return self.refuse('is_open() needs the form\'s "hours", such as {mon-fri: "09:00-17:00"}.')
        self.operands(node.operation, given)
        return self.result(node.operation, given)

    def constant(self, value: bool | float | str) -> _Shape:
        called = f'"{value[:60]}"' if isinstance(value, str) else f"{value:g}"
        if isinstance(value, str) and kind_of(value) == "date":
            try:
                date.fromisoformat(value)
            except ValueError:
                return self.refuse(f"{called} is not a date. Write the year, the month and the day.")
        return _Shape(
            kind_of(value), str(value).lower() if isinstance(value, bool) else called, constant=value
        )

    def name(self, written: str) -> _Shape:
        name = f"{self.group}.{written}" if f"{self.group}.{written}" in self.names else written
        if name == "index" and self.group:
            return _Shape("number", name)
        if name not in self.names:
            if inner := next((key for key in self.names if key.endswith(f".{name}")), None):
                return self.refuse(f'"{name}" has a value in each entry. Write {inner}, as in sum({inner}).')
            otherwise = f'If it is a value, put it in quotes: "{name[:60]}".'
            fix = f"Write {name}()." if name in CLOCKED else did_you_mean(name, self.names, otherwise)
            return self.refuse(f'There is no field "{name[:60]}". {fix}')
        position, field = self.names[name]
        if too_soon := self.too_soon(written, position, field):
            return self.refuse(f'"{written}" {too_soon}')
        if field and not field.holds_a_value:
            return self.refuse(f'"{name}" is a note, so it has no answer. Use the note\'s own condition.')
        if "." in written:
            return _Shape("list", name)
        if name not in self.shapes:
            shape = self.shapes[name] = _shape_of(field) if field else _Shape("anything", name)
            if len({str(option).casefold() for option in shape.options}) < len(shape.options):
                self.refuse(
                    f'Conditions ignore case, and options of "{name}" differ only in that. Rename one.'
                )
        return self.shapes[name]

    def too_soon(self, written: str, position: int, field: Field | None) -> str | None:
        if self.asked_at is None:
            return None
        if position == self.asked_at and self.key in ("value", "count", "send"):
            return "cannot use itself. Name the fields above it."
        if position == self.asked_at:
            return "has no answer before it is asked. Did you mean valid_if?"
        if written.partition(".")[0] == self.group:
            return "is not whole until the group is over. Use it below the group."
        if position > self.asked_at and isinstance(field, CalculatedField):
            return "is worked out later. Move it above this field: calculations cannot go round in a circle."
        if position > self.asked_at:
            return "is asked later, so it has no answer yet. Move it above this field."
        return None

    def lazy(self, node: Apply, given: list[_Shape]) -> _Shape:
        if node.operation == "[]":
            return _Shape("list", "the list", items=tuple(given))
        if node.operation == "if":
            if len(given) not in (2, 3):
                return self.refuse("Write if(test, value when true, value when false).")
            self.truth(given[0])
            return _Shape(given[1].kind if given[1].kind == given[-1].kind else "anything", "if()")
        if node.operation != "answered":
            for part in given:
                self.truth(part)
        elif len(given) != 1:
            return self.refuse("Write answered(field).")
        return _Shape("yes or no", "the test")

    def operands(self, operation: str, given: list[_Shape]) -> None:
        match operation, given:
            case "not", [part]:
                self.truth(part)
            case "==" | "!=", [left, right]:
                self.comparable(left, right)
            case "in" | "not in", [item, whole] if whole.kind == "list":
                for member in whole.items or [whole._replace(kind="text" if whole.options else "anything")]:
                    self.comparable(item, member)
            case "in" | "not in", [item, whole] if item.options or whole.options:
                self.comparable(item, whole)
            case "matches", [_, pattern]:
                self.pattern(pattern.constant)

    def comparable(self, left: _Shape, right: _Shape) -> None:
        if left.constant is not None or left.items:
            left, right = right, left
        if left.kind == "list" and not right.items and right.kind not in ("list", "anything"):
            self.refuse(f"{left.called} can hold several options. Write: {right.called} in {left.called}.")
        elif right.items and left.kind not in ("list", "anything"):
            self.refuse(f'{left.called} is one value. Use "in" to look for it in a list.')
        elif right.constant == "":
            self.refuse(f"An answer is never empty. Write answered({left.called}).")
        elif left.options and (right.constant is not None or right.items):
            for value in right.items or [right]:
                self.option(left, value)
        elif left.kind == "yes or no" and str(right.constant).lower() in TRUTHS:
            return
        elif not (left.fits(right.kind) or right.fits(left.kind)):
            fix = _EXAMPLES.get(left.kind, "a list")
            self.refuse(f"{left.called} can never equal {right.called}. Compare it with {fix}.")

    def option(self, field: _Shape, value: _Shape) -> None:
        if value.constant is None or value.constant in field.options:
            return
        if not any(equal(value.constant, option) for option in field.options):
            options = [str(option) for option in field.options]
            fix = did_you_mean(str(value.constant), options, f"Its values are {some_of(options)}.")
            self.refuse(f"{field.called} has no option {value.called}. {fix}")

    def pattern(self, pattern: Value | None) -> None:
        if not isinstance(pattern, str):
            self.refuse("Write the pattern in quotes: matches(field, '^[0-9]+$').")
            return
        try:
            checked(pattern)
        except ValueError as error:
            self.refuse(f"In matches(), {error}.")

    def result(self, operation: str, given: list[_Shape]) -> _Shape:
        signatures = OPERATIONS[operation].signatures
        called = f"{operation}()" if operation in _FUNCTIONS else f'"{operation}"'
        results = {
            result
            for kinds, result in signatures.items()
            if len(kinds) == len(given) and all(map(_Shape.fits, given, kinds))
        }
        if not results:
            takes = " or ".join(f"({', '.join(kinds)})" for kinds in signatures)
            got = " and ".join(f"{shape.called} ({shape.kind})" for shape in given[:3]) or "nothing"
            return self.refuse(f"{called} cannot take {got}. It takes {takes}.")
        kind = results.pop() if len(results) == 1 else "anything"
        return _Shape(kind, called, WEEKDAYS if operation == "weekday" else ())


def kind_held(field: Field) -> Kind:
    """Fields show what they hold through their menus and samples, so a new type needs no entry here."""
    if not field.takes_answer:
        return "list" if isinstance(field, RepeatField) else "anything"
    if field.options_source:
        return "list" if field.takes_several else "anything"
    if isinstance(field, StringField):
        return "text"  # even where its pattern looks like a date
    if menu := field.menu(locale_for("en-US")):
        return "list" if field.takes_several else "text" if isinstance(menu[0].value, str) else "yes or no"
    return kind_of(field.sample(Random(0), Context(locale_for("en-US"), datetime(2030, 1, 1, tzinfo=UTC))))


def _shape_of(field: Field) -> _Shape:
    options = tuple(item.value for item in field.menu(locale_for("en-US")) if isinstance(item.value, str))
    return _Shape(kind_held(field), field.name, () if field.options_source else options)
