"""A condition's text as a tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

MAX_LENGTH = 50_000
MAX_DEPTH = 100

TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
RESERVED = frozenset({"and", "or", "not", "in", *TRUTHS})
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in")

_NOT, _COMPARE, _NEGATE = 3, 4, 7
_BINDING = {"or": 1, "and": 2, **dict.fromkeys(COMPARISONS, _COMPARE), "+": 5, "-": 5, "*": 6, "/": 6, "%": 6}
_SPELLINGS = {"=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "&&": "and", "||": "or", "!": "not"}
_TOKEN = re.compile(
    r"""(?P<moment>[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}:[0-9]{2})
      | (?P<number>[0-9]*\.?[0-9]+)
      | (?P<text>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)
      | (?P<sign>not\s+in\b|(?:and|or|not|in)\b|[=!<>]=|<>|&&|\|\||[-+*/%<>=!≠≤≥()\[\],])
      | (?P<word>[^\W\d]\w*(?:\.[^\W\d]\w*)?)
      | (?P<stray>\S)""",
    re.VERBOSE | re.IGNORECASE,
)


class ConditionError(ValueError):
    """The message gives the cause and the fix."""


@dataclass(frozen=True, slots=True)
class Constant:
    value: bool | float | str


@dataclass(frozen=True, slots=True)
class FieldName:
    name: str


@dataclass(frozen=True, slots=True)
class Apply:
    """An operator, a function, or "[]" for a list."""

    operation: str
    arguments: tuple["Node", ...]
    depth: int


Node = Constant | FieldName | Apply


class _Lexeme(NamedTuple):
    kind: str
    text: str


_END = _Lexeme("end", "")


def parse(source: str) -> Node:
    if len(source) > MAX_LENGTH:
        raise ConditionError(f"This is longer than the limit of {MAX_LENGTH:,} characters. Shorten it.")
    parser = _Parser(source)
    tree = parser.expression(0)
    if parser.next != _END:
        raise parser.unexpected('Join the parts with "and", "or" or a comparison such as ==.')
    return tree


def walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Apply):
        for argument in node.arguments:
            yield from walk(argument)


def _tokens(source: str) -> Iterator[_Lexeme]:
    for match in _TOKEN.finditer(source):
        kind, text = match.lastgroup or "", match[0]
        if kind == "stray":
            fix = "Close the quote." if text in "\"'“‘" else "Name a field plainly, and put a text in quotes."
            raise ConditionError(f"There is a stray {text} here. {fix}")
        if kind == "sign":
            text = " ".join(text.lower().split())
            text = _SPELLINGS.get(text, text)
        yield _Lexeme(kind, text)


def _apply(operation: str, *arguments: Node) -> Apply:
    depth = 1 + max((node.depth for node in arguments if isinstance(node, Apply)), default=0)
    return Apply(operation, arguments, _within_limit(depth))


def _within_limit(depth: int) -> int:
    if depth > MAX_DEPTH:
        raise ConditionError(f"This is nested deeper than the limit of {MAX_DEPTH} levels. Simplify it.")
    return depth


class _Parser:
    """Precedence climbing."""

    def __init__(self, source: str) -> None:
        self.tokens = _tokens(source)
        self.next = next(self.tokens, _END)
        self.depth = 0

    def take(self) -> _Lexeme:
        taken, self.next = self.next, next(self.tokens, _END)
        return taken

    def skip(self, sign: str) -> bool:
        return self.next == ("sign", sign) and bool(self.take())

    def unexpected(self, fix: str) -> ConditionError:
        cause = (
            "The condition ends too soon." if self.next == _END else f"{self.next.text[:60]} is out of place."
        )
        return ConditionError(f"{cause} {fix}")

    def binding(self) -> int:
        return _BINDING.get(self.next.text, 0) if self.next.kind == "sign" else 0

    def expression(self, floor: int) -> Node:
        self.depth = _within_limit(self.depth + 1)
        left = self.operand()
        while (binding := self.binding()) > floor:
            sign = self.take().text
            operands = [left, self.expression(binding)]
            while sign in ("and", "or") and self.skip(sign):
                operands.append(self.expression(binding))
            left = _apply(sign, *operands)
            if binding == self.binding() == _COMPARE:
                left = _apply("and", left, self.range_end(operands[1]))
        self.depth -= 1
        return left

    def range_end(self, middle: Node) -> Node:
        """The second half of `1 <= guests <= 6`."""
        if isinstance(middle, FieldName):
            end = _apply(self.take().text, middle, self.expression(_COMPARE))
            if self.binding() != _COMPARE:
                return end
        raise self.unexpected('Join two comparisons with "and".')

    def operand(self) -> Node:
        if self.skip("not"):
            return _apply("not", self.expression(_NOT))
        if self.skip("-"):
            negated = self.expression(_NEGATE)
            if isinstance(negated, Constant) and isinstance(negated.value, float):
                return Constant(-negated.value)
            return _apply("-", Constant(0.0), negated)
        if self.skip("["):
            return _apply("[]", *self.items("]"))
        if self.skip("("):
            items = self.items(")")
            return items[0] if len(items) == 1 else _apply("[]", *items)
        if self.next.kind in ("sign", "end"):
            raise self.unexpected("A field's name or a value should come next.")
        return self.atom(*self.take())

    def atom(self, kind: str, text: str) -> Node:
        if kind == "number":
            return Constant(float(text))
        if kind != "word":
            text = text[1:-1] if kind == "text" else text
            return Constant(text.zfill(5) if re.fullmatch("[0-9]:[0-9]{2}", text) else text)
        if self.skip("("):
            return _apply(text.lower(), *self.items(")"))
        return Constant(TRUTHS[text.lower()]) if text.lower() in TRUTHS else FieldName(text)

    def items(self, closer: str) -> list[Node]:
        items: list[Node] = []
        while not self.skip(closer):
            items.append(self.expression(0))
            if not self.skip(",") and self.next != ("sign", closer):
                raise self.unexpected(f"A closing {closer} is missing.")
        return items
