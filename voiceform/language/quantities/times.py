"""Times of day, as minutes after midnight."""

from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.quantities.matches import (
    RuleMatch,
    claims,
    day_parts,
    is_unfinished,
    mentions,
    unaltered,
)
from voiceform.language.utterance import Utterance

DAY = 24 * 60
HALF_DAY = 12 * 60

# The hour at which the twelve hours that each part of the day can refer to begin.
_PART_BEGINS = {"am": 0, "morning": 0, "midday": 6, "afternoon": 11, "pm": 12, "evening": 13, "night": 17}
_LIKELY_FROM = 8  # with nothing else to go on, "eight" is in the morning and "seven" in the evening


class Time(NamedTuple):
    meanings: tuple[int, ...]  # the likelier first
    start: int
    end: int
    sure: bool  # but for the choice between its meanings
    marked: bool
    literal: bool = False  # the first meaning stands unless it is ruled out, as for 10:30 typed in German


def find_times(said: Utterance, locale: Locale, now: datetime, *, aloud: bool) -> list[Time]:
    found = unaltered("time", mentions("time", said, locale), said, locale)
    if not found or is_unfinished("time", said, locale):
        return []
    dates = [claim for claim in claims(said, locale) if claim.rule == "date"]
    date_ends = {claim.end + gap for claim in dates for gap in (0, 1)}
    # "Tonight" and "tomorrow morning" settle an hour that is said apart from them.
    dated = dates + [claim for start, claim in day_parts(said, locale).items() if start in date_ends]
    parts = {claim.slots["part"] for claim in dated if "part" in claim.slots}
    part_nearby = parts.pop() if len(parts) == 1 else None
    types_24_hours = not aloud and locale.data["calendar"]["clock"] == 24
    times = []
    for match in found:
        # "Tomorrow around seven" shows its kind, though "around seven" does not.
        marked = match.marked or (match.start in date_ends and match.end - match.start > 1)
        marked = marked and "weak" not in match.slots
        if "from_now" in match.slots:
            times.append(Time((_from_now(match.slots, now),), match.start, match.end, match.sure, marked))
        elif face := _face(match.slots):
            meanings, sure = _meanings(match, *face, part_nearby, _has_leading_zero(match, said))
            gap = match.slots.get("from_face", 0) * _wait(match.slots)
            meanings = tuple((minutes + gap) % DAY for minutes in meanings)
            literal = types_24_hours and "clock" in match.slots and face[0] >= 10
            times.append(Time(meanings, match.start, match.end, sure, marked, literal))
    return times


def find_part_of_day(said: Utterance, locale: Locale) -> RuleMatch | None:
    """A correction such as "p.m." or "in the morning", said without an hour."""
    found = mentions("time", said, locale)
    if not found or any(match.slots.keys() - {"part", "alone", "weak"} for match in found):
        return None
    return found[-1]


def in_part(minutes: int, part: str) -> int:
    """The time with the same clock face that falls in this part of the day."""
    begins = _PART_BEGINS[part] * 60
    return (begins + (minutes - begins) % HALF_DAY) % DAY


def _face(slots: dict[str, Any]) -> tuple[int, int] | None:
    """The hour that was named, and the minutes from it, which are negative for "ten to"."""
    if written := slots.get("clock") or slots.get("dotted_clock"):
        return int(written[0]), int(written[1]) + slots.get("minute", 0) - slots.get("before", 0)
    if "hhmm" in slots:
        hour, minute = divmod(slots["hhmm"], 100)
        return (hour, minute) if minute < 60 else None
    if "hour" not in slots:
        return None
    return slots["hour"], slots.get("minute", 0) + slots.get("shift", 0) - slots.get("before", 0)


def _meanings(
    match: RuleMatch, hour: int, minute: int, part_nearby: str | None, padded: bool
) -> tuple[tuple[int, ...], bool]:
    slots = match.slots
    minutes = (hour * 60 + minute) % DAY
    part = slots.get("part")
    if "exact" in slots:
        return (minutes,), match.sure
    if hour > 24 and "clock" in slots:
        return (minutes,), False
    if hour > 12:
        return (minutes,), match.sure and (not part or in_part(minutes, part) == minutes)
    if not part and (hour == 0 or padded):
        return (minutes,), match.sure
    if part := part or part_nearby:
        meant = in_part(minutes, part)
        # People differ over "twelve in the morning" and "ten to twelve p.m.".
        disputed = hour == 12 and (part == "morning" if minute >= 0 else part in ("am", "pm"))
        if disputed and minute < 0:
            meant = (meant + HALF_DAY) % DAY  # more often, the p.m. goes with the twelve
        return (meant, (meant + HALF_DAY) % DAY) if disputed else (meant,), match.sure
    likelier = _LIKELY_FROM * 60 + (minutes - _LIKELY_FROM * 60) % HALF_DAY
    return (likelier, (likelier + HALF_DAY) % DAY), match.sure


def _has_leading_zero(match: RuleMatch, said: Utterance) -> bool:
    """Whether it is written as 07:30 or 0730, which only the 24-hour clock does."""
    return next((word for word in said.words[match.start : match.end] if word.isdecimal()), "").startswith(
        "0"
    )


def _wait(slots: dict[str, Any]) -> int:
    """A length of time, in minutes."""
    return int(slots.get("hours", 0) * 60 + slots.get("minutes", 0))


def _from_now(slots: dict[str, Any], now: datetime) -> int:
    wait = timedelta(minutes=_wait(slots) * slots["from_now"])
    # Elapsed time, so that it holds on the night that the clocks change.
    then = (now.astimezone(UTC) + wait).astimezone(now.tzinfo)
    return then.hour * 60 + then.minute
