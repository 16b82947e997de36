"""What each respondent means to answer: valid values, chosen so that together they reach every branch."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import prod
from random import Random

from console.simulation.rehearse.candidates import Candidates
from voiceform.fields import Context, Field, Value
from voiceform.forms import Form
from voiceform.forms.conditions import Condition

Pins = dict[str, Value | None]  # answers that a branch depends on; None is no answer

_TRIES = 3000  # combinations of answers, for one branch
_REDRAWS = 8  # of a whole set of answers, when a valid_if cannot be met beside the others


@dataclass(frozen=True)
class AnswerKey:
    values: dict[str, Value]  # also for fields that should not be asked
    expected: dict[str, Value]  # what should be stored
    impossible: frozenset[str]  # fields for which no valid answer was found


class AnswerKeys:
    def __init__(self, form: Form, context: Context, random: Random) -> None:
        self._form, self._context, self._random = form, context, random
        self._candidates = Candidates(form, context, random)
        self._ask_ifs = {field.name: Condition(field.ask_if) for field in form.fields if field.ask_if}
        self._position = {field.name: index for index, field in enumerate(form.fields)}
        self._endings = [field for field in form.fields if field.leads_to == "end" and field.ask_if]
        self.unreached = dict(form.by_name)
        self._tries = 0

    def next(self, wanted: Mapping[str, Value] | None = None, *, may_end_early: bool = False) -> AnswerKey:
        """Answers that include the `wanted` ones, and reach as many new fields as they can."""
        pins: Pins = {}
        for name, value in (wanted or {}).items():
            if name not in pins and (reached := self._reach(self._form.by_name[name], pins)) is not None:
                pins = reached | {name: value}
        for field in self.unreached.values():
            if field.ask_if and (may_end_early or field.leads_to != "end"):
                pins = self._reach(field, pins) or pins
        for ending in self._endings:
            self._tries = _TRIES
            pins = next(self._meeting(ending, False, pins), pins)
        answer_key = self._draw(pins)
        for _ in range(_REDRAWS if answer_key.impossible else 0):
            answer_key = min(answer_key, self._draw(pins), key=lambda each: len(each.impossible))
        for field in self._form.applicable(answer_key.values):
            self.unreached.pop(field.name, None)
        return answer_key

    def _reach(self, field: Field, pins: Pins) -> Pins | None:
        """The pins, with more that make this field apply and no note before it end the form."""
        self._tries = _TRIES
        before = [each for each in self._endings if self._position[each.name] < self._position[field.name]]
        for found in self._meeting(field, True, pins):
            further: Pins | None = found
            for ending in before:
                further = None if further is None else next(self._meeting(ending, False, further), None)
            if further is not None:
                return further
        return None

    def _meeting(self, field: Field, applies: bool, pins: Pins) -> Iterator[Pins]:
        """Each way of adding to the pins so that the field applies, or so that it does not."""
        condition = self._ask_ifs.get(field.name)
        if condition is None:
            yield from [pins] if applies else []
            return
        free = [name for name in condition.names if name not in pins]
        for chosen in self._combinations(free):
            self._tries -= 1
            if self._tries < 0:
                return
            more = pins | chosen
            if condition.is_met({n: v for n in condition.names if (v := more[n]) is not None}) == applies:
                yield from self._making_possible(free, more)

    def _making_possible(self, names: list[str], pins: Pins) -> Iterator[Pins]:
        """A field must apply to have an answer; and if it is required, must not apply to have none."""
        if not names:
            yield pins
            return
        field = self._form.by_name[names[0]]
        is_answered = pins[field.name] is not None
        for more in self._meeting(field, is_answered, pins) if is_answered or field.required else [pins]:
            yield from self._making_possible(names[1:], more)

    def _combinations(self, names: list[str]) -> Iterator[Pins]:
        """All of them in a random order if they are few, and otherwise random ones."""
        choices = [self._choices(self._form.by_name[name]) for name in names]
        if prod(map(len, choices)) <= _TRIES:
            return (dict(zip(names, chosen, strict=True)) for chosen in product(*choices))
        return (dict(zip(names, map(self._random.choice, choices), strict=True)) for _ in range(_TRIES))

    def _choices(self, field: Field) -> list[Value | None]:
        values = self._candidates.at_boundaries(field) if field.takes_answer else []
        return [*self._random.sample(values, len(values)), None]

    def _draw(self, pins: Pins) -> AnswerKey:
        values: dict[str, Value] = {}
        for field in self._form.fields:
            pinned = pins.get(field.name)
            if not field.takes_answer or (field.name in pins and pinned is None and not field.required):
                continue
            if pinned is None or not self._candidates.is_valid(field, pinned, values):
                pinned = next(self._candidates.usual(field, values), None)
            values[field.name] = field.sample(self._random, self._context) if pinned is None else pinned
        applicable = [field for field in self._form.applicable(values) if field.name in values]
        impossible = [f.name for f in applicable if not self._candidates.is_valid(f, values[f.name], values)]
        return AnswerKey(
            values, {field.name: values[field.name] for field in applicable}, frozenset(impossible)
        )
