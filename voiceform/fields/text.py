"""Free text."""

from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Field, Found, Value
from voiceform.locales import Utterance


class TextField(Field):
    takes_any_words: ClassVar[bool] = True

    type: Literal["text"] = "text"
    min: int | None = None
    max: int | None = None
    pattern: str | None = None

    def find(self, said: Utterance, context: Context) -> list[Found]:
        value = self.parse(said.text.rstrip("."), context)
        return [] if value is None else [Found(value, 0, len(said))]

    def parse(self, text: str, context: Context) -> Value | None:
        return text.strip() or None

    def sample(self, random: Random, context: Context) -> Value:
        return "Nothing special"
