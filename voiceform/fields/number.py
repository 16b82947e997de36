"""Fields that hold a quantity: a whole number, any number, or an amount of money."""

from random import Random
from typing import Literal

from voiceform.fields.base import Context, Field, Found, Value
from voiceform.locales import Utterance
from voiceform.locales.numbers import find_numbers


class _Quantity(Field):
    min: int | float | None = None
    max: int | float | None = None

    def find(self, said: Utterance, context: Context) -> list[Found]:
        return [Found(n.value, n.start, n.end) for n in find_numbers(said, context.locale) if not n.ordinal]

    def from_keys(self, keys: str, context: Context) -> Found | None:
        return Found(int(keys)) if keys.isdecimal() else None

    def parse(self, text: str, context: Context) -> Value | None:
        found = self.find(Utterance(text), context)
        return found[0].value if len(found) == 1 else None

    def sample(self, random: Random, context: Context) -> Value:
        return random.randint(int(self.min or 1), int(self.max or (self.min or 1) + 9))


class IntegerField(_Quantity):
    type: Literal["integer"] = "integer"


class NumberField(_Quantity):
    type: Literal["number"] = "number"


class MoneyField(_Quantity):
    type: Literal["money"] = "money"
    currency: str | None = None
