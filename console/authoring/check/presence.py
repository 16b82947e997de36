"""Works out whether a value is sure to be there at some point of a form, and if not, why."""

from collections.abc import Iterator
from functools import lru_cache

from console.authoring.check.places import names_seen, placed_fields
from voiceform.fields import CalculatedField, Field, LookupField, RepeatField
from voiceform.forms import Form
from voiceform.forms.conditions import Condition, syntax
from voiceform.forms.conditions.operations import OPERATIONS
from voiceform.forms.conditions.syntax import Apply, FieldName, Node
from voiceform.forms.placeholders import names_in

START = -1  # the position of what is said before any field
_MOST_DEPTH = 30  # of calculations that read one another

parse = lru_cache(maxsize=4096)(syntax.parse)  # each placeholder goes through the same conditions


class Presence:
    """Positions count the form's fields in the order of asking, those of repeat groups too."""

    def __init__(self, form: Form, group: RepeatField | None) -> None:
        self.form, self.group, self.named = form, group, names_seen(form, group)
        self.order = [each.field for each in placed_fields(form)]
        self._positions = {id(field): at for at, field in enumerate(self.order)}

    def position(self, field: Field) -> int:
        return self._positions.get(id(field), START)

    def is_known(self, name: str) -> bool:
        return self.position(self.named[name]) == START

    def holds(self, condition: str | None) -> set[Node]:
        """The tests that are true wherever this condition is. A bare name stands for having a value."""
        pending = [parse(each) for each in (condition, self.group and self.group.ask_if) if each]
        held: set[Node] = set()
        names: set[str] = set()
        while pending:
            parts = set(_parts(pending.pop()))
            held |= set(map(_true, parts))
            for name in set().union(*map(_needed, parts)) - names:
                names.add(name)
                if (field := self.named.get(name)) and field.ask_if:
                    pending.append(parse(field.ask_if))
                if isinstance(field, CalculatedField):
                    pending.append(Apply("answered", (parse(field.value),), 0))
        return held | set(map(FieldName, names))

    def why_missing(self, name: str, at: int, held: set[Node]) -> str | None:
        return self._why(name, at, held, set())

    def _why(self, name: str, at: int, held: set[Node], seen: set[str]) -> str | None:
        field = self.named.get(name)
        if field is None or FieldName(name) in held or name in seen or len(seen) > _MOST_DEPTH:
            return None
        seen.add(name)
        if self.is_known(name):
            return self._why_unknown(field, at, held)
        if self.position(field) >= at:
            return f'"{name}" has no value yet'
        if field.ask_if and not set(map(_true, _parts(parse(field.ask_if)))) <= held:
            return f'"{name}" has an ask_if'
        if isinstance(field, CalculatedField):
            value = parse(field.value)
            if isinstance(value, Apply) and value.operation == "if" and len(value.arguments) == 2:
                return f'"{name}" has no value when its test is false'
            reasons = (self._why(each, at, held, seen) for each in sorted(operands(value)))
            return next(filter(None, reasons), None)
        return why_unanswered(field)

    def _why_unknown(self, known: Field, at: int, held: set[Node]) -> str | None:
        if not known.required:
            return f'"{known.name}" is optional'
        lookup = self.lookup_behind(known.name, at)
        if lookup and FieldName(lookup.name) not in held:
            return f'"{known.name}" may come from the look-up "{lookup.name}", which may fail'
        return None

    def lookup_behind(self, name: str, at: int) -> Field | None:
        """No form says what gives a known value. One that is used before any look-up is the list's."""
        if name in dict(names_in((self.form.title, self.form.greeting))):
            return None
        last = None
        for field in self.order[: max(at, 0)]:
            if name in _used_by(field):
                return last
            last = field if isinstance(field, LookupField) else last
        # One that only the closing uses is `submit_to`'s, and without its reply no closing is said.
        return None if self.form.submit_to and at >= len(self.order) else last


def why_unanswered(field: Field) -> str | None:
    if field.allow:
        return f'"{field.name}" may be declined'
    return None if field.required or not field.takes_answer else f'"{field.name}" may be skipped'


def operands(node: Node) -> set[str]:
    """The names without which this has no value."""
    if isinstance(node, FieldName):
        return {node.name}
    if isinstance(node, Apply) and (known := OPERATIONS.get(node.operation)) and known.of_nothing is None:
        return set().union(*map(operands, node.arguments))
    return set()


def _needed(test: Node) -> set[str]:
    """The names without which this test is false."""
    if not isinstance(test, Apply):
        return operands(test)
    if test.operation in ("and", "or"):
        parts = [_needed(part) for part in test.arguments]
        return set.union(*parts) if test.operation == "and" else set.intersection(*parts)
    is_strict = test.operation in OPERATIONS and OPERATIONS[test.operation].of_nothing is False
    if is_strict or test.operation == "answered":
        return set().union(*map(operands, test.arguments))
    return operands(test)


def _parts(test: Node) -> Iterator[Node]:
    if isinstance(test, Apply) and test.operation == "and":
        for part in test.arguments:
            yield from _parts(part)
    else:
        yield test


def _true(test: Node) -> Node:
    """Tells a name that is true from one that only has a value."""
    return Apply("true", (test,), 0)


def _used_by(field: Field) -> set[str]:
    names = {name for source in field.expressions().values() for name in Condition(source).names}
    return names | {name for name, _ in names_in(field)} | {*getattr(field, "send", ()), field.verify or ""}
