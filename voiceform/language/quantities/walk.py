"""Finds everywhere that a rule fits an utterance."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from voiceform.language.locale import Locale
from voiceform.language.quantities.patterns import Edge, Node, Slots, as_one, compile_rule
from voiceform.language.quantities.terms import Sort, Term, Terms
from voiceform.language.utterance import Utterance

LOOSE_MARKS = frozenset(",.-/'\"()、")
_LONGEST_ABBREVIATION = 4
_MOST_MARKS = 2  # in a row, as in "Oct., 2027"


def walk(rule: str, said: Utterance, locale: Locale) -> Iterator[tuple[dict[str, Any], int, int]]:
    """The slots, start and end of each fit."""
    first = locale.grammar(compile_rule, rule)
    walker = said.once((_Walker, locale), lambda: _Walker(said, locale))
    openers, numbers = first.words, walker.terms.sorts if first.terms else {}
    for start, word in enumerate(said.words):
        if word in openers or start in numbers:
            endings: dict[int, Slots] = {}
            walker.follow(first, start, (), endings)
            for end, slots in endings.items():
                yield dict(slots), start, end


class _Walker:
    def __init__(self, said: Utterance, locale: Locale) -> None:
        self.words = said.words
        self.terms = Terms(said, locale)
        # For each place, the tokens that a pattern may go on from: that one, and any behind loose marks.
        self.onward: list[tuple[int, ...]] = [()] * (len(said) + 1)
        for index in reversed(range(len(said))):
            passes = said.words[index] in LOOSE_MARKS and _is_passable(said, index)
            self.onward[index] = (index, *self.onward[index + 1][:_MOST_MARKS]) if passes else (index,)

    def follow(self, node: Node, at: int, slots: Slots, endings: dict[int, Slots]) -> None:
        """Take every edge that the token allows. Of the ways to end in one place, the first is kept."""
        words, sorts = self.words, self.terms.sorts
        for slot, shape, (more, to) in _moves(node, words[at], sorts.get(at)):
            if shape:
                value, end = self.terms.values[at, shape]
                filled = (*slots, (slot, value), *more)
            else:
                filled, end = slots + more, at + 1
            if to.ending is not None and end not in endings:
                endings[end] = filled + to.ending
            for onward in self.onward[end]:
                if words[onward] in to.words or (to.terms and onward in sorts):
                    self.follow(to, onward, filled, endings)


@lru_cache(maxsize=8192)
def _moves(node: Node, word: str, sort: Sort | None) -> list[tuple[str, str, Edge]]:
    """The edges that a token allows: one for its word, and one for each slot that a term of it can fill."""
    moves = [("", "", _edge(node, word))] if word in node.words else []
    for slot, term in node.terms:
        if sort and (shape := sort.shape_for(term)):
            moves.append((slot, shape, _edge(node, (slot, term))))
    return moves


@lru_cache(maxsize=2048)
def _edge(node: Node, by: str | tuple[str, Term]) -> Edge:
    return as_one(node.words[by] if isinstance(by, str) else node.terms[by])


def _is_passable(said: Utterance, index: int) -> bool:
    """Whether a pattern may read past this mark: "Oct. 2" and "seven-thirty", but not "7-10 pm"."""
    before, mark, after = said.words[index - 1], said.words[index], "".join(said.words[index + 1 : index + 2])
    if before.isdecimal() and after.isdecimal():
        return mark == "," or len(after) == 4
    return mark != "." or said.touches(index + 1) or len(before) <= _LONGEST_ABBREVIATION
