"""A time of day."""

from datetime import time
from random import Random
from typing import Literal

from voiceform.fields.base import Context, Field, Found, Value
from voiceform.locales import Utterance


class TimeField(Field):
    type: Literal["time"] = "time"
    min: str | None = None
    max: str | None = None

    def find(self, said: Utterance, context: Context) -> list[Found]:
        value = self.parse(said.text, context)
        return [Found(value, 0, len(said))] if value else []

    def parse(self, text: str, context: Context) -> Value | None:
        try:
            return time.fromisoformat(text.strip()).isoformat("minutes")
        except ValueError:
            return None

    def sample(self, random: Random, context: Context) -> Value:
        return self.min or self.max or f"{random.randint(9, 20):02}:00"
