"""A time of day."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import ClassVar, Literal

from pydantic import field_validator

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Scale, Value
from voiceform.fields.bounded import BoundedField, is_keyed, range_problem
from voiceform.language import Locale, Utterance, locale_for
from voiceform.language.quantities.matches import is_unfinished
from voiceform.language.quantities.times import DAY, HALF_DAY, Time, find_part_of_day, find_times, in_part

_ISO = re.compile(r"([01][0-9]|2[0-3]):([0-5][0-9])(?::[0-5][0-9](?:\.[0-9]+)?)?")
_SETTING = re.compile(r"([01]?[0-9]|2[0-4])(?:[:.h]?([0-5][0-9]))?(?::00)?")
_SMALL_CHANGE = 3 * 60
_GRACE = 5  # minutes, so that "right now" is still good at the end of the call
_USUAL_HOURS = (9 * 60, 20 * 60)


class TimeField(BoundedField):
    depends_on_others: ClassVar[bool] = True  # a time that has passed is fine on a later day
    value_format: ClassVar[str] = "a time on the 24-hour clock, as HH:MM"

    type: Literal["time"] = "time"
    min: str | None = None
    max: str | None = None  # if it is before `min`, the range crosses midnight

    @field_validator("min", "max", mode="before")
    @classmethod
    def _bound(cls, given: object) -> str | None:
        if given is None:
            return None
        # YAML reads 18.30 as a number, and drops its zero.
        text = f"{given:.2f}" if isinstance(given, float) else str(given).strip()
        if match := _SETTING.fullmatch(text):
            return _text(int(match[1]) * 60 + int(match[2] or 0))
        said, english = Utterance(text), locale_for("en-US")
        found, later = (
            find_times(said, english, datetime(2000, 1, 1, h, tzinfo=UTC), aloud=False) for h in (0, 1)
        )
        is_whole = len(found) == 1 and (found[0].start, found[0].end) == (0, len(said))
        if is_whole and found == later and found[0].sure and len(found[0].meanings) == 1:
            return _text(found[0].meanings[0])
        raise ValueError(f"{text!r} is not a time; write one such as 18:30 or 6pm")

    @property
    def scale(self) -> Scale:
        return "time"

    def hint(self, context: Context) -> str:
        return context.locale.say("time_hint", example=self.shown(self._example(), context))

    def other_way(self, context: Context) -> str:
        example = self._example()
        if not context.aloud:
            return context.locale.say("time_digits", example=example)
        keys = " ".join(self.to_keys(example, context))
        return context.locale.say("time_keys", example=self.spoken(example, context), keys=keys)

    def listening(self, context: Context) -> Listening:
        return Listening(("$TIME", *context.locale.data["calendar"]["time_hints"]), pause=2, keys=4)

    def html_input(self, context: Context) -> HtmlInput:
        ends = {name: end for name, end in (("min", self.min), ("max", self.max)) if end}
        # A browser takes a lone max of 00:00 for the start of the day.
        return HtmlInput("time", {} if ends == {"max": "00:00"} else ends)

    def find(self, said: Utterance, context: Context) -> list[Found]:
        found: list[Found] = []
        for time in find_times(said, context.locale, context.now, aloud=context.aloud):
            mention = self._settle(time)
            is_settled_before = found and time.sure and found[-1].sure
            found.append((_near(mention, found[-1].value) if is_settled_before else None) or mention)
        return found

    def is_partial(self, said: Utterance, context: Context) -> bool:
        return is_unfinished("time", said, context.locale)

    def amend(self, held: Value, said: Utterance, context: Context) -> Found | None:
        if part := find_part_of_day(said, context.locale):
            return Found(
                _text(in_part(_minutes(held), part.slots["part"])), part.start, part.end, marked=True
            )
        found = self.find(said, context)
        return _near(found[0], held) if len(found) == 1 else None

    def from_keys(self, keys: str, context: Context) -> Found | None:
        digits = keys.replace("*", "", 1)
        if not is_keyed(digits) or len(digits) > 4:
            return None
        hour, minute = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
        if minute > 59 or hour * 60 + minute > DAY:
            return None
        minutes = (hour * 60 + minute) % DAY
        if hour > 12 or digits.startswith("0"):
            return Found(_text(minutes))
        meanings = (minutes, (minutes + HALF_DAY) % DAY)
        return self._settle(Time(meanings, 0, 0, sure=True, marked=False, literal=len(digits) == 4))

    def parse(self, text: str, context: Context) -> Value | None:
        if match := _ISO.fullmatch(text.strip()):
            return f"{match[1]}:{match[2]}"
        found = self._typed(text, context)
        return found.value if found and found.sure else None

    def problem(self, value: Value, context: Context) -> str | None:
        if self._allows(_minutes(value)):
            return None
        return range_problem("time", self.min, self.max, lambda end: self.shown(end, context), context.locale)

    def written(self, value: Value, context: Context) -> str:
        return written_time(value, context.locale)

    def spoken(self, value: Value, context: Context) -> str:
        return _spoken_time(value, context.locale)

    def phrased(self, value: Value, context: Context) -> str | None:
        is_one = not context.aloud and str(value).startswith("01:")  # Spanish has "a la 1" but "a las 2"
        phrase = "time_phrased" if context.aloud else "time_phrased_one" if is_one else "time_phrased_written"
        return self._introduced(phrase, value, context)

    def has_passed(self, value: Value, context: Context) -> bool:
        """Whether it is over for today. Midnight, and later hours of a range that crosses it, are not."""
        minutes, (first, length) = _minutes(value), self._span()
        is_tonight = minutes == 0 or (minutes < first and first + length >= DAY)
        return not is_tonight and minutes + _GRACE <= context.now.hour * 60 + context.now.minute

    def sample(self, random: Random, context: Context) -> Value:
        return _text(random.choice(self._usual_times()))

    def to_keys(self, value: Value, context: Context) -> str:
        return str(value).replace(":", "")

    def _span(self) -> tuple[int, int]:
        """The first allowed minute, and how many more follow it."""
        first = _minutes(self.min or "00:00")
        if self.max == "00:00" and not self.min:
            return first, DAY - 1
        return first, (_minutes(self.max or "23:59") - first) % DAY

    def _allows(self, minutes: int) -> bool:
        first, length = self._span()
        return (minutes - first) % DAY <= length

    def _settle(self, time: Time) -> Found:
        allowed = [minutes for minutes in time.meanings if self._allows(minutes)] or [time.meanings[0]]
        value, *rivals = allowed[:1] if time.literal else allowed
        sure = time.sure and not rivals and not (time.literal and value != time.meanings[0])
        return Found(_text(value), time.start, time.end, sure, time.marked, tuple(map(_text, rivals)))

    def _usual_times(self) -> list[int]:
        first, length = self._span()
        quarters = [minutes % DAY for minutes in range(first, first + length + 1) if minutes % 15 == 0]
        by_day = [minutes for minutes in quarters if _USUAL_HOURS[0] <= minutes <= _USUAL_HOURS[1]]
        return by_day or quarters or [first]

    def _example(self) -> str:
        times = self._usual_times()
        halves = [minutes for minutes in times if minutes % 60 == 30] or times
        return _text(halves[len(halves) // 2])


def _minutes(value: Value) -> int:
    hour, minute = str(value).split(":")
    return int(hour) * 60 + int(minute)


def _text(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def _near(found: Found, earlier: Value) -> Found | None:
    """Settles an open hour by the time that it corrects: "eight" after 7:30 p.m. keeps to the evening."""
    for value in (found.value, *found.rivals) if found.rivals else ():
        apart = (_minutes(value) - _minutes(earlier)) % DAY
        if 0 < min(apart, DAY - apart) <= _SMALL_CHANGE:
            return replace(found, value=value, sure=True, rivals=())
    return None


def written_time(value: Value, locale: Locale) -> str:
    return str(value) if locale.data["calendar"]["clock"] == 24 else _spoken_time(value, locale)


def _spoken_time(value: Value, locale: Locale) -> str:
    hour, minute = divmod(_minutes(value), 60)
    wordings = locale.data["calendar"]["spoken_times"]
    _, on_the_hour, with_minutes = next(row for row in reversed(wordings) if row[0] <= hour)
    template: str = with_minutes if minute else on_the_hour
    return template.format(hour=hour, hour12=hour % 12 or 12, minute=minute)
