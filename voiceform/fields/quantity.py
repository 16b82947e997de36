"""What the three fields that hold a number share: their range, and how they are read, said and keyed."""

import math
import re
import unicodedata
from decimal import Decimal
from random import Random
from typing import ClassVar, Self

from babel.numbers import format_decimal, get_decimal_symbol
from pydantic import field_validator, model_validator

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Scale, Value
from voiceform.fields.bounded import BoundedField, range_problem
from voiceform.fields.quantity_finder import find_quantities
from voiceform.language import Utterance, locale_for
from voiceform.language.numbers import MAX_DIGITS
from voiceform.language.quantities.amounts import find_amounts, plain
from voiceform.language.quantities.topics import UNCOUNTED

_PLAIN = re.compile(rf"[-+]?(?:[0-9]{{1,{MAX_DIGITS}}}|[0-9]{{0,{MAX_DIGITS}}}\.[0-9]{{1,30}})")
_GROUPED_BY_SPACES = re.compile(r"[-+]?[1-9][0-9]{0,2}( [0-9]{3})+(?![0-9])")
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_MOST_PLACES = 9


class QuantityField(BoundedField):
    value_format: ClassVar[str] = "a number in digits, such as 12.5"
    sample_span: ClassVar[int] = 9  # how far samples range where a bound is missing

    min: int | float | None = None
    max: int | float | None = None

    @field_validator("min", "max", mode="before")
    @classmethod
    def _bound(cls, given: object) -> int | float | None:
        if given is None:
            return None
        if isinstance(given, int | float) and not isinstance(given, bool) and abs(given) < 10**MAX_DIGITS:
            return plain(Decimal(str(given)))
        if isinstance(given, str):
            said = Utterance(given)
            found = find_amounts(said, locale_for("en-US"))
            if found and found[0].sure and (found[0].start, found[0].end) == (0, len(said)):
                return found[0].value
        raise ValueError(f"{given!r} is not a number; write one such as 12 or 2.5")

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError(f"min ({self.min}) is above max ({self.max}), so no answer would do; swap them")
        return self

    @property
    def _places(self) -> int:
        """How many decimals a value may have."""
        return _MOST_PLACES

    @property
    def scale(self) -> Scale:
        return "number"

    def hint(self, context: Context) -> str:
        if self.min is not None and self.max is not None:
            ends = {"min": self.spoken(self.min, context), "max": self.spoken(self.max, context)}
            return context.locale.say("number_hint_range", **ends)
        return context.locale.say("number_hint", example=self.spoken(self._example(), context))

    def other_way(self, context: Context) -> str:
        if not context.aloud:
            return context.locale.say("number_digits", example=self.written(self._example(), context))
        if self.listening(context).keys:
            return context.locale.say("number_key")
        return context.locale.say("number_keys_decimal" if self._places else "number_keys")

    def listening(self, context: Context) -> Listening:
        if self._places or self.max is None or self.max >= 100:
            return Listening(("$OOV_CLASS_DIGIT_SEQUENCE",), pause=2)
        words = context.locale.data["numbers"]["words"]
        hints = tuple(words[value][0] for value in words if self._allows(value))
        return Listening(hints, keys=1 if self._is_scale(context) else None)

    def html_input(self, context: Context) -> HtmlInput:
        # The keypads that inputmode brings up have no minus sign.
        is_signed = self.min is not None and self.min < 0
        keypad = {} if is_signed else {"inputmode": "decimal" if self._places else "numeric"}
        return HtmlInput("number", keypad)

    def find(self, said: Utterance, context: Context) -> list[Found]:
        locale = context.locale
        names = f"{self.own_name} {self.title(locale)} {self._unit_words(locale)}"
        return find_quantities(said, locale, self._subject(locale), names, self._places)

    def from_keys(self, keys: str, context: Context) -> Found | None:
        value = _plain_number(keys.replace("*", "."))
        return None if value is None else Found(value)

    def parse(self, text: str, context: Context) -> Value | None:
        if (value := _plain_number(text.strip())) is not None:
            return value
        return self._sure(text, context)

    def from_entry(self, text: str, context: Context) -> Value | None:
        figure = unicodedata.normalize("NFKC", text).strip()
        figure = _GROUPED_BY_SPACES.sub(lambda groups: groups[0].replace(" ", ""), figure)
        if in_doubt := _THOUSANDS_OR_DECIMALS.fullmatch(figure):
            if in_doubt[1] != get_decimal_symbol(context.locale.babel):
                return self._sure(figure, context)
            if self._places < 3:  # nobody writes a price of 1.2 as 1.200
                return None
        # Either mark will do here, since a phone's number pad may have only the other one.
        value = _plain_number(figure.replace(",", "."))
        return self._sure(figure, context) if value is None else value

    def problem(self, value: Value, context: Context) -> str | None:
        number = exact(value)
        if number != round(number, self._places):
            return context.locale.say(
                "number_places" if self._places else "number_whole", places=self._places
            )
        if self._allows(value):
            return None
        return range_problem(
            "number", self.min, self.max, lambda end: self.shown(end, context), context.locale
        )

    def unparse(self, value: Value) -> str:
        return format(exact(value), "f")

    def to_entry(self, value: Value, context: Context) -> str:
        number = exact(value)
        has_cents = number % 1 and self._places != _MOST_PLACES and number == round(number, self._places)
        figure = f"{number:.{self._places}f}" if has_cents else self.unparse(value)
        return figure.replace(".", get_decimal_symbol(context.locale.babel))

    def written(self, value: Value, context: Context) -> str:
        number = exact(value)
        # Four digits go ungrouped, since they may be a year.
        return format_decimal(
            number,
            locale=context.locale.babel,
            decimal_quantization=False,
            group_separator=abs(number) >= 10_000,
        )

    def spoken(self, value: Value, context: Context) -> str:
        number = exact(value)
        size = self._spoken_size(abs(number), context)
        return context.locale.say("number_negative", number=size) if number < 0 else size

    def sample(self, random: Random, context: Context) -> Value:
        low, high = self._sample_range()
        for places in range(self._places + 1):
            first, last = math.ceil(low.scaleb(places)), math.floor(high.scaleb(places))
            if first <= last:
                return plain(Decimal(random.randint(first, last)).scaleb(-places)) or 0
        return plain(low) or 0

    def to_keys(self, value: Value, context: Context) -> str | None:
        return None if exact(value) < 0 else self.unparse(value).replace(".", "*")

    def _sure(self, text: str, context: Context) -> Value | None:
        found = self._typed(text, context)
        return found.value if found and found.sure else None

    def _allows(self, value: Value) -> bool:
        number = float(exact(value))
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)

    def _is_scale(self, context: Context) -> bool:
        """Whether one key is the whole entry. Not for a count: a caller keying 12 would be stored as 1."""
        if self.min is None or self.max is None:
            return False
        return self.min >= 0 and self.max <= 9 and self._topics(context.locale) <= {UNCOUNTED}

    def _spoken_size(self, size: Decimal, context: Context) -> str:
        return format_decimal(
            size, locale=context.locale.babel, decimal_quantization=False, group_separator=False
        )

    def _sample_range(self) -> tuple[Decimal, Decimal]:
        if self.min is not None:
            low = exact(self.min)
            return low, low + self.sample_span if self.max is None else exact(self.max)
        high = Decimal(1 + self.sample_span) if self.max is None else exact(self.max)
        return Decimal(1) if high >= 1 else high - self.sample_span, high

    def _example(self) -> Value:
        low, high = self._sample_range()
        return plain(min(high, max(low, Decimal(math.ceil((self.sample_span + 1) / 2))))) or 0


def exact(value: Value) -> Decimal:
    return Decimal(str(value))


def _plain_number(text: str) -> int | float | None:
    return plain(Decimal(text)) if _PLAIN.fullmatch(text) else None
