"""A validated form, and the two questions that a conversation keeps asking of it."""

import hashlib
import json
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, SerializeAsAny

from voiceform.fields import FIELD_TYPES, Context, Field, Text, Value, passed_moment
from voiceform.forms.conditions import Condition
from voiceform.forms.parts import Duration, Facts, Notify, PhoneNumber, Urgent, Zone
from voiceform.language import locale_for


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
    facts: Facts = ()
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

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.timezone))

    def context(
        self, language: str, now: datetime, *, aloud: bool = True, own_number: str | None = None
    ) -> Context:
        return Context(locale_for(language), self.local(now), aloud, own_number)

    def applicable(self, values: Mapping[str, Value]) -> list[Field]:
        """The fields that apply, in order. An answer to a field that does not apply counts for nothing."""
        return self._follow(values)[0]

    def problem(
        self, field: Field, value: Value, values: Mapping[str, Value], context: Context
    ) -> str | None:
        """A sentence that tells the respondent why this value will not do beside their other answers."""
        invalid = field.invalid and field.invalid.say(context.locale.tag)
        if own := field.problem(value, context):
            # Beside a valid_if, `invalid` words that alone: "Closed on Mondays" is no reply to a past day.
            return invalid if invalid and not field.valid_if else own
        # The first look is quick; the second leaves out the answers that no longer apply.
        if passed_moment(field, value, self.fields, values, context) and (
            passed := passed_moment(field, value, self.fields, self._follow(values)[1], context)
        ):
            return passed
        valid_if = self._steps[field.name].valid_if if field.valid_if else None
        if valid_if is None:
            return None
        own_value, today = {field.name: value}, context.now.date()
        known = {name: values[name] for name in valid_if.names if name in values} | own_value
        # Fewer answers can break only a test for answers, so most values pass without a walk of the form.
        if not valid_if.is_broken(known, today) and not valid_if.tests_for_answers:
            return None
        if len(known) > 1:
            known = self._follow(values)[1] | own_value
        return (invalid or context.locale.say("not_allowed")) if valid_if.is_broken(known, today) else None

    def _follow(self, values: Mapping[str, Value]) -> tuple[list[Field], dict[str, Value]]:
        """The fields that apply, and their values."""
        fields: list[Field] = []
        counted: dict[str, Value] = {}
        for name, (field, ask_if, _, ends) in self._steps.items():
            if ask_if is None or ask_if.is_met(counted):
                fields.append(field)
                if name in values:
                    counted[name] = values[name]
                if ends:
                    break
        return fields, counted

    @cached_property
    def _steps(self) -> dict[str, "_Step"]:
        return {
            f.name: _Step(f, _compiled(f.ask_if), _compiled(f.valid_if), f.leads_to == "end")
            for f in self.fields
        }


class _Step(NamedTuple):
    field: Field
    ask_if: Condition | None
    valid_if: Condition | None
    ends: bool


def _compiled(source: str | None) -> Condition | None:
    return Condition(source) if source else None
