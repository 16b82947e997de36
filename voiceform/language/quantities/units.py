"""Units of measure, and conversion between them."""

from decimal import Decimal
from typing import NamedTuple

from babel.units import format_unit

from voiceform.language.catalogue import is_translated
from voiceform.language.locale import Locale


class Measure(NamedTuple):
    dimension: str
    system: str  # conversion within one is exact
    size: Decimal  # in seconds, metres, grams or litres
    cldr: str | None  # the name that Babel words it by
    smaller: str | None = None  # what a bare number after it counts: "five foot ten"


def _measures(dimension: str, system: str, **units: tuple[str, ...]) -> dict[str, Measure]:
    return {
        name: Measure(dimension, system, Decimal(size), f"{dimension}-{cldr}" if cldr else None, *smaller)
        for name, (size, cldr, *smaller) in units.items()
    }


MEASURES = {
    **_measures(
        "duration",
        "clock",
        seconds=("1", "second"),
        minutes=("60", "minute", "seconds"),
        hours=("3600", "hour", "minutes"),
        days=("86400", "day"),
        nights=("86400", ""),
        weeks=("604800", "week"),
    ),
    **_measures("duration", "calendar", months=("2629800", "month"), years=("31557600", "year")),
    **_measures(
        "length",
        "metric",
        millimetres=("0.001", "millimeter"),
        centimetres=("0.01", "centimeter"),
        metres=("1", "meter", "centimetres"),
        kilometres=("1000", "kilometer"),
    ),
    **_measures(
        "length",
        "imperial",
        inches=("0.0254", "inch"),
        feet=("0.3048", "foot", "inches"),
        yards=("0.9144", "yard"),
        miles=("1609.344", "mile"),
    ),
    **_measures(
        "mass",
        "metric",
        milligrams=("0.001", "milligram"),
        grams=("1", "gram"),
        kilograms=("1000", "kilogram"),
    ),
    **_measures(
        "mass",
        "imperial",
        ounces=("28.349523125", "ounce"),
        pounds=("453.59237", "pound", "ounces"),
        stone=("6350.29318", "stone", "pounds"),
    ),
    **_measures("volume", "metric", millilitres=("0.001", "milliliter"), litres=("1", "liter")),
    # Each of these is a dimension of its own, so nothing is converted to or from it.
    "gallons": Measure("gallons", "", Decimal(1), "volume-gallon"),  # British and American ones differ
    "celsius": Measure("celsius", "", Decimal(1), "temperature-celsius"),
    "fahrenheit": Measure("fahrenheit", "", Decimal(1), "temperature-fahrenheit"),
    "percent": Measure("percent", "", Decimal(1), "concentr-percent"),
}


def dimension(unit: str | None) -> str | None:
    return MEASURES[unit].dimension if unit in MEASURES else None


def converted(value: Decimal, unit: str, to: str) -> Decimal:
    """The two units must have one dimension."""
    return value * MEASURES[unit].size / MEASURES[to].size


def with_unit(value: Decimal, figure: str, unit: str, locale: Locale) -> str | None:
    """Such as "1 night" or "2.5 kilograms". `figure` is the value as it is to appear."""
    if wording := locale.data["numbers"]["units"].get(unit):
        worded = inflected(value, wording, locale).replace("{number}", figure)
        return worded if is_translated(locale, "numbers", "units", unit) else None
    if unit not in MEASURES or not (cldr := MEASURES[unit].cldr):
        return None
    return locale.space.join(format_unit(value, cldr, format="0.#########", locale=locale.babel).split())


def inflected(value: Decimal, forms: str, locale: Locale) -> str:
    """The singular or the plural of "night|nights", as the value needs."""
    singular, _, plural = forms.partition("|")
    return (singular if locale.babel.plural_form(value) == "one" else plural or singular).strip()
