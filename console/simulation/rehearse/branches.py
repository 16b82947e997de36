"""Finds the answers that lead down a branch."""

from collections.abc import Iterator
from itertools import product
from math import prod
from random import Random

from console.simulation.rehearse.candidates import Candidates
from voiceform.fields import Field, Value
from voiceform.forms import Form
from voiceform.forms.conditions import Condition

Pins = dict[str, Value | None]  # answers that a branch depends on; None is no answer

_TRIES = 3000  # combinations of answers, for one branch


class Branches:
    """It solves the conditions that name only plain answers, and leaves the others to chance."""

    def __init__(self, form: Form, candidates: Candidates, random: Random) -> None:
        self._form, self._candidates, self._random = form, candidates, random
        plain = {
            each.name
            for each in form.fields
            if each.takes_answer and not (each.options_source or each.takes_photos)
        }
        ask_ifs = {field.name: Condition(field.ask_if) for field in form.fields if field.ask_if}
        self._ask_ifs = {
            name: each for name, each in ask_ifs.items() if each.names and plain.issuperset(each.names)
        }
        self.are_all_solved = len(self._ask_ifs) == len(ask_ifs)
        self._position = {field.name: index for index, field in enumerate(form.fields)}
        self._endings = [field for field in form.fields if field.leads_to and field.ask_if]
        self._tries = 0

    def avoiding_endings(self, pins: Pins) -> Pins:
        for ending in self._endings:
            self._tries = _TRIES
            pins = next(self._meeting(ending, False, pins), pins)
        return pins

    def reaching(self, field: Field, pins: Pins) -> Pins | None:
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
            yield from [pins] if applies or field.ask_if else []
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
