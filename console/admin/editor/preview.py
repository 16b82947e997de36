"""A form in its owner's words: what it asks, within which limits, and whom it tells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from console.admin import display
from voiceform.fields import Field, Text
from voiceform.forms import FormFile
from voiceform.forms.problems import Place
from voiceform.runtime.readout import in_general

_AFTER_MISSES = {"end": "With no answer, the form ends", "operator": "With no answer, a person takes over"}
_THEN = {"end": "Then the form ends", "operator": "Then a person takes over"}
_ALLOWED = {"dont_know": "“I don't know” is an answer", "refused": "May be declined"}
_EXPRESSIONS = {
    "ask_if": "Only if",
    "valid_if": "Valid if",
    "verify": "Must equal",
    "value": "Worked out as",
    "count": "As many as",
    "options_from": "Options from",
    "pattern": "Shaped like",
    "url": "Asks",
    "outcome": "Outcome",
}


@dataclass(frozen=True)
class PreviewRow:
    line: int
    name: str
    words: str
    notes: Sequence[str] = ()
    expressions: Sequence[tuple[str, str]] = ()  # each with the words that lead in to it
    inner: Sequence["PreviewRow"] = ()


class FormPreview:
    def __init__(self, file: FormFile, language: str | None, now: datetime) -> None:
        self.form, self._line = file.form, file.document.line
        self.language = language if language in self.form.languages else self.form.languages[0]
        self._context = self.form.context(self.language, now, aloud=False)

    def say(self, text: Text | None) -> str:
        return in_general(self.form, text.say(self.language)) if text else ""

    def questions(self) -> list[PreviewRow]:
        return self._fields(self.form.fields, ("fields",))

    def sections(self) -> dict[str, list[PreviewRow]]:
        return {
            "Hours": [*self._hours()],
            "Contacts": [*self._contacts()],
            "Facts that it can tell": [*self._facts()],
            "Known beforehand": self._fields(self.form.known, ("known",)),
            "Also": [*self._others()],
        }

    def _fields(self, fields: Sequence[Field], place: Place) -> list[PreviewRow]:
        return [self._field(field, (*place, at)) for at, field in enumerate(fields)]

    def _field(self, field: Field, place: Place) -> PreviewRow:
        locale, settings = self._context.locale, dict(field)
        is_said = place[0] == "fields" and (field.takes_answer or field.question)
        return PreviewRow(
            self._line(*place),
            field.name,
            in_general(self.form, field.own_question(locale) if is_said else field.title(locale)),
            [*filter(None, self._notes(field, settings))],
            [(words, settings[key]) for key, words in _EXPRESSIONS.items() if settings.get(key)],
            self._fields(settings.get("fields", ()), (*place, "fields")),
        )

    def _notes(self, field: Field, settings: dict[str, Any]) -> Iterator[str | None]:
        yield field.type_in_words.capitalize()
        if settings.get("options"):
            yield " / ".join(item.label for item in field.menu(self._context.locale))
        yield self._limits(field, settings.get("min"), settings.get("max"))
        yield settings.get("when") and f"In the {settings['when']}"
        yield None if field.required else "Optional"
        yield "Sensitive" if field.sensitive else None
        yield from map(_ALLOWED.get, field.allow)
        yield f"A good answer: {self.say(field.criteria)}" if field.criteria else None
        yield _AFTER_MISSES.get(field.if_missed)
        yield "Raises an alert" if settings.get("alert") else None
        yield _THEN.get(field.leads_to or "")

    def _limits(self, field: Field, least: Any, most: Any) -> str | None:
        def shown(end: Any) -> str:
            if field.limits_count:
                return display.count(end, field.limits_count)
            value = end if isinstance(end, int | float) else str(end)
            return "today" if end == "today" else field.written(value, self._context)

        if least is None:
            return None if most is None else f"Up to {shown(most)}"
        return f"From {shown(least)}" + ("" if most is None else f" to {shown(most)}")

    def _hours(self) -> Iterator[PreviewRow]:
        for days, times in self.form.hours.root.items() if self.form.hours else ():
            yield PreviewRow(self._line("hours", days), days.title().replace("-", " to "), times)

    def _contacts(self) -> Iterator[PreviewRow]:
        form, line = self.form, self._line
        if form.operator:
            yield PreviewRow(line("operator"), "Takes calls", display.phone_number(form.operator))
        for at, field in enumerate(form.fields):
            for each in (field, *getattr(field, "fields", ())):
                if number := getattr(each, "operator", None):
                    takes = f"Takes calls at {each.name}"
                    yield PreviewRow(line("fields", at, "operator"), takes, display.phone_number(number))
        for number in form.notify.text:
            yield PreviewRow(line("notify", "text"), "Told by text", display.phone_number(number))
        for address in form.notify.email:
            yield PreviewRow(line("notify", "email"), "Told by e-mail", address)
        for url in form.notify.webhook:
            yield PreviewRow(line("notify", "webhook"), "Told by a post", url)
        if form.submit_to:
            yield PreviewRow(line("submit_to"), "Takes submissions", form.submit_to)

    def _facts(self) -> Iterator[PreviewRow]:
        for at, fact in enumerate(self.form.facts):
            about = f"About: {', '.join(fact.topics(self.language))}"
            yield PreviewRow(self._line("facts", at), fact.name, self.say(fact.say), [about])

    def _others(self) -> Iterator[PreviewRow]:
        form, line = self.form, self._line
        for key in ("greeting", "closing", "voicemail", "owner"):
            if text := getattr(form, key):
                yield PreviewRow(line(key), key.capitalize(), self.say(text))
        if form.urgent:
            on = f"On: {', '.join(form.urgent.all_words)}"
            yield PreviewRow(line("urgent"), "Urgent", self.say(form.urgent.say), [on])
        for at, quota in enumerate(form.quotas):
            places = display.count(quota.limit, "place")
            yield PreviewRow(line("quotas", at), "Quota", places, (), [("For", quota.title)])
        summary = "Read out, to be confirmed" if form.summary else "Not read out"
        yield PreviewRow(line("summary"), "Summary", summary)
        lasts = f"Can be taken up again for {form.expires_after / timedelta(hours=1):,g} h"
        yield PreviewRow(line("expires_after"), "Left unfinished", lasts)
