"""Fields that hold a quantity: a whole number, any number, or an amount of money."""

from decimal import Decimal
from typing import ClassVar, Literal

from babel.numbers import (
    format_currency,
    get_currency_precision,
    get_territory_currencies,
    list_currencies,
)
from pydantic import field_validator

from voiceform.fields.base import Context, Found, Listening, Value
from voiceform.fields.quantity import QuantityField, exact
from voiceform.fields.quantity_finder import exact_amounts
from voiceform.fields.text_by_language import Text
from voiceform.language import Locale, Utterance
from voiceform.language.quantities.amounts import Amount, plain
from voiceform.language.quantities.units import inflected, with_unit

_WORDED_TOPICS = ("age", "adults", "children", "tickets", "seats", "rooms", "people")  # the narrowest first


class CountField(QuantityField):
    """A number of something, which `unit` may name: "kg", or "bag|bags" for a singular and a plural."""

    unit: Text | None = None

    def phrased(self, value: Value, context: Context) -> str | None:
        locale, number, figure = context.locale, exact(value), self.shown(value, context)
        subject, words = self._subject(locale), self._unit_words(locale)
        unit = next((topic for topic in _WORDED_TOPICS if topic in subject.topics), subject.measure)
        if subject.measure and (subject.measure != "years" or "age" not in subject.topics):
            unit = subject.measure
        # "Length of stay" is read as days, but does not say whether it counts those or nights.
        is_implied = "stay" in subject.topics and unit == "days"
        is_ambiguous = {"adults", "children"} <= subject.topics
        if words and (not subject.measure or "|" in words):
            return locale.space.join((figure, inflected(number, words, locale)))
        if unit and not (is_implied or is_ambiguous):
            return with_unit(number, figure, unit, locale)
        return f"{figure} {subject.noun}" if subject.noun and number != 1 else None

    def _unit_words(self, locale: Locale) -> str:
        return self.unit.say(locale.tag) if self.unit else ""


class IntegerField(CountField):
    value_format: ClassVar[str] = "a whole number in digits, such as 12"

    type: Literal["integer"] = "integer"

    @field_validator("min", "max")
    @classmethod
    def _whole(cls, bound: int | float | None) -> int | float | None:
        if isinstance(bound, float):
            raise ValueError(f"{bound} is not a whole number; round it, or use type: number")
        return bound

    @property
    def _places(self) -> int:
        return 0


class NumberField(CountField):
    type: Literal["number"] = "number"


class MoneyField(QuantityField):
    value_format: ClassVar[str] = "an amount in digits, with no currency sign, such as 12.50"
    sample_span: ClassVar[int] = 99

    type: Literal["money"] = "money"
    currency: str | None = None

    @field_validator("currency")
    @classmethod
    def _known(cls, given: str | None) -> str | None:
        if given is None:
            return None
        if given.strip().upper() not in list_currencies():
            raise ValueError(f"{given!r} is not a currency; write its three-letter code, such as USD or EUR")
        return given.strip().upper()

    @property
    def _places(self) -> int:
        return get_currency_precision(self.currency) if self.currency else 2

    def listening(self, context: Context) -> Listening:
        return Listening(("$MONEY",), pause=2)

    def find(self, said: Utterance, context: Context) -> list[Found]:
        subject = self._subject(context.locale)._replace(topics=frozenset())
        amounts = exact_amounts(said, context.locale, subject)
        firm = [found for one in amounts if not one.weak and (found := self._found(one))]
        return firm or [found for one in amounts if (found := self._found(one))]

    def phrased(self, value: Value, context: Context) -> str | None:
        return self.shown(value, context) if self.currency else None

    def written(self, value: Value, context: Context) -> str:
        if not self.currency:
            return super().written(value, context)
        amount, babel = exact(value), context.locale.babel
        pattern = babel.currency_formats["standard"].pattern
        if amount % 1:
            return format_currency(amount, self.currency, pattern, babel)
        return format_currency(
            amount, self.currency, pattern.replace(".00", ""), babel, currency_digits=False
        )

    def _spoken_size(self, size: Decimal, context: Context) -> str:
        locale = context.locale
        if not self.currency:
            return super()._spoken_size(size, context)
        # Voices read "$12.50" as people say it, but would spell out the "US$" of a foreign currency.
        if self.currency in get_territory_currencies(locale.region):
            return self.written(str(size), context)
        pattern = None if size % 1 else "0"
        return format_currency(
            size, self.currency, pattern, locale.babel, currency_digits=pattern is None, format_type="name"
        )

    def _found(self, amount: Amount) -> Found | None:
        is_money = amount.counted == "money"
        if amount.article or (amount.counted and not is_money and not amount.loose):
            return None
        if self.currency and amount.currencies and self.currency not in amount.currencies:
            return None
        sure, marked = amount.sure and not amount.weak, is_money
        if amount.paired and self._places:
            meanings = [plain(exact(amount.value) / 100) or 0, amount.value]
            value, *rivals = [meaning for meaning in meanings if self._allows(meaning)] or meanings[:1]
            return Found(value, amount.start, amount.end, sure=False, marked=marked, rivals=tuple(rivals))
        return Found(amount.value, amount.start, amount.end, sure, marked)
