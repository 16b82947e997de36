"""Compiles the patterns in a locale's data into nodes that a matcher can walk.

The notation is explained to owners at the head of data/en/numbers.yaml.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from dataclasses import field as default
from functools import cache
from typing import Any, NamedTuple

from voiceform.errors import VoiceformError
from voiceform.language.locale import Locale
from voiceform.language.quantities.terms import SHAPES, Range, Term
from voiceform.language.utterance import words_in

Slots = tuple[tuple[str, Any], ...]

_SYMBOL = re.compile(r"<[^<>]*>|[()\[\]|]|[^<()\[\]|]+|<")
_MARK_IN_WORD = re.compile(r"(?<=\w)[-.'](?=\w)")
_RANGE = re.compile(r"(\d+)([a-z]*)-(\d+)[a-z]*")
_CLOSERS = {"(": ")", "[": "]"}


class Edge(NamedTuple):
    slots: Slots  # filled by taking this edge
    to: "Node"


@dataclass(eq=False, slots=True)
class Node:
    """A point in a pattern, with the words and terms that may follow it."""

    words: dict[str, list[Edge]] = default(default_factory=dict)
    terms: dict[tuple[str, Term], list[Edge]] = default(default_factory=dict)  # by the slot that each fills
    ending: Slots | None = None  # None where a match cannot end


# Alternatives, each a sequence of words, <references> and further alternatives.
_Choice = tuple[tuple["str | _Choice", ...], ...]


def compile_rule(locale: Locale, name: str) -> Node:
    try:
        return _Compiler(locale.data["quantities"]).reference(name, Node(ending=()))
    except ValueError as error:
        raise VoiceformError(f"The quantities of the {locale.tag} locale cannot be read: {error}.") from error


def as_one(edges: list[Edge]) -> Edge:
    """Merges edges, so that patterns with the same beginning are walked once."""
    if len(edges) == 1:
        return edges[0]
    return Edge((), _either([_either([edge.to], edge.slots) for edge in edges]))


class _Compiler:
    """Works from right to left, so that each part is built knowing what follows it."""

    def __init__(self, rules: Mapping[str, Any]) -> None:
        self.rules = rules
        self.open: list[str] = []

    def reference(self, text: str, then: Node) -> Node:
        slot, is_constant, constant = text.partition("=")
        if is_constant:
            return _either([then], ((slot, int(constant) if constant.lstrip("-").isdecimal() else constant),))
        slot, _, name = text.partition(":")
        name = name or slot
        if bounds := _RANGE.fullmatch(name):
            low, suffix, high = bounds.groups()
            term = Range(int(low), int(high), ordinal=bool(suffix), padded=low != "0" and low[0] == "0")
            return Node(terms={(slot, term): [Edge((), then)]})
        if name in SHAPES:
            return Node(terms={(slot, name): [Edge((), then)]})
        return self._rule(slot, name, then)

    def _rule(self, slot: str, name: str, then: Node) -> Node:
        if name not in self.rules:
            raise ValueError(f"<{name}> is not defined; add it, or mend its spelling")
        if name in self.open:
            raise ValueError(f"<{name}> contains itself; write the repetition out")
        self.open.append(name)
        rule = self.rules[name]
        if isinstance(rule, Mapping):
            node = _either([_either([self._patterns(rule[value], then)], ((slot, value),)) for value in rule])
        else:
            node = self._patterns(rule, then)
        self.open.pop()
        return node

    def _patterns(self, patterns: Any, then: Node) -> Node:
        listed = patterns if isinstance(patterns, list) else [patterns]
        return _either([self._choice(_parse(str(pattern)), then) for pattern in listed if pattern])

    def _choice(self, choice: _Choice, then: Node) -> Node:
        starts = []
        for sequence in choice:
            node = then
            for part in reversed(sequence):
                if not isinstance(part, str):
                    node = self._choice(part, node)
                elif part.startswith("<"):
                    node = self.reference(part[1:-1], node)
                else:
                    node = Node(words={part: [Edge((), node)]})
            starts.append(node)
        return _either(starts)


def _either(nodes: list[Node], slots: Slots = ()) -> Node:
    """Merges alternative nodes. Each way out of the result first fills the slots."""
    if len(nodes) == 1 and not slots:
        return nodes[0]

    def filled(edges: list[Edge]) -> list[Edge]:
        return [Edge(slots + edge.slots, edge.to) for edge in edges] if slots else edges

    merged = Node()
    for node in nodes:
        for word, edges in node.words.items():
            merged.words[word] = merged.words.get(word, []) + filled(edges)
        for term, edges in node.terms.items():
            merged.terms[term] = merged.terms.get(term, []) + filled(edges)
        if merged.ending is None and node.ending is not None:
            merged.ending = slots + node.ending
    return merged


@cache
def _parse(pattern: str) -> _Choice:
    groups: list[list[list[str | _Choice]]] = [[[]]]
    closers: list[str] = []
    for symbol in _SYMBOL.findall(pattern):
        if symbol in _CLOSERS:
            groups.append([[]])
            closers.append(_CLOSERS[symbol])
        elif closers and symbol == closers[-1]:
            choice = tuple(map(tuple, groups.pop()))
            groups[-1][-1].append((*choice, ()) if closers.pop() == "]" else choice)
        elif symbol in (")", "]", "<"):
            raise ValueError(f'"{pattern}" has a stray {symbol}; pair its brackets')
        elif symbol == "|":
            groups[-1].append([])
        elif symbol.startswith("<"):
            groups[-1][-1].append(symbol)
        else:
            groups[-1][-1] += words_in(_MARK_IN_WORD.sub(" ", symbol))
    if closers:
        raise ValueError(f'"{pattern}" lacks a {closers[-1]}; pair its brackets')
    return tuple(map(tuple, groups[0]))
