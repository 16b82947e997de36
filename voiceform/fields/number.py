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
from voiceform.language import Locale
from voiceform.language.quantities.amounts import Amount, plain


class IntegerField(QuantityField):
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


class NumberField(QuantityField):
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

    def _found(self, amount: Amount, noun_end: int | None, locale: Locale) -> Found | None:
        is_money = amount.counted == "money"
        if amount.article or (amount.counted and not is_money and not amount.loose):
            return None
        is_foreign = bool(self.currency and amount.currencies and self.currency not in amount.currencies)
        sure = amount.sure and not amount.weak and not is_foreign
        marked = is_money and not is_foreign
        if amount.paired and self._places:
            meanings = [plain(exact(amount.value) / 100) or 0, amount.value]
            value, *rivals = [meaning for meaning in meanings if self._allows(meaning)] or meanings[:1]
            return Found(value, amount.start, amount.end, sure=False, marked=marked, rivals=tuple(rivals))
        return Found(amount.value, amount.start, amount.end, sure, marked)
