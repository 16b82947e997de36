"""Checks, when a form is loaded, that whatever one setting names is there and can be used in that way."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from voiceform.fields import CalculatedField, Field, LookupField, Note
from voiceform.forms.conditions import ConditionChecker, ConditionError, Nameable, kind_held
from voiceform.forms.conditions.syntax import Apply, Constant, FieldName, Node, parse
from voiceform.forms.form import Form
from voiceform.forms.placeholders import names_in, placeholders
from voiceform.forms.problems import Place
from voiceform.owner_files import did_you_mean

Problems = Iterator[tuple[Place, str]]

_EXPRESSIONS = ("ask_if", "valid_if", "value", "count")
_NAME = re.compile(r"[^\W\d]\w*(?:\.\w+)?")
_FOR_QUESTIONS = ("verify", "allow", "if_missed")


class References:
    def __init__(
        self,
        names: Mapping[str, Nameable],
        places: Mapping[str, Place],
        written: Mapping[str, dict[str, Any]],
        settings: Mapping[str, Any],
    ) -> None:
        self._names, self._places, self._written, self._settings = names, places, written, settings
        self._checker = ConditionChecker(names, has_hours=bool(settings.get("hours")))
        self._fields = {key: named.field for key, named in names.items() if named.field}
        self._secrets = {key for key, field in self._fields.items() if field.sensitive}
        self._secrets |= {field.verify for field in self._fields.values() if field.verify}
        for key, field in self._fields.items():
            with suppress(ConditionError):
                value = parse(field.value) if isinstance(field, CalculatedField) else None
                if value and self._hands_on_a_secret(value, key.rpartition(".")[0]):
                    self._secrets.add(key)

    def problems(self, form: Form | None) -> Problems:
        for key, place in self._places.items():
            for setting in _EXPRESSIONS:
                if (source := self._written[key].get(setting)) and isinstance(source, str):
                    found = self._checker.check(source, setting, key)
                    yield from (((*place, setting), f"{setting}: {each}") for each in found)
            if field := self._fields.get(key):
                yield from (((*place, at), f"{at}: {each}") for at, each in self._of_field(key, field))
        for at, quota in enumerate(form.quotas if form else ()):
            found = [] if quota.when == "true" else self._checker.check(quota.when, "when")
            yield from ((("quotas", at, "when"), f"when: {each}") for each in found)
        if form and any(placeholders(form.submit_to or "")):
            yield ("submit_to",), "submit_to: A URL is used as it is written. Take out the braces."
        for setting, problem in self._of_texts(form, "") if form else ():
            yield (setting,), f"{setting}: {problem}"

    def _of_field(self, key: str, field: Field) -> Iterator[tuple[str, str]]:
        group, is_known = key.rpartition(".")[0], self._places[key][0] == "known"
        yield from self._of_texts(field, group)
        if is_known and (not field.takes_answer or field.takes_photos):
            yield "type", f"A known value cannot be a {field.type}. Move it to fields:, or change its type."
        for setting in _FOR_QUESTIONS if is_known or not field.takes_answer else ():
            if setting in field.model_fields_set:
                yield setting, "This is only for a field that is asked. Remove it."
        if field.verify and field.takes_photos:
            yield "verify", "A photo cannot be compared with a known value. Remove this."
        elif field.verify:
            yield from (("verify", each) for each in self._of_verify(field, field.verify, group))
        if field.options_source and not self._is_earlier_lookup(field.options_source, key):
            fix = "Name a field of type lookup that stands above it."
            yield "options_from", f'There is no look-up "{field.options_source}" above this field. {fix}'
        for name in field.send if isinstance(field, LookupField) else ():
            if _NAME.fullmatch(name):
                yield from (("send", each) for each in self._checker.check(f"answered({name})", "send", key))
            else:
                yield "send", f'This takes only names. Make "{name[:60]}" a calculated field, and send that.'
        if isinstance(field, LookupField) and any(placeholders(field.url)):
            yield "url", 'A URL is used as it is written. Take out the braces, and list the values in "send".'
        yield from self._of_transfer(field)

    def _of_verify(self, field: Field, name: str, group: str) -> Iterator[str]:
        known = {key: self._names[key].field for key, place in self._places.items() if place[0] == "known"}
        if name not in known:
            yield f'"{name}" is not a known value. {did_you_mean(name, known, "List it under known:.")}'
        elif (expected := known[name]) and field.takes_answer and kind_held(expected) != kind_held(field):
            yield f'"{name}" is a {expected.type}, which no {field.type} can equal. Give both one type.'
        if group or not field.required or field.allow or field.if_missed != "go_on":
            fix = "Move it out of the group." if group else 'Remove "required", "allow" and "if_missed" here.'
            yield f"A check cannot be repeated, skipped, declined or missed. {fix}"

    def _of_transfer(self, field: Field) -> Iterator[tuple[str, str]]:
        own = field.operator if isinstance(field, Note) else None
        for name, _ in placeholders(own or ""):
            if (source := self._fields.get(name)) is None or source.takes_answer != self._is_known(name):
                fix = "A respondent may not pick whom we ring: list it under known:."
                yield "operator", f'"{name}" is not a known or calculated value. {fix}'
        if own and field.leads_to != "operator":
            yield "operator", 'Add "then: operator", or remove this.'
        if not (own or self._settings.get("operator")):
            for setting in ("then", "if_missed"):
                if getattr(field, setting, None) == "operator":
                    yield setting, 'Add an "operator" number to the form.'

    def _of_texts(self, model: Field | Form, group: str) -> Iterator[tuple[str, str]]:
        for setting in type(model).model_fields:
            for name in dict.fromkeys(name for name, _ in names_in(getattr(model, setting))):
                if self._key(name, group) in self._secrets:
                    yield setting, f'"{name}" is sensitive, so it is never said. Take it out of this text.'

    def _hands_on_a_secret(self, node: Node, group: str) -> bool:
        match node:
            case FieldName(name):
                return self._key(name, group) in self._secrets
            case Apply("if", (_, *results)) | Apply("text" | "number" | "[]", [*results]):
                return any(self._hands_on_a_secret(each, group) for each in results)
            case Apply("+" | "-" | "*" | "/", (one, Constant()) | (Constant(), one)):
                return self._hands_on_a_secret(one, group)
        return False

    def _is_earlier_lookup(self, name: str, key: str) -> bool:
        position, source = self._names.get(self._key(name, key.rpartition(".")[0]), (len(self._names), None))
        return position < self._names[key].position and (source is None or isinstance(source, LookupField))

    def _is_known(self, name: str) -> bool:
        return self._places[name][0] == "known"

    def _key(self, name: str, group: str) -> str:
        return f"{group}.{name}" if f"{group}.{name}" in self._names else name
