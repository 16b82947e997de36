"""Compiles the patterns in a locale's data into states that a matcher can walk.

The notation is explained to owners at the head of data/en/numbers.yaml.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from dataclasses import field as default
from functools import cache
from typing import Any, NamedTuple

from voiceform.errors import VoiceformError
from voiceform.language.quantities.terms import SHAPES, Range, Term
from voiceform.language.utterance import Utterance

Slots = tuple[tuple[str, Any], ...]

_SYMBOL = re.compile(r"<[^<>]*>|[()\[\]|]|[^<()\[\]|]+|<")
_MARK_IN_WORD = re.compile(r"(?<=\w)[-.'](?=\w)")
_RANGE = re.compile(r"(\d+)([a-z]*)-(\d+)[a-z]*")
_CLOSERS = {"(": ")", "[": "]"}


class Step(NamedTuple):
    slots: Slots  # filled by taking this step
    to: "State"


@dataclass(eq=False, slots=True)
class State:
    """Everything that may come next."""

    words: dict[str, list[Step]] = default(default_factory=dict)
    terms: dict[tuple[str, Term], list[Step]] = default(default_factory=dict)  # by the slot that each fills
    ending: Slots | None = None  # None where a match cannot end


# Alternatives, each a sequence of words, <references> and further alternatives.
_Choice = tuple[tuple["str | _Choice", ...], ...]


def compile_rule(name: str, rules: Mapping[str, Any], tag: str) -> State:
    try:
        return _Compiler(rules).reference(name, State(ending=()))
    except ValueError as error:
        raise VoiceformError(f"The quantities of the {tag} locale cannot be read: {error}.") from error


def as_one(steps: list[Step]) -> Step:
    """One step that goes on as any of these does, so that patterns which begin alike are walked together."""
    if len(steps) == 1:
        return steps[0]
    return Step((), _either([_either([step.to], step.slots) for step in steps]))


class _Compiler:
    """Works from right to left, so that each part is built knowing what follows it."""

    def __init__(self, rules: Mapping[str, Any]) -> None:
        self.rules = rules
        self.open: list[str] = []

    def reference(self, text: str, then: State) -> State:
        slot, is_constant, constant = text.partition("=")
        if is_constant:
            return _either([then], ((slot, int(constant) if constant.lstrip("-").isdecimal() else constant),))
        slot, _, name = text.partition(":")
        name = name or slot
        if bounds := _RANGE.fullmatch(name):
            low, suffix, high = bounds.groups()
            term = Range(int(low), int(high), ordinal=bool(suffix), padded=low != "0" and low[0] == "0")
            return State(terms={(slot, term): [Step((), then)]})
        if name in SHAPES:
            return State(terms={(slot, name): [Step((), then)]})
        return self._rule(slot, name, then)

    def _rule(self, slot: str, name: str, then: State) -> State:
        if name not in self.rules:
            raise ValueError(f"<{name}> is not defined; add it, or mend its spelling")
        if name in self.open:
            raise ValueError(f"<{name}> contains itself; write the repetition out")
        self.open.append(name)
        rule = self.rules[name]
        if isinstance(rule, Mapping):
            state = _either(
                [_either([self._patterns(rule[value], then)], ((slot, value),)) for value in rule]
            )
        else:
            state = self._patterns(rule, then)
        self.open.pop()
        return state

    def _patterns(self, patterns: Any, then: State) -> State:
        listed = patterns if isinstance(patterns, list) else [patterns]
        return _either([self._choice(_parse(str(pattern)), then) for pattern in listed if pattern])

    def _choice(self, choice: _Choice, then: State) -> State:
        starts = []
        for sequence in choice:
            state = then
            for part in reversed(sequence):
                if not isinstance(part, str):
                    state = self._choice(part, state)
                elif part.startswith("<"):
                    state = self.reference(part[1:-1], state)
                else:
                    state = State(words={part: [Step((), state)]})
            starts.append(state)
        return _either(starts)


def _either(states: list[State], slots: Slots = ()) -> State:
    """A state that goes on as any of these does, having filled the slots."""
    if len(states) == 1 and not slots:
        return states[0]

    def filled(steps: list[Step]) -> list[Step]:
        return [Step(slots + step.slots, step.to) for step in steps] if slots else steps

    merged = State()
    for state in states:
        for word, steps in state.words.items():
            merged.words[word] = merged.words.get(word, []) + filled(steps)
        for term, steps in state.terms.items():
            merged.terms[term] = merged.terms.get(term, []) + filled(steps)
        if merged.ending is None and state.ending is not None:
            merged.ending = slots + state.ending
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
            groups[-1][-1] += Utterance(_MARK_IN_WORD.sub(" ", symbol)).words
    if closers:
        raise ValueError(f'"{pattern}" lacks a {closers[-1]}; pair its brackets')
    return tuple(map(tuple, groups[0]))
