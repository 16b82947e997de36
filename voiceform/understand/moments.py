"""Reads when someone wants to be called: "tomorrow after six", "in an hour", "Friday morning"."""

from datetime import date, datetime, time, timedelta

from voiceform.fields import Context, DateField, Field, TimeField
from voiceform.language import Utterance
from voiceform.understand.messages import mentions

_DAY, _TIME = DateField(name="day", type="date"), TimeField(name="time", type="time")
_FURTHEST = timedelta(days=30)
_WAKING_HOURS = range(8, 21)
_A_DAY_BEGINS = time(9)
_AHEAD_OF_A_DEADLINE = timedelta(hours=1)


def read_moments(words: str, context: Context) -> list[datetime]:
    """Each thing that the words may mean, in the zone of the context. None of them has passed."""
    now, signs = context.now, context.locale.data["calling_back"]

    def said(table: dict[str, list[str]]) -> list[str]:
        return [key for key, phrases in table.items() if mentions(words, tuple(phrases))]

    if minutes := said(signs["in_minutes"]):
        return [now + timedelta(minutes=int(minutes[0]))]
    days = [date.fromisoformat(each) for each in _meanings(_DAY, words, context)]
    days = days or [now.date() + timedelta(days=int(each)) for each in said(signs["in_days"])]
    clock = [time.fromisoformat(each) for each in _meanings(_TIME, words, context)]
    clock = [each for each in clock if each.hour in _WAKING_HOURS] or clock  # "six" is not at dawn
    times = clock or [time.fromisoformat(each) for each in said(signs["parts_of_day"])[:1]]
    if not (days or times):
        return []
    early = _AHEAD_OF_A_DEADLINE if clock and mentions(words, tuple(signs["before"])) else timedelta()
    moments = [
        datetime.combine(day, at, now.tzinfo) - early
        for day in days or (now.date(), now.date() + timedelta(days=1))
        for at in times or [_A_DAY_BEGINS]
    ]
    return [each for each in moments if now < each < now + _FURTHEST]


def _meanings(field: Field, words: str, context: Context) -> list[str]:
    """Of the last mention: in "not today, call tomorrow" that is the wish."""
    found = field.find(Utterance(words), context)
    return [str(each) for each in (found[-1].value, *found[-1].rivals)] if found else []
