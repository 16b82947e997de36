"""Decodes postcodes by their shape, which tells "oh" from zero and "and" from N."""

import re
from collections.abc import Iterator

from voiceform.fields.base import Context, Found
from voiceform.fields.pattern import compiled
from voiceform.fields.postcode_shapes import ANY_SHAPE, PostcodeShape
from voiceform.language import Utterance
from voiceform.language.spelling.sounds import PLAUSIBLE, Kind, Sound, hear
from voiceform.language.spelling.strings import Spelt, may_be_digits, readings, runs

_HOPELESS = 5  # with this much doubt, asking again is quicker than a wrong read-back
_OUTWARD = 3  # characters that name the area


def find_postcodes(said: Utterance, context: Context, shape: PostcodeShape) -> Iterator[Found]:
    """Each postcode in its usual form. Too many or too few digits are given as well, to be refused."""
    for run in runs(hear(said, context.locale), may_be_digits if shape.is_numeric else _may_be_characters):
        if not any(sound.firm for sound in run):
            continue
        if found := _decoded(said, run, shape, context.aloud) or _bare_digits(run, shape):
            yield found


def _may_be_characters(sound: Sound) -> bool:
    return bool(sound.options)


def _decoded(said: Utterance, run: list[Sound], shape: PostcodeShape, aloud: bool) -> Found | None:
    whole = [one for one in readings(said, run, shape.extend) if shape.written(one.text)]
    if shape is ANY_SHAPE:  # with no known shape, do not guess that a word is a letter
        whole = [one for one in whole if not one.guessed]
    ranked = sorted((one.doubt + _oddness(said, one, shape, aloud), -len(one.text), one) for one in whole)
    if not ranked or ranked[0][0] >= _HOPELESS:
        return None
    doubt, _, best = ranked[0]
    has_rival = any(other == doubt and one.text != best.text for other, _, one in ranked)
    sure = not (best.guessed or has_rival or (aloud and doubt > best.doubt))
    written = said.slice(best.start, best.end).upper()
    is_as_written = (
        shape is ANY_SHAPE
        and re.fullmatch(r"\w{2,}[- ]\w{2,}", written)
        and shape.written(written) == best.text
    )
    return Found(written if is_as_written else str(shape.written(best.text)), best.start, best.end, sure)


def _oddness(said: Utterance, one: Spelt, shape: PostcodeShape, aloud: bool) -> float:
    """A postcode that the post office would not issue is likely misheard, unless it came very clearly."""
    if not shape.issued or re.fullmatch(shape.issued, one.text):
        return 0
    in_capitals = not re.search(r"\b[a-z]\b", said.slice(one.start, one.end))
    is_clear = not aloud or in_capitals or compiled(shape.issued).fullmatch(one.text[:_OUTWARD], partial=True)
    return PLAUSIBLE if is_clear and one.doubt < PLAUSIBLE + (not aloud) else _HOPELESS


def _bare_digits(run: list[Sound], shape: PostcodeShape) -> Found | None:
    digits = [sound for sound in run if sound.kind is Kind.DIGITS]
    text = "".join(next(iter(sound.options)) for sound in digits)
    if not shape.is_numeric or len(text) < 3 or shape.written(text):
        return None
    return Found(text, digits[0].start, digits[-1].end)
