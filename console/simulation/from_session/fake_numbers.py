"""Stand-ins for phone numbers, however they were said, keyed or quoted by a model."""

import re
from typing import Any

from voiceform.fields import Context, Field, PhoneField
from voiceform.forms import Form
from voiceform.language import Utterance
from voiceform.language.spelling.sounds import Kind, hear
from voiceform.language.spelling.strings import may_be_digits
from webhooks.simulator import THEIR_NUMBER

_FEWEST_KEYS = 9  # a date has eight


class FakeNumbers:
    """One number always gets the same stand-in."""

    def __init__(self, form: Form, own_number: str | None) -> None:
        self._readers = [field for field in form.every_field if is_phone(field)]
        self._readers.append(PhoneField(name="phone"))
        self._stand_ins = {own_number: THEIR_NUMBER} if own_number else {}

    def number(self, e164: str) -> str:
        return self._stand_ins.setdefault(e164, f"+1415555{101 + len(self._stand_ins):04}")

    def keys(self, keys: str, context: Context, *, was_asked: bool) -> str:
        """`was_asked` says that a number was asked for, so that even a mistyped one is replaced."""
        for reader in self._readers if was_asked or len(keys) >= _FEWEST_KEYS else ():
            found = reader.from_keys(keys, context)
            if found and not reader.problem(found.value, context):
                return reader.to_keys(self.number(str(found.value)), context) or ""
        return re.sub("[0-9]", "1", keys) if was_asked and len(keys) > 1 else keys

    def words(self, text: str, context: Context, *, was_asked: bool) -> str:
        said = Utterance(text)
        spans: dict[tuple[int, int], str] = {}
        for is_wanted in (True, False) if was_asked else (True,):
            for reader in self._readers:
                for found in reader.find(said, context):
                    span = _digits_within(said, found.start, found.end, context)
                    is_valid = reader.problem(found.value, context) is None
                    if span and is_valid == is_wanted and not any(_overlap(span, each) for each in spans):
                        original, value = said.text[slice(*span)], str(found.value)
                        spans[span] = (
                            self._like(original, value, reader, context) if is_valid else "1" * len(value)
                        )
        if spans:
            text = said.text
        for (start, end), stand_in in sorted(spans.items(), reverse=True):
            text = text[:start] + stand_in + text[end:]
        return text

    def within(self, data: Any, context: Context, *, was_asked: bool) -> Any:
        """Every text in a model's reply."""
        if isinstance(data, dict):
            return {key: self.within(inner, context, was_asked=was_asked) for key, inner in data.items()}
        if isinstance(data, list):
            return [self.within(inner, context, was_asked=was_asked) for inner in data]
        if not isinstance(data, str | int):
            return data
        replaced = self.words(str(data), context, was_asked=was_asked)
        return data if replaced == str(data) else replaced

    def _like(self, original: str, e164: str, reader: Field, context: Context) -> str:
        """Laid out as the original was, where the digits allow it."""
        stand_in = self.number(e164)
        if original.startswith("+"):
            return stand_in
        written = reader.written(stand_in, context)
        digits = re.findall("[0-9]", written)
        if written.startswith("+") or len(digits) != len(re.findall("[0-9]", original)):
            return written
        return re.sub("[0-9]", lambda _: digits.pop(0), original)


def is_phone(field: Field | None) -> bool:
    return isinstance(field, PhoneField)


def _digits_within(said: Utterance, start: int, end: int, context: Context) -> tuple[int, int] | None:
    """Where the number itself lies in the text, without words such as "my number is"."""
    digits = [
        sound
        for sound in hear(said, context.locale)
        if start <= sound.start < end
        and ("+" in sound.options or (may_be_digits(sound) and sound.kind not in (Kind.PAUSE, Kind.SYMBOL)))
    ]
    return (said.tokens[digits[0].start].start, said.tokens[digits[-1].end - 1].end) if digits else None


def _overlap(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]
