"""A validated form, and the two questions that a conversation keeps asking of it."""

import hashlib
import json
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import cached_property
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, SerializeAsAny

from voiceform.fields import FIELD_TYPES, Context, Field, Text, Value
from voiceform.forms.conditions import Condition
from voiceform.forms.parts import Duration, Notify, PhoneNumber, Urgent, Zone
from voiceform.locales import locale_for


def _as_its_type(field: Any) -> Any:
    return FIELD_TYPES[field["type"]].model_validate(field) if isinstance(field, dict) else field


class Form(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    title: Text
    purpose: Text | None = None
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
    fields: tuple[Annotated[SerializeAsAny[Field], BeforeValidator(_as_its_type)], ...]

    def __hash__(self) -> int:
        return hash(self.version)

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.dump().encode()).hexdigest()[:16]

    @cached_property
    def by_name(self) -> Mapping[str, Field]:
        return {field.name: field for field in self.fields}

    def dump(self) -> str:
        """JSON without the defaults, so that a release that adds a setting changes no form's version."""
        data = self.model_dump(mode="json", exclude_defaults=True)
        data["fields"] = [{"type": f.type} | own for f, own in zip(self.fields, data["fields"], strict=True)]
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def restore(cls, dumped: str) -> Self:
        """A stored form. The loader's checks are not run again: a later release may have stricter ones."""
        return cls.model_validate(json.loads(dumped))

    def context(
        self, language: str, now: datetime, *, aloud: bool = True, own_number: str | None = None
    ) -> Context:
        return Context(locale_for(language), now.astimezone(ZoneInfo(self.timezone)), aloud, own_number)

    def applicable(self, values: Mapping[str, Value]) -> list[Field]:
        """The fields that apply, in order. An answer to a field that does not apply counts for nothing."""
        fields: list[Field] = []
        counted: dict[str, Value] = {}
        for field, name, ask_if, ends in self._steps:
            if ask_if is None or ask_if.is_met(counted):
                fields.append(field)
                if name in values:
                    counted[name] = values[name]
                if ends:
                    break
        return fields

    def problem(
        self, field: Field, value: Value, values: Mapping[str, Value], context: Context
    ) -> str | None:
        """A sentence that tells the respondent why this value will not do beside their other answers."""
        if field.valid_if is None:
            own = field.problem(value, context)
            return field.invalid.say(context.locale.tag) if own and field.invalid else own
        # With a `valid_if`, `invalid` speaks of that alone: "We are closed on Mondays" is no reply to a past day.
        if own := field.problem(value, context):
            return own
        valid_if = self._conditions.get(field.valid_if) or Condition(field.valid_if)
        known = {name: values[name] for name in valid_if.names if name in values} | {field.name: value}
        if not valid_if.is_broken(known, context.now.date()):
            return None
        return field.invalid.say(context.locale.tag) if field.invalid else context.locale.say("not_allowed")

    @cached_property
    def _conditions(self) -> dict[str, Condition]:
        sources = {source for field in self.fields for source in (field.ask_if, field.valid_if) if source}
        return {source: Condition(source) for source in sources}

    @cached_property
    def _steps(self) -> list[tuple[Field, str, Condition | None, bool]]:
        return [
            (field, field.name, self._conditions.get(field.ask_if or ""), ends_form(field))
            for field in self.fields
        ]


def ends_form(field: Field) -> bool:
    return getattr(field, "then", None) == "end"
