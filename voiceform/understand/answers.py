"""Reads the answer to a question."""

from collections.abc import Mapping, Sequence

from voiceform.fields import Context, Field, MenuItem, Value, YesNoField
from voiceform.locales import Lexicon, Locale, Utterance
from voiceform.understand.reading import Command, Reading


def _command(text: str) -> Command | None:
    return next((command for command in Command if Utterance(text).words == [command]), None)


def read_answer(
    text: str, asked: Field, others: Sequence[Field], context: Context, *, answered: Mapping[str, Value] = {}
) -> Reading:
    if command := _command(text):
        return Reading(sure=True, command=command)
    said = Utterance(text)
    values, sure, taken = {}, True, set()
    for field in others:
        if field.name not in answered and not field.sensitive and not field.takes_any_words:
            for one in field.find(said, context):
                if one.marked and field.type != asked.type:
                    values[field.name] = one.value
                    taken |= set(range(one.start, one.end))
    found = [one for one in asked.find(said, context) if one.marked or one.start not in taken]
    if found:
        last = found[-1]
        sure = last.sure and len(found) == 1 and not last.rivals
        rivals = (last.value, *(r for r in last.rivals if r != last.value)) if last.rivals else ()
        return Reading({**values, asked.name: last.value}, sure, rivals=rivals)
    return Reading(values)


def read_confirmation(
    text: str, held: Mapping[str, Value], fields: Sequence[Field], context: Context
) -> Reading:
    reading = read_answer(text, YesNoField(name=""), fields, context)
    values = dict(reading.values)
    agrees = values.pop("", None)
    return Reading(values, reading.sure, reading.command, agrees=None if agrees is None else bool(agrees))


def read_unasked(
    text: str, fields: Sequence[Field], context: Context, *, answered: Mapping[str, Value] = {}
) -> Reading:
    reading = read_confirmation(text, {}, [f for f in fields if f.name not in answered], context)
    return Reading(reading.values, reading.sure, reading.command)


def pick(text: str, items: Sequence[MenuItem], context: Context) -> Value | None:
    words = Lexicon({index: (item.label, *item.also) for index, item in enumerate(items)})
    named = {hit.meaning for hit in words.scan(Utterance(text))}
    return items[named.pop()].value if len(named) == 1 else None


def spoken_key(text: str, context: Context) -> str | None:
    return text.strip() if text.strip().isdecimal() else None


def mentions(text: str, phrases: tuple[str, ...]) -> bool:
    return any(Lexicon({True: phrases}).scan(Utterance(text)))


def quotes(quote: str, text: str) -> bool:
    return mentions(text, (quote,))


def is_pleasantry(text: str, locale: Locale) -> bool:
    return mentions(text, ("thanks",))


def is_auto_reply(text: str, locale: Locale) -> bool:
    return mentions(text, ("auto-reply",))
