"""Counts, measures and sums of money."""

from decimal import Decimal
from typing import Any, NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.numbers import MAX_DIGITS
from voiceform.language.quantities.matches import Fit, is_everyday_word, mentions
from voiceform.language.utterance import Utterance, fold


class Amount(NamedTuple):
    value: int | float
    start: int
    end: int
    sure: bool
    counted: str | None  # what of: "people", "days" or "money"
    loose: bool  # what is counted is only implied, as in "for four"
    currencies: tuple[str, ...]  # those that the words could mean
    paired: bool  # said as "twelve fifty", which for money may also be 12.50
    weak: bool  # may be no number at all, as in "find one with a garden"
    article: bool  # is no number, unless what follows is being counted: "une table"


def find_amounts(said: Utterance, locale: Locale) -> list[Amount]:
    def work() -> list[Amount]:
        return [
            amount for match in mentions("amount", said, locale) if (amount := _amount(match, said, locale))
        ]

    return said.once((Amount, locale), work)


def plain(value: Decimal) -> int | float | None:
    """The value as JSON holds it; None if it is too large to hold exactly."""
    if abs(value) >= 10**MAX_DIGITS:
        return None
    return int(value) if value == value.to_integral_value() else float(value)


def _amount(match: Fit, said: Utterance, locale: Locale) -> Amount | None:
    slots = match.slots
    if (value := plain(_value(slots))) is None:
        return None
    currencies = tuple(slots.get("currency", "").split())
    weak = is_everyday_word(match, said, locale)
    return Amount(
        value,
        match.start,
        match.end,
        sure=_is_sure(match, said),
        counted="money" if currencies or "cents" in slots else slots.get("counted"),
        loose=not match.marked,
        currencies=currencies,
        paired="hundreds" in slots,
        weak=weak,
        article=weak and said.words[match.end - 1] in locale.grammar(_articles),
    )


def _articles(locale: Locale) -> frozenset[str]:
    return frozenset(map(fold, locale.data["numbers"]["articles"]))


def _is_sure(match: Fit, said: Utterance) -> bool:
    # ".5" is a half, or a 5 after a full stop with its space missing.
    after_point = said.touches(match.start) and said.words[match.start - 1] == "."
    return match.sure and not after_point and ("figure" not in match.slots or match.slots["figure"].sure)


def _value(slots: dict[str, Any]) -> Decimal:
    if "rest" in slots:
        return Decimal("{first}{second}{rest}".format_map(slots))
    value: Decimal = slots["figure"].value if "figure" in slots else Decimal(slots.get("whole", 0))
    value += 100 * slots.get("hundreds", 0) + Decimal(slots.get("hundredths", 0)) / 100
    if "decimals" in slots:
        value += Decimal(f"0.{'0' * slots.get('zeros', 0)}{slots['decimals']}")
    value = Decimal(value * slots.get("times", 1)) + Decimal(slots.get("cents", 0)) / 100
    return -value if "minus" in slots or "dash" in slots else value
