"""A string of letters and digits, such as an order number."""

import operator
import re
import unicodedata
from dataclasses import replace
from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Value
from voiceform.fields.code_finder import corrects_a_part, spelled_codes, written_code
from voiceform.fields.pattern import Matcher, takes_letters
from voiceform.fields.strings import SizedField
from voiceform.language import Utterance
from voiceform.language.spelling.lead_ins import core_sounds, names_topic
from voiceform.language.spelling.recite import alphabet_words, recite
from voiceform.language.spelling.strings import whole_readings


class CodeField(SizedField):
    read_back_at_once: ClassVar[bool] = True
    value_format: ClassVar[str] = "letters and digits, with no spaces between them"
    longest: ClassVar[int] = 64

    type: Literal["code"] = "code"

    def hint(self, context: Context) -> str | None:
        return context.locale.say("code_hint" if context.aloud else "code_hint_typed")

    def other_way(self, context: Context) -> str | None:
        if not context.aloud:
            return None
        if self._is_numeric():
            return context.locale.say("digits_by_keys")
        keys = None if self.pattern else context.locale.say("code_by_keys")
        return context.locale.sentences(context.locale.say("spell_with_words"), keys)

    def listening(self, context: Context) -> Listening:
        if self._is_numeric():
            return Listening(("$OOV_CLASS_DIGIT_SEQUENCE",), pause=3, timeout=10)
        hints = ("$OOV_CLASS_ALPHANUMERIC_SEQUENCE", *alphabet_words(context.locale))
        return Listening(hints, pause=3, timeout=10)

    def html_input(self, context: Context) -> HtmlInput:
        keyboard = {"inputmode": "numeric"} if self._is_numeric() else {"autocapitalize": "characters"}
        plain = {"autocomplete": "off", "spellcheck": "false"}
        return HtmlInput("text", plain | keyboard | self._length_attributes())

    def find(self, said: Utterance, context: Context) -> list[Found]:
        matcher = Matcher(self.pattern) if self.pattern else None
        if written := written_code(said, context, matcher):
            return [replace(written, value=self._fitted(str(written.value)))]
        shortest, longest = self.lengths
        found = list(spelled_codes(said, context, matcher, range(shortest, longest + 1)))
        return [] if not self.pattern and corrects_a_part(found, said, context) else found

    def is_partial(self, said: Utterance, context: Context) -> bool:
        """Only a `pattern` or a `min` can show that more is due."""
        if any(not self.problem(found.value, context) for found in self.find(said, context)):
            return False
        sounds = core_sounds(said, context.locale, "code")
        extend = Matcher(self.pattern).extend if self.pattern else operator.add
        longest = self.lengths[1] if self.pattern else self.lengths[0]
        return any(len(text) < longest for text in whole_readings(said, sounds, extend))

    def may_be_marked(self, said: Utterance, context: Context) -> bool:
        return names_topic(said, context.locale, "code")

    def from_keys(self, keys: str, context: Context) -> Found | None:
        return Found(self._fitted(keys)) if keys.isdecimal() else None

    def parse(self, text: str, context: Context) -> Value | None:
        typed = " ".join(unicodedata.normalize("NFKC", text).split())
        return self._fitted(typed) or None

    def spoken(self, value: Value, context: Context) -> str:
        return recite(str(value), context.locale)

    def spelled(self, value: Value, context: Context) -> str:
        return recite(str(value), context.locale, slowly=True)

    def sample(self, random: Random, context: Context) -> Value:
        shortest, longest = self.lengths
        fitting = Matcher(self.pattern).sample(random, shortest, longest) if self.pattern else None
        return fitting or "".join(random.choices("0123456789", k=max(shortest, min(longest, 6))))

    def to_keys(self, value: Value, context: Context) -> str | None:
        keys = "".join(filter(str.isdecimal, str(value)))
        return keys if keys and self._fitted(keys) == value else None

    def _is_numeric(self) -> bool:
        return self.pattern is not None and not takes_letters(self.pattern)

    def _fitted(self, text: str) -> str:
        """The text with the case and separators that the pattern wants, if that is all it lacks."""
        if not self.pattern or len(text) > self.longest or (matcher := Matcher(self.pattern)).matches(text):
            return text
        fitted = matcher.extend("", re.sub(r"[-/. ]", "", text))
        return fitted if fitted and matcher.matches(fitted) else text
