"""A date and a time that together name one moment, which for a booking must not have passed."""

from collections.abc import Mapping, Sequence

from voiceform.fields.base import Context, Field, Value
from voiceform.fields.date import DateField
from voiceform.fields.time import TimeField
from voiceform.language import Locale
from voiceform.language.quantities.topics import names_a_start


def passed_moment(
    field: Field, value: Value, fields: Sequence[Field], values: Mapping[str, Value], context: Context
) -> str | None:
    """A sentence that refuses a time earlier today, where the date that goes with it must be in the future.

    The time is the one refused, even if the date came last: today is a good date for a later time.
    """
    today = context.now.date().isoformat()
    if (
        not isinstance(field, TimeField)
        or today not in values.values()
        or not field.has_passed(value, context)
    ):
        return None
    day = _date_of(field, fields, context.locale)
    if day is None or not day.looks_ahead or values.get(day.name) != today:
        return None
    sentence = context.locale.say("time_has_passed", time=field.shown(value, context))
    return sentence[0].upper() + sentence[1:]


def _date_of(time: TimeField, fields: Sequence[Field], locale: Locale) -> DateField | None:
    """The date that is named like the time ("pickup_date", "pickup_time"), or plainly stands with it."""
    order = [field for field in fields if isinstance(field, DateField | TimeField)]
    if time not in order:
        return None
    at = order.index(time)
    # The nearest first, and those before the time ahead of those after it.
    dates = [field for field in order[:at][::-1] + order[at:] if isinstance(field, DateField)]
    words = time.own_words(locale)
    if alike := [day for day in dates if words & day.own_words(locale)]:
        return max(alike, key=lambda day: len(words & day.own_words(locale)))
    ahead = [day for day in dates if day.looks_ahead]
    if not ahead or (words and not names_a_start(f"{time.own_name} {time.title(locale)}", locale)):
        return None
    if len(ahead) == 1 and len(dates) == len(order) - 1:
        return ahead[0]
    before = order[at - 1] if at else None
    return before if isinstance(before, DateField) and not (words and len(ahead) > 1) else None
