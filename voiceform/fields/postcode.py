"""A postcode, decoded by its country's shape."""

import unicodedata
from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Value
from voiceform.fields.pattern import Matcher
from voiceform.fields.postcode_finder import find_postcodes
from voiceform.fields.postcode_shapes import ANY_SHAPE, SHAPES, PostcodeShape
from voiceform.fields.strings import Country, StringField, country_of
from voiceform.language import Utterance
from voiceform.language.spelling.lead_ins import carried, core_sounds
from voiceform.language.spelling.recite import alphabet_words, recite
from voiceform.language.spelling.strings import whole_readings


class PostcodeField(StringField):
    read_back_at_once: ClassVar[bool] = True
    value_format: ClassVar[str] = "a postcode, as written on an envelope"
    longest: ClassVar[int] = 12

    type: Literal["postcode"] = "postcode"
    country: Country | None = None

    def hint(self, context: Context) -> str | None:
        example = self._shape(context).example
        if context.aloud:
            return context.locale.say("postcode_hint", example=self.spoken(example, context))
        return context.locale.say("postcode_hint_typed", example=example)

    def other_way(self, context: Context) -> str | None:
        has_keys = self.to_keys(self._shape(context).example, context)
        phrase = "digits_by_keys" if has_keys else "spell_with_words"
        return context.locale.say(phrase) if context.aloud else None

    def listening(self, context: Context) -> Listening:
        if self._shape(context).is_numeric:
            return Listening(("$POSTALCODE", "$OOV_CLASS_DIGIT_SEQUENCE"), pause=2, timeout=8)
        hints = ("$POSTALCODE", "$OOV_CLASS_ALPHANUMERIC_SEQUENCE", *alphabet_words(context.locale))
        return Listening(hints, pause=3, timeout=8)

    def html_input(self, context: Context) -> HtmlInput:
        is_numeric = self._shape(context).is_numeric
        keyboard = {"inputmode": "numeric"} if is_numeric else {"autocapitalize": "characters"}
        return HtmlInput("text", {"autocomplete": "postal-code", "maxlength": str(self.longest)} | keyboard)

    def find(self, said: Utterance, context: Context) -> list[Found]:
        shape, found = self._shape(context), []
        for one in find_postcodes(said, context, shape):
            start, end, marked = carried(said, context.locale, "postcode", one.start, one.end)
            shows_its_kind = one.sure and not shape.is_numeric and shape is not ANY_SHAPE
            found.append(Found(one.value, start, end, one.sure, marked or shows_its_kind))
        return found

    def is_partial(self, said: Utterance, context: Context) -> bool:
        shape, sounds = self._shape(context), core_sounds(said, context.locale, "postcode")
        begun = whole_readings(said, sounds, shape.extend)
        return bool(begun) and not any(shape.written(str(found.value)) for found in self.find(said, context))

    def from_keys(self, keys: str, context: Context) -> Found | None:
        return Found(self._shape(context).written(keys) or keys) if keys.isdecimal() else None

    def parse(self, text: str, context: Context) -> Value | None:
        typed = " ".join(unicodedata.normalize("NFKC", text).lstrip("〒 ").split())
        shape = self._shape(context)
        return (typed.upper() if shape is ANY_SHAPE else shape.written(typed) or typed) or None

    def spoken(self, value: Value, context: Context) -> str:
        return recite(str(value).replace("-", " "), context.locale)

    def spelled(self, value: Value, context: Context) -> str:
        return recite(str(value).replace("-", " "), context.locale, slowly=True)

    def sample(self, random: Random, context: Context) -> Value:
        shape = self._shape(context)
        usual = "[1-9][0-9]{3}" if shape is ANY_SHAPE else shape.issued or shape.pattern
        text = Matcher(self.pattern or usual).sample(random, 1, self.longest)
        return shape.written(text or "") or shape.example

    def to_keys(self, value: Value, context: Context) -> str | None:
        keys = str(value).replace("-", "")
        return keys if keys.isdecimal() else None

    def _flaw(self, text: str, context: Context) -> str | None:
        shape = self._shape(context)
        if shape.written(text):
            return None
        example = self.spoken(shape.example, context) if context.aloud else shape.example
        return context.locale.say("postcode_invalid", example=example)

    def _shape(self, context: Context) -> PostcodeShape:
        return SHAPES.get(country_of(self.country, context), ANY_SHAPE)
