"""A validated form, and the two questions that a conversation keeps asking of it."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from voiceform.fields import AnyField, Context, Field, RepeatField, Text, Value, passed_moment
from voiceform.fields.owner_addresses import PhoneNumber, Url
from voiceform.forms.conditions import Condition
from voiceform.forms.hours import Hours
from voiceform.forms.parts import Duration, Facts, Notify, Quota, Urgent, Zone
from voiceform.forms.paths import Path, PathParts, parts_of
from voiceform.forms.placeholders import names_in
from voiceform.forms.plan import Item, Plan, Scope, follow
from voiceform.language import locale_for
from voiceform.language.searchable import searchable

_PATH = re.compile(r"(\w+)(?:\[([1-9][0-9]{0,2})\](?:\.(\w+))?)?")


class Form(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    title: Text
    purpose: Text | None = None
    owner: Text | None = None  # who is calling, on a campaign's calls
    voicemail: Text | None = None
    languages: tuple[str, ...] = ("en-US",)
    timezone: Zone = "UTC"
    operator: PhoneNumber | None = None
    prohibited: tuple[Text, ...] = ()
    greeting: Text | None = None
    closing: Text | None = None
    fallback: Literal["link", "ask", "script"] = "link"
    summary: bool = True
    expires_after: Duration = timedelta(hours=24)
    notify: Notify = Notify()
    urgent: Urgent | None = None
    facts: Facts = ()
    known: tuple[AnyField, ...] = ()
    hours: Hours | None = None
    submit_to: Url | None = None
    quotas: tuple[Quota, ...] = ()
    fields: tuple[AnyField, ...]

    def __hash__(self) -> int:
        return hash(self.version)

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.dump().encode()).hexdigest()[:16]

    @cached_property
    def by_name(self) -> Mapping[str, Field]:
        return {field.name: field for field in self.fields}

    @cached_property
    def every_field(self) -> tuple[Field, ...]:
        """With those of each repeat group's first entry after the group."""
        inner = {item.field.name: item.inner.values() for item in self._items.values()}
        return tuple(
            each
            for field in self.fields
            for each in (field, *(one.in_entry(field.name, 1) for one in inner[field.name]))
        )

    @cached_property
    def has_placeholders(self) -> bool:
        names = {name for each in (self, *self.every_field) for name, _ in names_in(each)}
        own = {each.own_name for each in (*self.known, *self.every_field)}
        return bool(names & own) or any(each.options_source for each in self.every_field)

    @cached_property
    def fixed_fields(self) -> Mapping[Path, Field]:
        """Those outside any group that are the same for every respondent."""
        return {
            name: item.field
            for name, item in self._items.items()
            if not (
                item.field.options_source or item.field.is_shuffled or any(map(self.has, item.placeholders))
            )
        }

    @cached_property
    def dependent(self) -> frozenset[str]:
        """The names of the fields whose answer can be made invalid by another answer, or by the clock."""
        items = (one for item in self._items.values() for one in (item, *item.inner.values()))
        return frozenset(item.field.name for item in items if item.is_dependent)

    @cached_property
    def has_secrets(self) -> bool:
        return any(field.sensitive for field in self.every_field)

    @cached_property
    def takes_photos(self) -> bool:
        return any(field.takes_photos for field in self.every_field)

    def dump(self) -> str:
        """JSON without the defaults, so that a release that adds a setting changes no form's version."""
        data = self.model_dump(mode="json", exclude_defaults=True)
        for key in data.keys() & {"known", "fields"}:
            data[key] = _with_types(getattr(self, key), data[key])
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def restore(cls, dumped: str) -> Self:
        """A stored form. The loader's checks are not run again: a later release may have stricter ones."""
        return cls.model_validate(json.loads(dumped))

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.timezone))

    def context(
        self, language: str, now: datetime, *, aloud: bool = True, own_number: str | None = None
    ) -> Context:
        return Context(locale_for(language), self.local(now), aloud, own_number)

    def field_at(self, path: Path) -> Field:
        """A field or a known value, named by its path. Raises KeyError if the form has no such place."""
        group, entry, _ = parts_of(path)
        item = self.item_at(path)
        return item.in_entry(group, entry) if group else item.field

    def beside(self, path: Path) -> Sequence[Field]:
        """The fields of the same entry, or else those outside any group, whether or not they apply."""
        group, entry, name = parts_of(path)
        if not (group and name):
            return self.fields
        return [item.in_entry(group, entry) for item in self._items[group].inner.values()]

    def has(self, path: Path) -> bool:
        """Whether this is a path of the form's. It may have come from anywhere."""
        if not (match := _PATH.fullmatch(path)):
            return False
        name, entry, inner = match.groups()
        if entry is None:
            return name in self._items or name in self._known_items
        group = self.by_name.get(name)
        is_entry = isinstance(group, RepeatField) and int(entry) <= group.max
        return is_entry and (inner is None or inner in self._items[name].inner)

    def path_of(self, name: str, at: Path | None) -> Path | None:
        """What a name means from where `at` stands: a field of the same entry, or else one of the form."""
        group, entry, _ = parts_of(at or "")
        if group and name in self._items[group].inner:
            return PathParts(group, entry, name).path
        return name if self.has(name) else None

    def is_secret(self, path: Path) -> bool:
        """Whether the value is sensitive, is what a `verify` expects, or is calculated from such a one."""
        item = self.item_at(path)
        if item.field.sensitive or path in self._expected:
            return True
        names = item.expressions["value"].names if "value" in item.expressions else ()
        sources = (self.path_of(name.replace(".", "[1]."), path) for name in names)
        return any(self.is_secret(source) for source in sources if source and source != path)

    @cached_property
    def paths_by_name(self) -> Mapping[str, tuple[Path, ...]]:
        """Known values, then fields. One in a repeat group is named like `people.age`, and has many paths."""
        paths: dict[str, tuple[Path, ...]] = {}
        for field in (*self.known, *self.fields):
            paths[field.name] = (field.name,)
            if isinstance(field, RepeatField):
                entries = [PathParts(field.name, at + 1, "").path for at in range(field.max)]
                for inner in field.fields:
                    paths[f"{field.name}.{inner.name}"] = tuple(f"{each}.{inner.name}" for each in entries)
        return paths

    @cached_property
    def secret_names(self) -> frozenset[str]:
        return frozenset(name for name, paths in self.paths_by_name.items() if self.is_secret(paths[0]))

    def with_sensitive(self, names: frozenset[str]) -> "Form":
        """The same version, with these of `paths_by_name` sensitive too. Itself, if they are already."""
        more = frozenset(name for name in names - self.secret_names if name in self.paths_by_name)
        return _with_sensitive(self, more) if more else self

    def search_text(self, path: Path, value: Value) -> str:
        """What a search looks in. Empty for a secret, and for what is found by its value, such as a date."""
        if path not in self._searched or isinstance(value, bool):
            return ""
        return searchable(", ".join(map(str, value)) if isinstance(value, list) else str(value))

    def position(self, path: Path) -> tuple[int, int, int]:
        """Sorts paths into the order in which they are asked."""
        group, entry, name = parts_of(path)
        inner = list(self._items[group].inner).index(name) if group and name else -1
        return self._positions.get(group or name, -1), entry, inner

    def item_at(self, path: Path) -> Item:
        group, _, name = parts_of(path)
        if group is None:
            return self._items.get(name) or self._known_items[name]
        return self._items[group].inner[name] if name else self._items[group]

    def plan(self, values: Mapping[Path, Value], now: datetime | None = None) -> Plan:
        """`values` has the known values too. With no `now`, the clock's functions give nothing."""
        return follow(self._items, values, self._given(values, now))

    def applicable(self, values: Mapping[Path, Value], now: datetime | None = None) -> list[Field]:
        return self.plan(values, now).fields

    def problem(
        self, field: Field, value: Value, values: Mapping[Path, Value], context: Context
    ) -> str | None:
        """A sentence that tells the respondent why this value will not do beside their other answers."""
        invalid = field.invalid and field.invalid.say(context.locale.tag)
        if own := field.problem(value, context):
            # Beside a valid_if, `invalid` words that alone: "Closed on Mondays" is no reply to a past day.
            return invalid if invalid and not field.valid_if else own
        # The first look is quick; the second leaves out the answers that no longer apply.
        if field.depends_on_others and passed_moment(field, value, self.beside(field.name), values, context):
            counted = {path: values[path] for path in self.plan(values, context.now).paths & values.keys()}
            if passed := passed_moment(field, value, self.beside(field.name), counted, context):
                return passed
        if not field.valid_if:
            return None
        valid_if, own_value = self.item_at(field.name).expressions["valid_if"], {field.own_name: value}
        scope: Scope = self._given(values, context.now)
        if set(valid_if.names) - own_value.keys():
            scope = self.plan({**values, field.name: value}, context.now).scope_at(field.name)
        is_broken = valid_if.is_broken({**scope, **own_value})
        return (invalid or context.locale.say("not_allowed")) if is_broken else None

    def quotas_met(self, plan: Plan, *, finished: bool) -> list[Quota]:
        """Until the form is finished, only those whose every value is there."""
        return [
            quota
            for quota, when in zip(self.quotas, self._quota_conditions, strict=True)
            if (finished or all(name in plan.scope for name in when.names)) and when.is_met(plan.scope)
        ]

    def _given(self, values: Mapping[Path, Value], now: datetime | None) -> dict[str, Any]:
        given: dict[str, Any] = {name: values[name] for name in self._known_items if name in values}
        if now:
            local = self.local(now)
            given |= {"today()": local.date().isoformat(), "now()": local.time().isoformat("minutes")}
            given["is_open()"] = bool(self.hours and self.hours.include(local))
        return given

    @cached_property
    def _items(self) -> dict[str, Item]:
        return {field.name: Item(field) for field in self.fields}

    @cached_property
    def _expected(self) -> frozenset[str | None]:
        return frozenset(field.verify for field in self.every_field)

    @cached_property
    def _searched(self) -> frozenset[Path]:
        named = (paths for name, paths in self.paths_by_name.items() if name not in self.secret_names)
        worded = (paths for paths in named if self.field_at(paths[0]).scale in ("words", "options"))
        return frozenset(path for paths in worded for path in paths)

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self._items)}

    @cached_property
    def _known_items(self) -> dict[str, Item]:
        return {field.name: Item(field) for field in self.known}

    @cached_property
    def _quota_conditions(self) -> list[Condition]:
        return [Condition(quota.when) for quota in self.quotas]


@lru_cache(maxsize=256)
def _with_sensitive(form: Form, names: frozenset[str]) -> Form:
    def marked(field: Field, group: str = "") -> Field:
        if isinstance(field, RepeatField):
            return field.changed(fields=tuple(marked(each, f"{field.name}.") for each in field.fields))
        return field.changed(sensitive=True) if group + field.name in names else field

    settings = {key: getattr(form, key) for key in Form.model_fields}
    settings |= {key: tuple(map(marked, settings[key])) for key in ("known", "fields")}
    stricter = Form.model_construct(**settings)
    vars(stricter)["version"] = form.version  # sessions and wordings are stored under it
    return stricter


def _with_types(fields: Sequence[Field], dumped: list[dict[str, Any]]) -> list[dict[str, Any]]:
    for field, own in zip(fields, dumped, strict=True):
        if isinstance(field, RepeatField):
            own["fields"] = _with_types(field.fields, own["fields"])
    return [{"type": field.type} | own for field, own in zip(fields, dumped, strict=True)]
