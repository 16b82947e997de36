"""Options that are times of day, as a look-up's often are. They may be said in any way that a time can."""

import re
from collections.abc import Sequence
from dataclasses import replace

from voiceform.fields.base import Context, Found, MenuItem, Value
from voiceform.fields.options import find_items
from voiceform.fields.time import TimeField, written_time
from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.quantities.times import find_times
from voiceform.language.shorthand import lexicon_of

_CLOCK = TimeField(name="time")
_BARE_TIME = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")


def worded(item: MenuItem, locale: Locale) -> MenuItem:
    """A program's "19:00", with no label of its own, is shown as the language writes a time."""
    is_bare = item.label == item.value and _BARE_TIME.fullmatch(item.label)
    return replace(item, label=written_time(item.value, locale)) if is_bare else item


def phrased_time(value: Value, label: str, context: Context) -> str | None:
    """ "At 7 PM", where the option is a time and its label says no more."""
    is_time = _BARE_TIME.fullmatch(str(value)) and label == written_time(value, context.locale)
    return _CLOCK.phrased(value, context) if is_time else None


def find_time_items(items: Sequence[MenuItem], said: Utterance, context: Context) -> list[Found]:
    """As `find_items`, but "half past seven" finds 7:30 PM, and "six thirty" does not find 6 PM."""
    minutes = [_minutes(item, context) for item in items]
    by_minute = {
        minute: item.value for minute, item in zip(minutes, items, strict=True) if minute is not None
    }
    is_clear = by_minute and len(by_minute) == len(items) - minutes.count(None)  # no two share a time
    times = find_times(said, context.locale, context.now, aloud=context.aloud) if is_clear else []
    ends = _earliest_or_latest(by_minute, said, context.locale) if is_clear else []
    # The "one" of "the earliest one" is no time, but "seven at the latest" has one.
    if ends and all(ends[0].start <= time.start < ends[0].end for time in times):
        return ends
    if not times:
        return find_items(items, said, context.locale)
    others = [item for minute, item in zip(minutes, items, strict=True) if minute is None]
    found = find_items(others, said, context.locale) if others else []
    for time in times:
        if meant := [by_minute[each] for each in time.meanings if each in by_minute]:
            is_sure = time.sure and len(meant) == 1
            found.append(Found(meant[0], time.start, time.end, is_sure, time.marked, tuple(meant[1:])))
    if not found and len(times) == 1 and times[0].marked:  # so that they hear that it is not on offer
        return [Found(said.slice(times[0].start, times[0].end), times[0].start, times[0].end)]
    return sorted(found, key=lambda each: each.start)


def _earliest_or_latest(by_minute: dict[int, Value], said: Utterance, locale: Locale) -> list[Found]:
    """It is read back, since a night's times may run past midnight."""
    values = [by_minute[minute] for minute in sorted(by_minute)]
    hits = locale.grammar(_ends).scan(said)
    return [Found(values[0 if hit.meaning else -1], hit.start, hit.end, sure=False) for hit in hits]


def _ends(locale: Locale) -> Lexicon[bool]:
    return lexicon_of({True: locale.data["options"]["earliest"], False: locale.data["options"]["latest"]})


def _minutes(item: MenuItem, context: Context) -> int | None:
    """Only a label that is a time and nothing else counts, and a bare number is none."""
    label = item.label.strip()
    if not label[:1].isdigit() or label.isdigit():
        return None
    said = Utterance(label)
    times = find_times(said, context.locale, context.now, aloud=False)
    is_whole = len(times) == 1 and (times[0].start, times[0].end) == (0, len(said)) and times[0].marked
    time = _CLOCK.parse(label, context) if is_whole else None
    return None if time is None else int(str(time)[:2]) * 60 + int(str(time)[3:])
