"""Finds phone numbers in dictated digits, which may be out of order, corrected or begun twice."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from voiceform.fields.base import Found
from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.spelling.lead_ins import carried, core_sounds, ends_of
from voiceform.language.spelling.sounds import Kind, hear
from voiceform.language.spelling.strings import Spelt, may_be_digits, readings, runs, whole_readings

# Gives digits in E.164, or None unless such a number could be in use.
Validate = Callable[[str], str | None]

FEWEST_DIGITS = 5  # fewer are some other number, and no attempt at this one
LONGEST = 24
EXTENSION = "x"  # between a number and its extension, in a value that is found only to be refused

_WRITTEN_MARKS = ("x", "ext", "extn", "#", "*", ",,")  # in any language
_LONGEST_EXTENSION = 6
_MOST_MARKS = 4  # that are tried in one utterance


def find_phones(said: Utterance, locale: Locale, validate: Validate) -> list[Found]:
    """Digits that make no real number are given as they came, to be refused."""
    if extended := _with_extension(said, locale, validate):
        return extended
    return _numbers(said, locale, validate)


def _numbers(said: Utterance, locale: Locale, validate: Validate) -> list[Found]:
    found = list(_dictated(said, locale, validate))
    if pieced := _pieced_together(found, said, locale, validate):
        found = [pieced]
    former = ends_of("former_number", said, locale)
    return [one for one in found if former.isdisjoint(range(one.start, one.end))]


def digits_alone(said: Utterance, locale: Locale) -> str | None:
    """The digits, if nothing else was said but a lead-in."""
    return next(iter(whole_readings(said, core_sounds(said, locale, "phone"), _extend)), None)


def _with_extension(said: Utterance, locale: Locale, validate: Validate) -> list[Found]:
    """The numbers up to the first that has an extension, if one has."""
    for mark in locale.grammar(_extension_marks).scan(said)[:_MOST_MARKS]:
        before = _numbers(Utterance(said.slice(0, mark.start)), locale, validate)
        after = Utterance(said.slice(mark.end, len(said)))
        digits = next(iter(runs(hear(after, locale), may_be_digits)), None)
        if not (before and digits and any(sound.firm for sound in digits)):
            continue
        number, extension = before[-1], next(iter(readings(after, digits, _extend)), None)
        between = said.words[number.end : mark.start] + after.words[: digits[0].start]
        if extension and len(extension.text) <= _LONGEST_EXTENSION and sum(map(str.isalnum, between)) <= 1:
            value, end = f"{number.value}{EXTENSION}{extension.text}", mark.end + extension.end
            end += said.words[end : end + 1] == [")"]
            _, end, _ = carried(said, locale, "phone", number.start, end)
            return [*before[:-1], replace(number, value=value, end=end)]
    return []


def _extension_marks(locale: Locale) -> Lexicon[bool]:
    return Lexicon({True: [*_WRITTEN_MARKS, *locale.data["spelling"]["extension"]]})


def _dictated(said: Utterance, locale: Locale, validate: Validate) -> Iterator[Found]:
    for run in runs(hear(said, locale), lambda sound: may_be_digits(sound) or "+" in sound.options):
        heard = [one for one in readings(said, run, _extend) if len(one.text) >= FEWEST_DIGITS]
        if heard and any(sound.firm for sound in run):
            best = _likeliest(heard, validate)
            start, end, marked = carried(said, locale, "phone", best.start, best.end)
            has_plus = said.words[best.start] == "+"
            yield Found(best.text, start, end, not best.guessed, marked or has_plus)


def _likeliest(heard: list[Spelt], validate: Validate) -> Spelt:
    """The first reading that is a real number, or else the plainest."""
    for one in heard[:8]:
        if number := validate(one.text):
            return one._replace(text=number)
    return heard[0]


def _pieced_together(found: list[Found], said: Utterance, locale: Locale, validate: Validate) -> Found | None:
    groups = [sound for sound in hear(said, locale) if sound.kind is Kind.DIGITS]
    if not 1 < len(groups) <= LONGEST:
        return None
    digits = [next(iter(sound.options)) for sound in groups]
    areas, corrections = ends_of("area_code", said, locale), ends_of("corrections", said, locale)
    has_number = any(validate(str(one.value)) for one in found)
    tries = []
    for at in range(1, len(groups)):
        first, last = "".join(digits[:at]), "".join(digits[at:])
        if groups[at].start in areas and len(last) < len(first):
            tries.append(last + first)
        elif groups[at].start in corrections and len(last) < len(first):
            tries.append(first[: -len(last)] + last)
        elif not has_number and len(first) > 2 and last.startswith(first):
            tries.append(last)
    if not (has_number or corrections or "+" in said.words):
        tries.append("".join(digits))
    number = next(filter(None, map(validate, tries)), None)
    start, end, marked = carried(said, locale, "phone", groups[0].start, groups[-1].end)
    return Found(number, start, end, sure=False, marked=marked) if number else None


def _extend(text: str, characters: str) -> str | None:
    fits = characters.isdigit() or (characters == "+" and not text)
    return text + characters if fits and len(text + characters) <= LONGEST else None
