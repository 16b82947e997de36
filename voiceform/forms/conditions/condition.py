"""A condition, and what it comes to for a set of answers.

For `ask_if` an unanswered field is nothing: it equals nothing, and is neither more nor less than anything.
For `valid_if` it is unknown, and so is whatever depends on it, because the answer may yet come.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from voiceform.fields import Value
from voiceform.forms.conditions.operations import CLOCKED, OPERATIONS
from voiceform.forms.conditions.syntax import Apply, Constant, FieldName, Node, parse, walk

# These decide for themselves which arguments to look at, and what an unanswered one means.
LAZY = ("and", "or", "[]", "answered", "if")

LARGEST = 10**15  # beyond it a number loses digits, and calculations that multiply could grow without end

_UNKNOWN = object()


class Condition:
    def __init__(self, source: str) -> None:
        self.tree = parse(source)
        nodes = list(walk(self.tree))
        self.names = tuple(dict.fromkeys(node.name for node in nodes if isinstance(node, FieldName)))
        self.reads_clock = any(isinstance(node, Apply) and node.operation in CLOCKED for node in nodes)
        self.passed_on = self.tree.name if isinstance(self.tree, FieldName) else None  # if it is only a name

    def is_met(self, values: Mapping[str, Value]) -> bool:
        return bool(_value(self.tree, values, None))

    def value(self, values: Mapping[str, Value]) -> Value | None:
        value: Value | None = _value(self.tree, values, None)
        if isinstance(value, list):
            return None if any(isinstance(each, list | None) for each in value) else value
        if isinstance(value, int | float) and not abs(value) <= LARGEST:
            return None
        return int(value) if isinstance(value, float) and value.is_integer() else value

    def is_unknown(self, values: Mapping[str, Value]) -> bool:
        """Whether an unanswered field could still decide it either way."""
        return _value(self.tree, values, _UNKNOWN) is _UNKNOWN

    def is_broken(self, values: Mapping[str, Value]) -> bool:
        """Whether it is false, whatever the unanswered fields turn out to be."""
        return not _value(self.tree, values, _UNKNOWN)


def _value(node: Node, values: Mapping[str, Value], missing: Any) -> Any:
    """`missing` stands for an unanswered field."""
    if isinstance(node, Constant):
        return node.value
    if isinstance(node, FieldName):
        return values.get(node.name, missing)
    name, arguments = node.operation, node.arguments
    if name == "answered":
        return _value(arguments[0], values, None) not in (None, "", [])
    if name == "if":
        if (test := _value(arguments[0], values, missing)) is _UNKNOWN:
            return _UNKNOWN
        chosen = 1 if test else 2
        return _value(arguments[chosen], values, missing) if chosen < len(arguments) else missing
    given = (_value(argument, values, missing) for argument in arguments)
    if name in ("and", "or"):
        return _settle(given, decisive=name == "or")
    return _apply(name, [values.get(CLOCKED[name], missing), *given] if name in CLOCKED else list(given))


def _apply(name: str, given: list[Any]) -> Any:
    if _UNKNOWN in given:
        return _UNKNOWN
    if name == "[]":
        return given
    operation = OPERATIONS[name]
    try:
        return operation.of_nothing if None in given else operation.run(*given)
    except (ArithmeticError, TypeError, ValueError):  # dividing by zero, or a text that is no number
        return operation.of_nothing


def _settle(parts: Iterable[Any], *, decisive: bool) -> Any:
    """`or` is settled by one true part, and `and` by one false part."""
    result: Any = not decisive
    for part in parts:
        if part is _UNKNOWN:
            result = _UNKNOWN
        elif bool(part) is decisive:
            return decisive
    return result
