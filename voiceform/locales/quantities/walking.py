"""Finds everywhere that a rule fits an utterance."""

from collections.abc import Iterator
from typing import Any

from voiceform.locales.locale import Locale
from voiceform.locales.quantities.patterns import Slots, State, Step, compile_rule
from voiceform.locales.quantities.terms import Terms
from voiceform.locales.utterance import Utterance

LOOSE_MARKS = frozenset(",.-/'\"()、")
_LONGEST_ABBREVIATION = 4
_MOST_MARKS = 2  # in a row, as in "Oct., 2027"


def walk(rule: str, said: Utterance, locale: Locale) -> Iterator[tuple[dict[str, Any], int, int]]:
    """The slots, start and end of each fit."""
    compiled = locale.grammar(_compiled)
    if rule not in compiled:
        compiled[rule] = compile_rule(rule, locale.data["quantities"], locale.tag)
    first = compiled[rule]
    walker = said.once((_Walker, locale), lambda: _Walker(said, locale))
    for start, word in enumerate(said.words):
        if word in first.words or (first.terms and start in walker.terms.starts):
            endings: dict[int, Slots] = {}
            walker.follow(first, start, (), endings)
            for end, slots in endings.items():
                yield dict(slots), start, end


def _compiled(_: Locale) -> dict[str, State]:
    return {}


class _Walker:
    def __init__(self, said: Utterance, locale: Locale) -> None:
        self.words = said.words
        self.terms = Terms(said, locale)
        # For each place, the tokens that a pattern may go on from: that one, and any behind loose marks.
        self.onward: list[tuple[int, ...]] = [()] * (len(said) + 1)
        for index in reversed(range(len(said))):
            passes = said.words[index] in LOOSE_MARKS and _is_passable(said, index)
            self.onward[index] = (index, *self.onward[index + 1][:_MOST_MARKS]) if passes else (index,)

    def follow(self, state: State, at: int, slots: Slots, endings: dict[int, Slots]) -> None:
        """Take every step that the token allows. Of the ways to end in one place, the first is kept."""
        if steps := state.words.get(self.words[at]):
            self._take(steps, at + 1, slots, endings)
        if at in self.terms.starts:
            for (slot, term), steps in state.terms.items():
                if found := self.terms.at(at, term):
                    self._take(steps, found[1], (*slots, (slot, found[0])), endings)

    def _take(self, steps: list[Step], end: int, slots: Slots, endings: dict[int, Slots]) -> None:
        words, onward, numbers = self.words, self.onward[end], self.terms.starts
        for more, to in steps:
            if to.ending is not None and end not in endings:
                endings[end] = slots + more + to.ending
            for at in onward:
                if words[at] in to.words or (to.terms and at in numbers):
                    self.follow(to, at, slots + more, endings)


def _is_passable(said: Utterance, index: int) -> bool:
    """Whether a pattern may read past this mark: "Oct. 2" and "seven-thirty", but not "7-10 pm"."""
    before, mark, after = said.words[index - 1], said.words[index], "".join(said.words[index + 1 : index + 2])
    if before.isdecimal() and after.isdecimal():
        return mark == "," or len(after) == 4
    return mark != "." or said.touches(index + 1) or len(before) <= _LONGEST_ABBREVIATION
