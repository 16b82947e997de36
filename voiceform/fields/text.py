"""Free text, kept in the respondent's own words."""

from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Value
from voiceform.fields.pattern import Matcher
from voiceform.fields.strings import SizedField
from voiceform.language import Utterance
from voiceform.language.spelling.sounds import Kind, hear

_ONE_LINE = 100  # characters


class TextField(SizedField):
    takes_any_words: ClassVar[bool] = True
    takes_a_statement: ClassVar[bool] = True
    value_format: ClassVar[str] = "the answer in the respondent's own words"
    longest: ClassVar[int] = 2000

    type: Literal["text"] = "text"

    def hint(self, context: Context) -> str | None:
        return context.locale.say("text_hint")

    def listening(self, context: Context) -> Listening:
        return Listening(pause=3, timeout=8)

    def html_input(self, context: Context) -> HtmlInput:
        is_short = self.pattern or self.lengths[1] <= _ONE_LINE
        return HtmlInput("text" if is_short else "textarea", self._length_attributes())

    def find(self, said: Utterance, context: Context) -> list[Found]:
        # A recogniser writes down "um" and stray noises. What is typed is meant.
        is_noise = context.aloud and len(said) < 9 and _only_pauses(said, context)
        if not said.words or is_noise:
            return []
        text = said.text.strip()
        if self.pattern and context.aloud and not Matcher(self.pattern).matches(text):
            text = text.rstrip(".。") or text
        return [Found(text, 0, len(said))]

    def from_keys(self, keys: str, context: Context) -> Found | None:
        """Only where the owner's pattern asks for digits: a stray key is no comment."""
        fits = self.pattern and keys.isdecimal() and Matcher(self.pattern).matches(keys)
        return Found(keys) if fits else None

    def parse(self, text: str, context: Context) -> Value | None:
        return text.replace("\r\n", "\n").strip() or None

    def sample(self, random: Random, context: Context) -> Value:
        shortest, longest = self.lengths
        if self.pattern and (text := Matcher(self.pattern).sample(random, shortest, longest)):
            return text
        text = random.choice(context.locale.data["spelling"]["samples"]["text"])
        text = " ".join([text] * (shortest // len(text) + 1))[:longest]
        return text.rstrip().ljust(shortest, "x")

    def to_keys(self, value: Value, context: Context) -> str | None:
        return str(value) if self.from_keys(str(value), context) else None


def _only_pauses(said: Utterance, context: Context) -> bool:
    return all(sound.kind is Kind.PAUSE for sound in hear(said, context.locale))
