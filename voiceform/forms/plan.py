"""Which fields of a form apply, given the values so far, with each repeat group's entries laid out."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass
from dataclasses import field as default
from functools import cached_property
from typing import Any

from voiceform.fields import AnotherField, CalculatedField, Field, LookupField, RepeatField, Value
from voiceform.forms.conditions import Condition
from voiceform.forms.conditions.operations import as_number
from voiceform.forms.paths import Path, PathParts, parts_of
from voiceform.forms.placeholders import names_in, rewritten, with_index

Scope = Mapping[str, Any]  # what an expression can read, by name


class Item:
    """A field of the form, with its expressions compiled and its copies for each entry kept."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.expressions = {key: Condition(source) for key, source in field.expressions().items()}
        self.ask_if = self.expressions.get("ask_if")
        self.inner = (
            {each.name: Item(each) for each in field.fields} if isinstance(field, RepeatField) else {}
        )
        self.placeholders = frozenset(name for name, _ in names_in(field))
        self.is_plain = field.takes_answer and not field.verify
        check = self.expressions.get("valid_if")
        looks_around = bool(check and (check.reads_clock or set(check.names) - {field.name}))
        self.is_dependent = field.depends_on_others or looks_around
        self._copies: dict[tuple[str, int], Field] = {}

    def in_entry(self, group: str, entry: int) -> Field:
        """The field as it stands in one entry. For the group itself, the question whether there is one."""
        if (group, entry) not in self._copies:
            field = self.field
            if self.inner:
                path = PathParts(group, entry, "").path
                field = AnotherField(name=path, label=field.label, question=field.question, verbatim=True)
            else:
                field = field.changed(name=PathParts(group, entry, field.name).path)
            if "index" in self.placeholders:
                field = rewritten(field, lambda text: with_index(text, entry))
            self._copies[group, entry] = field
        return self._copies[group, entry]


@dataclass
class Plan:
    scope: dict[str, Any]  # known values, the clock, and the values of the fields that apply
    fields: list[Field] = default(default_factory=list)  # in order, each named by its path
    entries: dict[str, list[dict[str, Any]]] = default(default_factory=dict)  # their values, by group
    gate: Field | None = None  # a `verify` that has not been passed, and so hides all after it

    @cached_property
    def paths(self) -> frozenset[Path]:
        return frozenset(field.name for field in self.fields)

    @property
    def ending(self) -> Field | None:
        """The note at which the form ends early."""
        return self.fields[-1] if self.fields and self.fields[-1].leads_to else None

    @property
    def outcome(self) -> str:
        """The last that a note names, or else what the ending implies."""
        named = [outcome for field in self.fields if (outcome := field.gives_outcome)]
        if self.ending and self.ending.leads_to == "operator" and not self.ending.gives_outcome:
            return "transferred"
        return named[-1] if named else "completed"

    @property
    def answers(self) -> dict[str, Any]:
        """What is submitted: calculated values too, and a list of objects for a repeat group."""
        answers: dict[str, Any] = {}
        for field in self.fields:
            group, entry, name = parts_of(field.name)
            if isinstance(field, RepeatField):
                answers[name] = [{} for _ in self.entries[name]]
            elif field.is_reported and (value := self.value_at(field.name)) is not None:
                (answers[group][entry - 1] if group else answers)[name] = value
        return answers

    def value_at(self, path: Path) -> Any:
        group, entry, name = parts_of(path)
        entries = self.entries.get(group, []) if group else [self.scope]
        return entries[entry - 1].get(name) if entry <= len(entries) else None

    def scope_at(self, path: Path) -> Scope:
        """Inside an entry, a plain name means that entry's value."""
        group, entry, _ = parts_of(path)
        entries = self.entries.get(group or "", [])
        return ChainMap(entries[entry - 1], self.scope) if 0 < entry <= len(entries) else self.scope


def follow(items: Mapping[str, Item], values: Mapping[Path, Value], given: dict[str, Any]) -> Plan:
    """An answer to a field that does not apply counts for nothing."""
    plan = Plan(given)
    for name, item in items.items():
        if item.ask_if and not item.ask_if.is_met(plan.scope):
            continue
        if not _add(plan, item, item.field, name, plan.scope, plan.scope, values):
            break
        if item.inner and not _add_entries(plan, item, values):
            break
    if plan.ending and plan.ending.leads_to == "operator":
        _add_later_photos(plan, items, values)
    return plan


def _add_later_photos(plan: Plan, items: Mapping[str, Item], values: Mapping[Path, Value]) -> None:
    """A photo may come before it turns out to be an emergency, and whoever is rung will want it."""
    for name, item in items.items():
        is_left_out = item.field.takes_photos and name in values and name not in plan.scope
        if is_left_out and (item.ask_if is None or item.ask_if.is_met(plan.scope)):
            plan.fields.insert(-1, item.field)
            plan.scope[name] = values[name]


def _add(
    plan: Plan,
    item: Item,
    field: Field,
    name: str,
    own: dict[str, Any],
    scope: Scope,
    values: Mapping[Path, Value],
) -> bool:
    """False if nothing comes after this field."""
    plan.fields.append(field)
    value = values.get(field.name)
    if item.is_plain:
        if value is not None:
            own[name] = value
        return True
    if isinstance(field, CalculatedField):
        value = item.expressions["value"].value(scope)
    elif not (field.takes_answer or isinstance(field, LookupField)):
        value = None
    if value is not None:
        own[name] = value
    elif field.verify:
        plan.gate = field
    return not (field.leads_to or plan.gate)


def _add_entries(plan: Plan, repeat: Item, values: Mapping[Path, Value]) -> bool:
    group, goes_on = repeat.field, True
    assert isinstance(group, RepeatField)
    entries = plan.entries[group.name] = []
    count = _count(repeat.expressions["count"].value(plan.scope)) if group.count else group.max
    for number in range(1, min(count, group.max) + 1):
        if not group.count and (number > 1 or not group.required):
            plan.fields.append(another := repeat.in_entry(group.name, number))
            if values.get(another.name) is not True:
                break
        entries.append(own := {"index": number})
        scope = ChainMap(own, plan.scope)
        for name, item in repeat.inner.items():
            if goes_on and (item.ask_if is None or item.ask_if.is_met(scope)):
                goes_on = _add(plan, item, item.in_entry(group.name, number), name, own, scope, values)
        if not goes_on:
            break
    plan.scope[group.name] = list(range(1, len(entries) + 1))
    for name in repeat.inner:
        plan.scope[f"{group.name}.{name}"] = [each[name] for each in entries if name in each]
    return goes_on


def _count(value: Any) -> int:
    return 0 if value is None or isinstance(value, list) else int(as_number(value) or 0)
