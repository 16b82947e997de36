"""Draws what each respondent means to answer: valid values, which together reach every branch."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from console.simulation.rehearse import surroundings
from console.simulation.rehearse.answer_key import AnswerKey, counter_of
from console.simulation.rehearse.branches import Branches, Pins
from console.simulation.rehearse.candidates import Candidates
from console.simulation.rehearse.personas import COOPERATIVE, Persona
from console.simulation.rehearse.surroundings import GivenByOwner
from voiceform.fields import AnotherField, Context, Field, LookupField, RepeatField, Value
from voiceform.forms import Form, Path, parts_of

_REDRAWS = 8  # of a whole set of answers, when a valid_if cannot be met beside the others
_DRAWS = 40  # to choose from, where a branch is left to chance
_ENTRIES = (2, 3)


class AnswerKeys:
    def __init__(
        self, form: Form, context: Context, random: Random, given: GivenByOwner, unreached: set[Path]
    ) -> None:
        """Fields are taken out of `unreached` as they are reached. A group's go by its first entry."""
        self._form, self._context, self._random, self._given = form, context, random, given
        self._unreached = unreached
        self._candidates = Candidates(form, context, random)
        self._branches = Branches(form, self._candidates, random)
        groups = [each.name for each in form.fields if isinstance(each, RepeatField)]
        self._counters = {counter_of(form, group) for group in groups}
        self._is_solved = self._branches.are_all_solved and not (groups or form.quotas)

    def next(
        self, persona: Persona = COOPERATIVE, wanted: Mapping[str, Value] = {}, *, may_end_early: bool = False
    ) -> AnswerKey:
        """Answers that include the `wanted` ones, and reach as many new fields as they can."""
        pins = self._pins(wanted, may_end_early)

        def merit(key: AnswerKey) -> tuple[int, ...]:
            plan = key.plan(self._form)
            return (
                -len(key.impossible),
                persona.meets_a_full_quota and bool(self._form.quotas_met(plan, finished=True)),
                may_end_early or not plan.ending,
                (persona.corrects_an_entry or persona.removes_an_entry)
                and any(len(each) > 1 for each in plan.entries.values()),
                len(self._unreached & self._reached_by(key)),
            )

        best = self._draw(pins, persona)
        draws = _DRAWS if not self._is_solved else _REDRAWS if best.impossible else 0
        best = max([best, *(self._draw(pins, persona) for _ in range(draws))], key=merit)
        best = self._cut_short(best, persona)
        if best.outcome == best.plan(self._form).outcome and not persona.gives_up:
            self._unreached -= self._reached_by(best)
        return best

    def _pins(self, wanted: Mapping[str, Value], may_end_early: bool) -> Pins:
        pins: Pins = {}
        for name, value in wanted.items():
            if (
                name not in pins
                and (reached := self._branches.reaching(self._form.by_name[name], pins)) is not None
            ):
                pins = reached | {name: value}
        for field in self._form.fields:
            if field.name in self._unreached and field.ask_if and (may_end_early or not field.leads_to):
                pins = self._branches.reaching(field, pins) or pins
        return self._branches.avoiding_endings(pins)

    def _reached_by(self, key: AnswerKey) -> set[Path]:
        return {parts_of(path)._replace(entry=1).path for path in key.plan(self._form).paths}

    def _cut_short(self, key: AnswerKey, persona: Persona) -> AnswerKey:
        """Where a check or a quota is to end the call."""
        form, plan = self._form, key.plan(self._form)
        gate = next((each.name for each in plan.fields if each.verify), None)
        if gate and persona.is_someone_else:
            before = {
                path: value
                for path, value in key.expected.items()
                if form.position(path) < form.position(gate)
            }
            return replace(key, expected=before, declined={}, outcome="unverified")
        met = form.quotas_met(plan, finished=True)
        is_full = any(persona.meets_a_full_quota or not quota.limit for quota in met)
        return replace(key, outcome="over_quota") if is_full and not plan.ending else key

    def _draw(self, pins: Pins, persona: Persona) -> AnswerKey:
        form, now = self._form, self._context.now
        script = surroundings.replies(form, self._given, is_down=persona.finds_the_system_down)
        found = surroundings.findings(form, script, now)
        known = self._known() | surroundings.known_from(form, found, now)
        key = AnswerKey(
            known, {}, frozenset(), now, offered={name: each.options for name, each in found.items()}
        )
        entries, seen = self._random.choice(_ENTRIES), set[Path]()
        fields = list(form.fields)
        while fields:  # each round opens more entries
            for field in fields:
                self._fill(key, key.field_at(form, field.name), pins, persona, entries)
            seen.update(field.name for field in fields)
            fields = [each for each in key.plan(form).fields if each.name not in seen]
        key = key.worked_out(form)
        is_valid = self._candidates.is_valid
        impossible = [
            path
            for path, value in key.expected.items()
            if not is_valid(key.field_at(form, path), value, key.values)
        ]
        return replace(key, impossible=frozenset(impossible))

    def _fill(self, key: AnswerKey, field: Field, pins: Pins, persona: Persona, entries: int) -> None:
        path, values = field.name, key.values
        is_skipped = path in pins and pins[path] is None and not field.required
        has_no_options = field.options_source and not field.menu(self._context.locale)
        if isinstance(field, LookupField) and field.own_name in key.offered:
            values[path] = True
        elif not field.takes_answer or field.takes_photos or is_skipped or has_no_options:
            return
        elif isinstance(field, AnotherField):
            values[path] = parts_of(path).entry <= entries
        elif field.verify:
            values[path] = values[field.verify]
        elif field.allow and persona.declines:
            key.declined[path] = self._random.choice(field.allow)
        else:
            values[path] = self._value(
                field, pins.get(path, entries if path in self._counters else None), values
            )

    def _value(self, field: Field, wished: Value | None, values: Mapping[Path, Value]) -> Value:
        if wished is None and not self._is_solved and self._candidates.decides_a_branch(field):
            wished = self._random.choice([None, *self._candidates.at_boundaries(field)])
        if wished is None or not self._candidates.is_valid(field, wished, values):
            wished = next(self._candidates.usual(field, values), None)
        return field.sample(self._random, self._context) if wished is None else wished

    def _known(self) -> dict[Path, Value]:
        """One that is checked is drawn for the field that checks it, so that it can be given there."""
        checks = {each.verify: each for each in self._form.every_field}
        known: dict[Path, Value] = {}
        for field in self._form.known:
            asked = self._value(checks[field.name], None, {}) if field.name in checks else None
            known[field.name] = self._value(
                field, field.parse(str(asked), self._context) if asked else None, {}
            )
        return known | dict(self._given.known)
