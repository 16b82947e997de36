"""Options that are times of day, as a look-up's often are. They may be said in any way that a time can."""

from collections.abc import Sequence

from voiceform.fields.base import Context, Found, MenuItem
from voiceform.fields.options import find_items
from voiceform.fields.time import TimeField
from voiceform.language import Utterance
from voiceform.language.quantities.times import find_times

_CLOCK = TimeField(name="time")


def find_time_items(items: Sequence[MenuItem], said: Utterance, context: Context) -> list[Found]:
    """As `find_items`, but "half past seven" finds 7:30 PM, and "six thirty" does not find 6 PM."""
    minutes = [_minutes(item, context) for item in items]
    by_minute = {
        minute: item.value for minute, item in zip(minutes, items, strict=True) if minute is not None
    }
    is_clear = by_minute and len(by_minute) == len(items) - minutes.count(None)  # no two share a time
    times = find_times(said, context.locale, context.now, aloud=context.aloud) if is_clear else []
    if not times:
        return find_items(items, said, context.locale)
    others = [item for minute, item in zip(minutes, items, strict=True) if minute is None]
    found = find_items(others, said, context.locale) if others else []
    for time in times:
        if meant := [by_minute[each] for each in time.meanings if each in by_minute]:
            is_sure = time.sure and len(meant) == 1
            found.append(Found(meant[0], time.start, time.end, is_sure, time.marked, tuple(meant[1:])))
    return sorted(found, key=lambda each: each.start)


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
