"""Counts, measures and sums of money."""

from decimal import Decimal
from typing import Any, NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.numbers import MAX_DIGITS
from voiceform.language.quantities.matches import RuleMatch, is_altered, is_everyday_word, matches, mentions
from voiceform.language.utterance import Utterance, fold


class Amount(NamedTuple):
    value: int | float
    start: int
    end: int
    sure: bool = True
    counted: str | None = None  # what of: "people", "days", "kilograms" or "money"
    loose: bool = False  # what is counted is only implied, as in "for four"
    currencies: tuple[str, ...] = ()  # those that the words could mean
    paired: bool = False  # said as "twelve fifty", which for money may also be 12.50
    weak: bool = False  # may be no number at all, as in "find one with a garden"
    article: bool = False  # is no number, unless what follows is being counted: "une table", "a week"
    as_measure: tuple[int | float, str] | None = None  # its other meaning: "500m" as metres
    converted: bool = False  # it was said in another unit than `counted`


def find_amounts(said: Utterance, locale: Locale) -> list[Amount]:
    def work() -> list[Amount]:
        found = (match for match in mentions("amount", said, locale) if not _is_misread(match, said, locale))
        return [amount for match in found if (amount := _amount(match, said, locale))]

    return said.once((Amount, locale), work)


def plain(value: Decimal) -> int | float | None:
    """The value as JSON holds it; None if it is too large to hold exactly."""
    if abs(value) >= 10**MAX_DIGITS:
        return None
    return int(value) if value == value.to_integral_value() else float(value)


def _is_misread(match: RuleMatch, said: Utterance, locale: Locale) -> bool:
    """Whether the number is only part of what was said, as in "two thirds", "40s" and "1m80"."""
    last, following = said.words[match.end - 1], said.words[match.end] if said.touches(match.end) else ""
    runs_on = (last + following).isascii() and following.isalnum() and len(following) <= 3
    return (
        runs_on
        or _is_in_a_fraction(match, said)
        or is_altered("amount", match.start, match.end, said, locale)
    )


def _is_in_a_fraction(match: RuleMatch, said: Utterance) -> bool:
    """Whether a slash joins it to other digits, as in 1/3. Normalising makes such a pair of ½."""
    sides = ((match.start - 1, match.start - 2), (match.end, match.end + 1))
    return any(
        said.touches(slash)
        and said.touches(slash + 1)
        and said.words[slash] in "/\u2044"
        and said.words[other].isdecimal()
        for slash, other in sides
    )


def _amount(match: RuleMatch, said: Utterance, locale: Locale) -> Amount | None:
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
        loose=not match.marked and "article" not in slots,
        currencies=currencies,
        paired="hundreds" in slots,
        weak=weak,
        article="article" in slots or (weak and said.words[match.end - 1] in locale.grammar(_articles)),
        as_measure=_as_measure(match, said, locale),
    )


def _as_measure(match: RuleMatch, said: Utterance, locale: Locale) -> tuple[int | float, str] | None:
    slots = match.slots
    for word in matches("also_a_unit", said, locale):
        if match.start < word.start and word.end == match.end:
            value = _value(slots if "currency" in slots else slots | {"times": 1})
            return plain(value) or 0, word.slots["also_a_unit"]
    return None


def _articles(locale: Locale) -> frozenset[str]:
    return frozenset(map(fold, locale.data["numbers"]["articles"]))


def _is_sure(match: RuleMatch, said: Utterance) -> bool:
    # "Yes.5" is a half, or a 5 after a full stop with its space missing.
    after_point = said.touches(match.start) and said.words[match.start - 1] == "."
    return match.sure and not after_point and ("figure" not in match.slots or match.slots["figure"].sure)


def _value(slots: dict[str, Any]) -> Decimal:
    if "rest" in slots:
        return Decimal("{first}{second}{rest}".format_map(slots))
    value: Decimal = slots["figure"].value if "figure" in slots else Decimal(slots.get("whole", 0))
    value += 100 * slots.get("hundreds", 0) + Decimal(slots.get("hundredths", 0)) / 100
    if "decimals" in slots:
        value += Decimal(f"0.{'0' * slots.get('zeros', 0)}{slots['decimals']}")
    value = Decimal(value * slots.get("times", 1) + slots.get("plus", 0))
    value += Decimal(slots.get("cents", 0)) / 100
    return -value if "minus" in slots or "dash" in slots else value
