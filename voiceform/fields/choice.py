"""One option, or several, out of a list."""

import json
from random import Random
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveInt, field_validator, model_validator
from pydantic import Field as Setting

from voiceform.fields.base import Context, Field, Found, HtmlInput, Listening, MenuItem, Value
from voiceform.fields.text_by_language import Text
from voiceform.locales import Lexicon, Locale, Utterance


class Option(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    value: str
    label: Text | None = None
    also: tuple[str, ...] | dict[str, tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_one_word(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"value": str(given)}

    def item(self, locale: Locale) -> MenuItem:
        also = self.also if isinstance(self.also, tuple) else self.also.get(locale.language, ())
        return MenuItem(self.value, self.label.say(locale.tag) if self.label else self.value, also)


class _OptionsField(Field):
    options: Annotated[tuple[Option, ...], Setting(min_length=1)]

    @field_validator("options")
    @classmethod
    def _no_duplicates(cls, options: tuple[Option, ...]) -> tuple[Option, ...]:
        if len({option.value for option in options}) < len(options):
            raise ValueError("two options have the same value")
        return options

    def menu(self, locale: Locale) -> tuple[MenuItem, ...]:
        return tuple(option.item(locale) for option in self.options)

    def listening(self, context: Context) -> Listening:
        return Listening(hints=tuple(item.label for item in self.menu(context.locale)), keys=1)

    def find(self, said: Utterance, context: Context) -> list[Found]:
        words = Lexicon({str(i.value): (i.label, *i.also) for i in self.menu(context.locale)})
        return [Found(*hit, marked=True) for hit in words.scan(said)]

    def _label(self, value: Value, locale: Locale) -> str:
        return next((item.label for item in self.menu(locale) if item.value == value), str(value))


class ChoiceField(_OptionsField):
    type: Literal["choice"] = "choice"

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("radio")

    def parse(self, text: str, context: Context) -> Value | None:
        return next((i.value for i in self.menu(context.locale) if text in (i.value, i.label)), None)

    def written(self, value: Value, context: Context) -> str:
        return self._label(value, context.locale)

    def sample(self, random: Random, context: Context) -> Value:
        return random.choice(self.options).value


class ChoicesField(_OptionsField):
    takes_several: ClassVar[bool] = True

    type: Literal["choices"] = "choices"
    min: NonNegativeInt | None = None
    max: PositiveInt | None = None

    @model_validator(mode="after")
    def _counts_fit(self) -> Self:
        return self

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("checkbox")

    def find(self, said: Utterance, context: Context) -> list[Found]:
        found = super().find(said, context)
        return [Found([str(f.value) for f in found], found[0].start, found[-1].end)] if found else []

    def parse(self, text: str, context: Context) -> Value | None:
        return list(json.loads(text))

    def unparse(self, value: Value) -> str:
        return json.dumps(value, ensure_ascii=False)

    def written(self, value: Value, context: Context) -> str:
        assert isinstance(value, list)
        return context.locale.all_of([self._label(one, context.locale) for one in value])

    def sample(self, random: Random, context: Context) -> Value:
        return [random.choice(self.options).value]
