"""What the fields whose value is a string have in common: limits of length, a pattern, a country."""

from typing import Annotated, ClassVar, Self

import phonenumbers
from babel.core import get_global
from pydantic import AfterValidator, NonNegativeInt, PositiveInt, model_validator

from voiceform.fields.base import Context, Field, Value
from voiceform.fields.pattern import Matcher, checked


def _known_country(code: str) -> str:
    country = "GB" if code.upper() == "UK" else code.upper()
    if country not in phonenumbers.SUPPORTED_REGIONS:
        raise ValueError(f"{code} is not a country code. Use two letters, such as US, GB or JP")
    return country


Country = Annotated[str, AfterValidator(_known_country)]


def country_of(setting: str | None, context: Context) -> str:
    """The field's own country, or else the one where the locale is spoken."""
    locale = context.locale
    if setting or locale.region in phonenumbers.SUPPORTED_REGIONS:
        return setting or locale.region
    return str(get_global("likely_subtags").get(locale.language, "US")).rpartition("_")[2]


class StringField(Field):
    longest: ClassVar[int]  # characters

    pattern: Annotated[str, AfterValidator(checked)] | None = None

    def parse(self, text: str, context: Context) -> Value | None:
        return " ".join(text.split()) or None

    def problem(self, value: Value, context: Context) -> str | None:
        text = str(value)
        if len(text) > self.longest:
            return context.locale.say("length_at_most", count=self.longest)
        if problem := self._flaw(text, context):
            return problem
        if self.pattern and not Matcher(self.pattern).matches(text):
            return context.locale.say("pattern_mismatch")
        return None

    def _flaw(self, text: str, context: Context) -> str | None:
        """What is wrong with it as a value of this type."""
        return None


class SizedField(StringField):
    limits_count: ClassVar[str] = "character"

    min: NonNegativeInt | None = None
    max: PositiveInt | None = None

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if max(self.lengths) > self.longest:
            raise ValueError(f"min and max count characters, and a {self.type} has at most {self.longest}")
        if self.lengths[0] > self.lengths[1]:
            raise ValueError(f"min ({self.min}) is more than max ({self.max}). Swap them")
        return self

    @property
    def lengths(self) -> tuple[int, int]:
        return self.min or 1, self.max or self.longest

    def _flaw(self, text: str, context: Context) -> str | None:
        shortest, longest = self.lengths
        if shortest <= len(text) <= longest:
            return None
        if shortest == longest:
            return context.locale.say("length_exactly", count=longest)
        if len(text) < shortest:
            return context.locale.say("length_at_least", count=shortest)
        return context.locale.say("length_at_most", count=longest)

    def _length_attributes(self) -> dict[str, str]:
        return {"minlength": str(self.lengths[0]), "maxlength": str(self.lengths[1])}
