"""An e-mail address."""

from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Field, Found, Value
from voiceform.locales import Utterance


class EmailField(Field):
    read_back_at_once: ClassVar[bool] = True

    type: Literal["email"] = "email"

    def find(self, said: Utterance, context: Context) -> list[Found]:
        value = self.parse(said.text.rstrip("."), context)
        return [] if value is None else [Found(value, 0, len(said))]

    def parse(self, text: str, context: Context) -> Value | None:
        return text.strip() or None

    def sample(self, random: Random, context: Context) -> Value:
        return "ann@example.com"
