"""A condition, compiled once into closures.

For `ask_if` an unanswered field is nothing: it equals nothing, and is neither more nor less than anything.
For `valid_if` it is unknown, and so is whatever depends on it, because the answer may yet come.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any

from voiceform.fields import Value
from voiceform.forms.conditions.operations import DATED, OPERATIONS, Operation
from voiceform.forms.conditions.syntax import Apply, Constant, FieldName, Node, parse, walk

# Takes the answers, and what stands for a missing one.
Compiled = Callable[[Mapping[str, Value], Any], Any]

_UNKNOWN = object()
_TODAY = "today()"  # kept among the answers, under a name that no field can have


class Condition:
    def __init__(self, source: str) -> None:
        self.tree = parse(source)
        self.names = tuple(
            dict.fromkeys(node.name for node in walk(self.tree) if isinstance(node, FieldName))
        )
        self.tests_for_answers = any(
            isinstance(n, Apply) and n.operation == "answered" for n in walk(self.tree)
        )
        self._run = _compile(self.tree)

    def is_met(self, values: Mapping[str, Value]) -> bool:
        return bool(self._run(values, None))

    def is_broken(self, values: Mapping[str, Value], today: date) -> bool:
        """Whether it is false, whatever the unanswered fields turn out to be."""
        return not self._run({**values, _TODAY: today.isoformat()}, _UNKNOWN)


def _compile(node: Node) -> Compiled:
    if isinstance(node, Constant):
        constant = node.value
        return lambda values, missing: constant
    if isinstance(node, FieldName):
        name = node.name
        return lambda values, missing: values.get(name, missing)
    arguments = [_compile(argument) for argument in node.arguments]
    if node.operation in LAZY:
        return partial(LAZY[node.operation], arguments)
    if node.operation in DATED:
        arguments.insert(0, _compile(FieldName(_TODAY)))
    return partial(_apply, OPERATIONS[node.operation], arguments)


def _apply(
    operation: Operation, arguments: Sequence[Compiled], values: Mapping[str, Value], missing: Any
) -> Any:
    given = [argument(values, missing) for argument in arguments]
    if _UNKNOWN in given:
        return _UNKNOWN
    if None in given:
        return operation.of_nothing
    try:
        return operation.run(*given)
    except (ArithmeticError, TypeError, ValueError):  # dividing by zero, or a text that is no number
        return operation.of_nothing


def _settle(decisive: bool, arguments: Sequence[Compiled], values: Mapping[str, Value], missing: Any) -> Any:
    """`or` is settled by one true part, and `and` by one false part."""
    result: Any = not decisive
    for argument in arguments:
        value = argument(values, missing)
        if value is _UNKNOWN:
            result = _UNKNOWN
        elif bool(value) is decisive:
            return decisive
    return result


def _list(arguments: Sequence[Compiled], values: Mapping[str, Value], missing: Any) -> Any:
    items = [argument(values, missing) for argument in arguments]
    return _UNKNOWN if _UNKNOWN in items else items


def _answered(arguments: Sequence[Compiled], values: Mapping[str, Value], missing: Any) -> bool:
    return arguments[0](values, None) not in (None, "", [])


def _if(arguments: Sequence[Compiled], values: Mapping[str, Value], missing: Any) -> Any:
    test = arguments[0](values, missing)
    if test is _UNKNOWN:
        return _UNKNOWN
    chosen = 1 if test else 2
    return arguments[chosen](values, missing) if chosen < len(arguments) else missing


# These decide for themselves which arguments to look at, and what an unanswered one means.
LAZY: dict[str, Callable[..., Any]] = {
    "and": partial(_settle, False),
    "or": partial(_settle, True),
    "[]": _list,
    "answered": _answered,
    "if": _if,
}
