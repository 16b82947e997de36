"""A street address, kept as it was given, with its numbers in digits."""

import re
from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Value
from voiceform.fields.postcode_finder import find_postcodes
from voiceform.fields.postcode_shapes import SHAPES, PostcodeShape
from voiceform.fields.strings import Country, StringField, country_of
from voiceform.language import Utterance
from voiceform.language.spelling.lead_ins import core, core_sounds
from voiceform.language.spelling.recite import recite, spell
from voiceform.language.spelling.sounds import Kind, Sound, hear, is_unspaced
from voiceform.language.spelling.strings import runs

_NUMBER = re.compile(r"[0-9]+")
_STOP_AFTER_NUMBER = re.compile(r"^([0-9]+)\. ")  # where the caller paused after the house number
_LONG_NUMBER = re.compile(r"(?<![\w-])(?<![0-9] )[0-9]{3,}(?![\w-]| [0-9])")


class AddressField(StringField):
    takes_any_words: ClassVar[bool] = True
    read_back_at_once: ClassVar[bool] = True
    value_format: ClassVar[str] = "the address alone, on one line"
    longest: ClassVar[int] = 300

    type: Literal["address"] = "address"
    country: Country | None = None

    def hint(self, context: Context) -> str | None:
        return context.locale.say("address_hint")

    def other_way(self, context: Context) -> str | None:
        return context.locale.say("address_slowly") if context.aloud else None

    def listening(self, context: Context) -> Listening:
        return Listening(("$ADDRESSNUM", "$POSTALCODE"), pause=3, timeout=8)

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("text", {"autocomplete": "street-address", "maxlength": str(self.longest)})

    def find(self, said: Utterance, context: Context) -> list[Found]:
        start, end, marked = core(said, context.locale, "address")
        sounds = [sound for sound in hear(said, context.locale) if start <= sound.start < end]
        has_number = any(sound.kind is Kind.DIGITS for sound in sounds)
        has_place = any(sound.kind in (Kind.WORD, Kind.CLUMP, Kind.ALPHABET) for sound in sounds)
        if not has_place:
            return []
        text = self._tidied(said, sounds, context) if context.aloud else said.slice(start, end)
        sure = has_number and said.words[-1] != "?"
        return [Found(str(self.parse(text, context)), 0, len(said), sure, marked)]

    def is_partial(self, said: Utterance, context: Context) -> bool:
        sounds = core_sounds(said, context.locale, "address")
        return bool(sounds) and all(sound.kind is Kind.DIGITS for sound in sounds)

    def amend(self, held: Value, said: Utterance, context: Context) -> Found | None:
        """A number alone replaces the only number in the address."""
        sounds = hear(said, context.locale)
        numbers = list(runs(sounds, lambda sound: sound.kind is Kind.DIGITS))
        is_alone = all(sound.kind not in (Kind.WORD, Kind.CLUMP, Kind.LETTER) for sound in sounds)
        if len(numbers) != 1 or not is_alone or len(_NUMBER.findall(str(held))) != 1:
            return None
        value = _NUMBER.sub(_digits(numbers[0]), str(held))
        return Found(value, numbers[0][0].start, numbers[0][-1].end, sure=False)

    def parse(self, text: str, context: Context) -> Value | None:
        lines = (" ".join(line.split()).rstrip(",") for line in text.splitlines())
        return ", ".join(filter(None, lines)) or None

    def spoken(self, value: Value, context: Context) -> str:
        words, locale = str(value).split(), context.locale
        shape = self._lettered_shape(context)
        postcode = " ".join(words[-2:])
        if shape and shape.written(postcode) == postcode:
            return locale.sentences(self.spoken(" ".join(words[:-2]), context), recite(postcode, locale))
        return _LONG_NUMBER.sub(lambda number: spell(number[0], locale), str(value))

    def sample(self, random: Random, context: Context) -> Value:
        template: str = random.choice(context.locale.data["spelling"]["samples"]["address"])
        return template.format(number=random.randrange(2, 200))

    def _lettered_shape(self, context: Context) -> PostcodeShape | None:
        """The country's postcodes, if they have letters and so are spelled."""
        shape = SHAPES.get(country_of(self.country, context))
        return shape if shape and not shape.is_numeric else None

    def _tidied(self, said: Utterance, sounds: list[Sound], context: Context) -> str:
        """The words as they would be written: "one two three Main Street" begins with 123."""
        changes = {}
        for run in runs(sounds, lambda sound: _is_numeral(said, sound, sounds[0])):
            if _is_a_spoken_number(said, run):
                changes[run[0].start] = (run[-1].end, _digits(run))
        if shape := self._lettered_shape(context):
            for postcode in find_postcodes(said, context, shape):
                if postcode.end == sounds[-1].end:
                    changes[postcode.start] = (postcode.end, str(postcode.value))
        text, at = "", sounds[0].start
        while at < sounds[-1].end:
            end, written = changes.get(at, (at + 1, said.slice(at, at + 1)))
            text += written if said.touches(at) else f" {written}"
            at = end
        return _STOP_AFTER_NUMBER.sub(r"\1 ", text.lstrip())


def _is_numeral(said: Utterance, sound: Sound, first: Sound) -> bool:
    """The Seven of "Seven Sisters Road" is part of a name."""
    text = said.slice(sound.start, sound.end)
    is_a_name = is_unspaced(text[0]) or (text.istitle() and sound is not first)
    return not is_a_name and (sound.kind is Kind.DIGITS or "0" in sound.options)


def _is_a_spoken_number(said: Utterance, run: list[Sound]) -> bool:
    """Written numbers stay apart, as in "Flat 2 14 High Street", unless they came digit by digit."""
    written = [word for word in said.words[run[0].start : run[-1].end] if word.isdigit()]
    if written:
        return len(run) > 2 and all(len(word) == 1 for word in written)
    return any(sound.kind is Kind.DIGITS for sound in run)


def _digits(run: list[Sound]) -> str:
    return "".join(next(filter(str.isdigit, sound.options)) for sound in run)
