"""Translates an XLSForm expression into a condition that means the same."""

import operator
import re
from collections.abc import Callable, Mapping

from console.authoring.xlsform.functions import FUNCTIONS, NOW, OVER_ENTRIES, TODAY
from console.authoring.xlsform.terms import (
    FALSE,
    Term,
    answered,
    as_quantity,
    as_test,
    binary,
    constant,
    joined,
    listed,
    negated,
)
from console.authoring.xlsform.workbook import Unsupported
from voiceform.forms.conditions import ConditionError
from voiceform.forms.conditions.operations import Kind, as_number, as_text
from voiceform.forms.conditions.syntax import COMPARISONS, Constant, FieldName, Node, parse

POSITION = "position(..)"  # looked up like a name

_NAME = r"[^\W\d][\w.:-]*"
_TOKEN = re.compile(
    rf"""(?P<kept>"[^"]*"|'[^']*'|[0-9]*\.?[0-9]+|\b(?:and|or)\b(?![\w.-]))
       | (?P<sign>\b(?:div|mod)\b(?![\w.-]))
       | \$\{{(?P<reference>[^{{}}]*)\}}
       | (?:current\(\)/)?(?:(?:\.\./)+|/)(?:{_NAME}/)*(?P<path>{_NAME})
       | (?P<own>(?:current\(\)/)?\.(?!\.))
       | (?P<position>position\s*\(\s*\.\.(?:/\.\.)*\s*\))
       | (?P<function>{_NAME})\s*\(
       | (?P<word>{_NAME})
       | (?P<foreign>[\[/|@])""",
    re.VERBOSE,
)
_WHOLE_MINUTE = re.compile(r"([0-9]{2}:[0-9]{2}):00(?:\.0+)?")
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Translator:
    """Translates the expressions of one row."""

    def __init__(self, own_name: str, look_up: Callable[[str], Term], note: Callable[[str], None]) -> None:
        self.own_name, self.look_up, self.note = own_name, look_up, note

    def test(self, source: str, column: Callable[[str], Term] | None = None) -> Term:
        return as_test(self.term(source, column))

    def term(self, source: str, column: Callable[[str], Term] | None = None) -> Term:
        """`column` gives the meaning of a bare word, which only a choice filter has."""
        # XPath's grammar is the conditions' own, once its names are swapped for plain ones.
        names: dict[str, Term] = {}
        functions: dict[str, str] = {}

        def swap(token: re.Match[str]) -> str:
            plain = f"_{token.start()}"
            if token["function"]:
                if token["function"] not in FUNCTIONS:
                    raise Unsupported(f"conditions have nothing like {token['function']}()")
                functions[plain] = token["function"]
                return f" {plain}("
            if token["kept"] or token["sign"]:
                return {"div": " / ", "mod": " % "}.get(token[0], f" {token[0]} ")
            names[plain] = self._named(token, column)
            return f" {plain} "

        try:
            term = self._translated(parse(_TOKEN.sub(swap, source)), names, functions)
        except ConditionError:
            raise Unsupported("it is not an expression that can be read") from None
        _refuse_entries([term])
        if NOW.text in term.text:
            raise Unsupported("now() can only be compared with a date. Use today()")
        return term

    def _named(self, token: re.Match[str], column: Callable[[str], Term] | None) -> Term:
        if token["word"] and column:
            return column(token["word"])
        if token["word"]:
            raise Unsupported(f"{token['word']} is neither ${{a_question}} nor a text in quotes")
        if token["position"]:
            return self.look_up(POSITION)
        if token["foreign"]:
            raise Unsupported("it looks things up by their path")
        return self.look_up(
            self.own_name if token["own"] else (token["reference"] or token["path"] or "").strip()
        )

    def _translated(self, node: Node, names: Mapping[str, Term], functions: Mapping[str, str]) -> Term:
        if isinstance(node, Constant):
            if time := _WHOLE_MINUTE.fullmatch(str(node.value)):
                return constant(time[1])
            return constant(node.value)
        if isinstance(node, FieldName):
            return names[node.name]
        given = [self._translated(argument, names, functions) for argument in node.arguments]
        if functions.get(node.operation) not in OVER_ENTRIES:
            _refuse_entries(given)
        if node.operation in functions:
            name = functions[node.operation]
            try:
                return FUNCTIONS[name](self, *given)
            except TypeError:
                raise Unsupported(f"{name}() cannot take {len(given)} arguments here") from None
        if node.operation in ("and", "or"):
            return joined(node.operation, map(as_test, given))
        if node.operation in ("==", "!="):
            same = self.equality(*given)
            return same if node.operation == "==" else negated(same)
        if len(given) != 2 or node.operation == "[]":
            raise Unsupported("it is not an expression that can be read")
        return _calculated(as_quantity(given[0]), node.operation, as_quantity(given[1]))

    def equality(self, left: Term, right: Term) -> Term:
        if left.constant is not None:
            left, right = right, left
        value = right.constant
        if left.constant is not None:
            return constant(_same(left.constant, value))
        if value == "":
            return negated(answered(left))
        if value is not None and left.options:
            if (option := self.option(left, value)) is None:
                return FALSE
            return binary(left, "==", listed([option]) if left.kind == "list" else constant(option))
        if value is not None and left.kind == "yes or no":
            return left if as_text(value).lower() in ("1", "true") else negated(left)
        if "number" in (left.kind, right.kind):
            left, right = as_quantity(left), as_quantity(right)
        return binary(left, "==", right)

    def option(self, field: Term, value: bool | float | str) -> str | None:
        option = next((option for option in field.options if _same(option, value)), None)
        if option is None:
            self.note(f'{field.text} has no option "{as_text(value)}", so that test is never true, as before')
        return option


def _refuse_entries(given: list[Term]) -> None:
    if entries := next((term for term in given if term.is_of_entries), None):
        raise Unsupported(f"{entries.text} has many entries, which only count, sum, min and max can take")


def _same(left: object, right: object) -> bool:
    if isinstance(left, str) and isinstance(right, str):
        return left == right
    return as_number(left) == as_number(right)


def _calculated(left: Term, sign: str, right: Term) -> Term:
    # A date is its midnight, which has passed.
    if right == NOW and left.kind == "date" and sign in _ORDERINGS:
        return binary(left, "<=" if "<" in sign else ">", TODAY)
    if sign in COMPARISONS:
        if isinstance(left.constant, float) and isinstance(right.constant, float):
            return constant(_ORDERINGS[sign](left.constant, right.constant))
        return binary(left, sign, right)
    kind: Kind = "date" if [left.kind, right.kind].count("date") == 1 else "number"
    return binary(left, sign, right, kind)
