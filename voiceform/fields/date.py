"""A day in the calendar."""

from datetime import date, timedelta
from random import Random
from typing import Literal

from voiceform.fields.base import Context, Field, Found, Value
from voiceform.locales import Utterance


class DateField(Field):
    type: Literal["date"] = "date"
    min: date | Literal["today"] | None = None
    max: date | Literal["today"] | None = None
    when: Literal["past", "future"] | None = None

    def find(self, said: Utterance, context: Context) -> list[Found]:
        value = self.parse(said.text, context)
        return [Found(value, 0, len(said))] if value else []

    def parse(self, text: str, context: Context) -> Value | None:
        try:
            return date.fromisoformat(text.strip()).isoformat()
        except ValueError:
            return None

    def sample(self, random: Random, context: Context) -> Value:
        days = random.randint(1, 30) * (-1 if self.when == "past" else 1)
        return (context.now.date() + timedelta(days)).isoformat()
