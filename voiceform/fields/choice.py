"""One option, or several, out of a list."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from random import Random
from typing import ClassVar, Literal, Self

import pydantic
from pydantic import NonNegativeInt, PositiveInt, field_validator, model_validator

from voiceform.fields.base import Context, Field, Found, HtmlInput, Listening, MenuItem, Scale, Value
from voiceform.fields.options import Option, find_items, refuse_duplicates
from voiceform.fields.text_by_language import Text
from voiceform.fields.time_options import find_time_items, phrased_time, worded
from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.labels import verbatim
from voiceform.language.roles import Role, words_of
from voiceform.language.shorthand import lexicon_of

_MOST_RECITED = 9  # options in one sentence


class _OptionsField(Field):
    options: tuple[Option, ...] = ()
    options_from: str | None = None
    shuffle: bool = False

    @field_validator("options")
    @classmethod
    def _all_different(cls, options: tuple[Option, ...]) -> tuple[Option, ...]:
        if options:
            refuse_duplicates(options)
        return options

    @model_validator(mode="after")
    def _has_options(self) -> Self:
        if not (self.options or self.options_from):
            raise ValueError('"options" is missing. Add it, or "options_from".')
        return self

    @property
    def options_source(self) -> str | None:
        return self.options_from

    @property
    def is_shuffled(self) -> bool:
        return self.shuffle

    @property
    def scale(self) -> Scale:
        return "words" if self.options_from else "options"

    def with_options(self, options: Sequence[tuple[str, str]] | None, seed: str) -> Self:
        """The form's own options follow a look-up's, so there can always be a "None of these"."""
        own = [each for each in self.options if all(each.value != value for value, _ in options or ())]
        offered = [*(Option(value=value, label=Text(label)) for value, label in options or ()), *own]
        if self.shuffle:
            loose = [each for each in offered if not each.fixed]
            loose.sort(key=lambda each: sha256(f"{seed} {self.own_name} {each.value}".encode()).digest())
            offered = [each if each.fixed else loose.pop() for each in offered]
        return self.changed(options=tuple(offered))

    @cached_property
    def _menus(self) -> dict[str, tuple[MenuItem, ...]]:
        return {}

    def menu(self, locale: Locale) -> tuple[MenuItem, ...]:
        if locale.tag not in self._menus:
            items = (option.item(locale) for option in self.options)
            self._menus[locale.tag] = tuple(
                worded(each, locale) if self.options_from else each for each in items
            )
        return self._menus[locale.tag]

    def _hints(self, locale: Locale) -> tuple[str, ...]:
        menu = self.menu(locale)
        return (*(item.label for item in menu), *(name for item in menu for name in item.also))

    def _option(self, text: str, locale: Locale) -> str | None:
        """The option with this value, or failing that with this name."""
        if any(option.value == text for option in self.options):
            return text
        menu, wanted = self.menu(locale), verbatim(text)
        named = [item for item in menu if verbatim(item.label) == wanted]
        named = named or [item for item in menu if wanted in map(verbatim, (str(item.value), *item.also))]
        return str(named[0].value) if len(named) == 1 else None

    def _label(self, value: Value, locale: Locale) -> str:
        return next((item.label for item in self.menu(locale) if item.value == value), str(value))

    def _unknown(self, values: list[Value] | list[str], locale: Locale) -> str | None:
        menu = self.menu(locale)
        if all(any(item.value == value for item in menu) for value in values):
            return None
        if len(menu) > _MOST_RECITED or self.options_from:
            return locale.say("choice_not_offered")
        return locale.say("choice_problem", options=locale.one_of([item.label for item in menu]))


class ChoiceField(_OptionsField):
    value_format: ClassVar[str] = "the value of one option"

    type: Literal["choice"] = "choice"

    def listening(self, context: Context) -> Listening:
        return Listening(self._hints(context.locale), keys=1)

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("radio")

    def find(self, said: Utterance, context: Context) -> list[Found]:
        menu = self.menu(context.locale)
        return (
            find_time_items(menu, said, context)
            if self.options_from
            else find_items(menu, said, context.locale)
        )

    def parse(self, text: str, context: Context) -> Value | None:
        return self._option(text, context.locale)

    def problem(self, value: Value, context: Context) -> str | None:
        return self._unknown([value], context.locale)

    def phrased(self, value: Value, context: Context) -> str | None:
        return phrased_time(value, self.written(value, context), context) if self.options_from else None

    def said_back(self, value: Value, context: Context) -> str | None:
        own = next((option.say_back for option in self.options if option.value == value), None)
        return own.say(context.locale.tag) if own else super().said_back(value, context)

    def written(self, value: Value, context: Context) -> str:
        return self._label(value, context.locale)

    def sample(self, random: Random, context: Context) -> Value:
        return random.choice(self.options).value


class ChoicesField(_OptionsField):
    takes_several: ClassVar[bool] = True
    limits_count: ClassVar[str] = "option"
    value_format: ClassVar[str] = 'a JSON list of option values, such as ["a", "b"], or [] for none'

    type: Literal["choices"] = "choices"
    min: NonNegativeInt | None = None
    max: PositiveInt | None = None

    @model_validator(mode="after")
    def _counts_can_be_met(self) -> Self:
        if self.min and self.min > len(self.options) and not self.options_from:
            raise ValueError(f"min is {self.min}, but there are only {len(self.options)} options")
        if self.min and self.max and self.min > self.max:
            raise ValueError(f"min ({self.min}) is more than max ({self.max})")
        return self

    def hint(self, context: Context) -> str:
        return context.locale.say("choices_hint")

    def listening(self, context: Context) -> Listening:
        return Listening(self._hints(context.locale), pause=2)

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("checkbox")

    def find(self, said: Utterance, context: Context) -> list[Found]:
        """A mention for each option named, and for "all" or "none"."""
        found = [
            replace(one, value=[str(one.value)], rivals=tuple([str(rival)] for rival in one.rivals))
            for one in find_items(self.menu(context.locale), said, context.locale, several=True)
        ]
        words = words_of(said, context.locale).having_read((one.start, one.end) for one in found)
        sweeping = [
            Found([option.value for option in self.options] if hit.meaning else [], hit.start, hit.end)
            for hit in context.locale.grammar(_all_or_none).scan(said)
            if words.roles[hit.start] is not Role.READ and not words.is_inside_phrase(hit.start, hit.end)
        ]
        if found:
            # Beside named options, "all" counts only in "all except ham".
            excepts = words.present & {Role.NOT, Role.NOT_AFTER, Role.BUT}
            return sorted(
                found + [one for one in sweeping if one.value and excepts], key=lambda one: one.start
            )
        says_more = Role.WORD in words.having_read((one.start, one.end) for one in sweeping).present
        return [replace(one, sure=not says_more) for one in sweeping]

    def parse(self, text: str, context: Context) -> Value | None:
        chosen = {self._option(name, context.locale) for name in self._names(text, context.locale)}
        return None if None in chosen else [option.value for option in self.options if option.value in chosen]

    def _names(self, text: str, locale: Locale) -> list[str]:
        """A JSON list, one name, or names between commas."""
        if self._option(text, locale):
            return [text]
        try:
            return [str(name) for name in _LIST.validate_json(text)]
        except ValueError:
            return [name for name in text.split(",") if name.strip()]

    def problem(self, value: Value, context: Context) -> str | None:
        chosen, locale = _listed(value), context.locale
        if self.min and len(chosen) < self.min:
            return locale.say("choices_too_few", count=self.min)
        if self.max and len(chosen) > self.max:
            return locale.say("choices_too_many", count=self.max)
        return self._unknown(chosen, locale)

    def unparse(self, value: Value) -> str:
        return json.dumps(_listed(value), ensure_ascii=False)

    def written(self, value: Value, context: Context) -> str:
        labels = [self._label(one, context.locale) for one in _listed(value)]
        return context.locale.all_of(labels) if labels else context.locale.say("choices_none")

    def sample(self, random: Random, context: Context) -> Value:
        fewest = self.min or 1
        count = random.randint(fewest, min(self.max or fewest + 2, len(self.options)))
        return [self.options[index].value for index in sorted(random.sample(range(len(self.options)), count))]


_LIST = pydantic.TypeAdapter(list[str | int | float])


def _listed(value: Value) -> list[str]:
    return value if isinstance(value, list) else [str(value)]


def _all_or_none(locale: Locale) -> Lexicon[bool]:
    return lexicon_of({True: locale.data["options"]["all"], False: locale.data["options"]["none"]})
