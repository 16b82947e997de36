"""Pieces of a condition, and the ways to join them that keep the result short and readable."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from console.authoring.xlsform.workbook import Unsupported
from voiceform.forms.conditions.operations import Kind, as_number, as_text, kind_of
from voiceform.forms.conditions.syntax import MAX_LENGTH

_BINDING = {"or": 1, "and": 2, "not": 3, "+": 5, "-": 5, "*": 6, "/": 6, "%": 6}
_COMPARISON, _ATOM = 4, 9
_EQUALITY = re.compile(r'(\w+) == ("[^"]*")')


class Term(NamedTuple):
    text: str
    kind: Kind
    binding: int = _ATOM
    options: tuple[str, ...] = ()  # all that it can be, or hold
    constant: bool | float | str | None = None

    @property
    def is_of_entries(self) -> bool:
        """A repeat, or one of its questions as it is seen from outside."""
        return self.kind == "list" and not self.options

    def within(self, binding: int) -> str:
        if len(self.text) > MAX_LENGTH:  # coalesce() writes its argument twice
            raise Unsupported(f"it is longer than the limit of {MAX_LENGTH:,} characters")
        return f"({self.text})" if self.binding < binding else self.text


def constant(value: bool | float | str) -> Term:
    if isinstance(value, str):
        text = f"'{value}'" if '"' in value else f'"{value}"'
    else:
        text = str(value).lower() if isinstance(value, bool) else f"{value:.12f}".rstrip("0").rstrip(".")
    return Term(text, kind_of(value), constant=value)


TRUE, FALSE = constant(True), constant(False)


def call(function: str, kind: Kind, *arguments: Term) -> Term:
    return Term(f"{function}({', '.join(argument.within(0) for argument in arguments)})", kind)


def listed(values: Iterable[str]) -> Term:
    return Term(f"[{', '.join(constant(value).text for value in values)}]", "list")


def binary(left: Term, sign: str, right: Term, kind: Kind = "yes or no") -> Term:
    binding = _BINDING.get(sign, _COMPARISON)
    text = f"{left.within(binding + (binding == _COMPARISON))} {sign} {right.within(binding + 1)}"
    return Term(text, kind, binding)


def joined(word: str, parts: Iterable[Term]) -> Term:
    """The parts under "and" or "or", without those that say nothing."""
    decisive, neutral = (TRUE, FALSE) if word == "or" else (FALSE, TRUE)
    kept = [part for part in dict.fromkeys(parts) if part != neutral]
    if decisive in kept:
        return decisive
    if len(kept) < 2:
        return kept[0] if kept else neutral
    equalities = [_EQUALITY.fullmatch(part.text) for part in kept]
    if word == "or" and all(equalities) and len({match[1] for match in equalities if match}) == 1:
        values = ", ".join(part.text.partition(" == ")[2] for part in kept)
        return Term(f"{kept[0].text.partition(' ')[0]} in [{values}]", "yes or no", _COMPARISON)
    # Brackets round an "and" inside an "or" are not needed, but spare the reader.
    texts = (part.within(0 if part.binding == _BINDING[word] else _BINDING["not"]) for part in kept)
    return Term(f" {word} ".join(texts), "yes or no", _BINDING[word])


def negated(term: Term) -> Term:
    if term.constant is not None:
        return constant(not term.constant)
    if re.fullmatch(r"not \w+\(\w+\)", term.text):
        return Term(term.text.removeprefix("not "), "yes or no")
    if simple := _EQUALITY.fullmatch(term.text):
        return Term(f"{simple[1]} != {simple[2]}", "yes or no", _COMPARISON)
    return Term(f"not {term.within(_ATOM)}", "yes or no", _BINDING["not"])


def answered(term: Term) -> Term:
    return call("answered", "yes or no", term) if term.constant is None else constant(term.constant != "")


def as_test(term: Term) -> Term:
    if term.kind == "yes or no":
        return term
    if term.kind == "number" and term.constant is not None:
        return constant(bool(term.constant))
    if term.kind == "number" and not term.text.isidentifier():
        return joined("and", [answered(term), binary(term, "!=", constant(0.0))])
    return answered(term)


def as_quantity(term: Term) -> Term:
    """XPath turns whatever it counts or orders into a number. Dates and times order as they are."""
    if term.kind == "yes or no":
        return call("if", "number", term, constant(1.0), constant(0.0))
    if term.kind not in ("text", "anything"):
        return term
    number = None if term.constant is None else as_number(term.constant)
    return call("number", "number", term) if number is None else constant(number)


def as_words(term: Term) -> Term:
    if term.kind == "list":
        raise Unsupported(f"it treats the options chosen for {term.text} as one text")
    if term.constant is not None:
        return constant(as_text(term.constant))
    return term if term.kind == "text" else call("text", "text", term)
