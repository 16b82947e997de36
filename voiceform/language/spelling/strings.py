"""Reads strings of letters and digits, letting the expected shape settle what was said."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from voiceform.language.spelling.sounds import FAR_FETCHED, GUESS, Kind, Sound
from voiceform.language.utterance import Utterance

# Gives what is read so far with some characters added, or None if no value begins that way.
Extend = Callable[[str, str], str | None]

TRIM = 3  # the doubt of leaving out one end of a run
_STUTTER = 4  # the doubt of reading a repeated letter as one
_BEAM = 12


class Spelt(NamedTuple):
    doubt: float
    text: str
    start: int  # token indexes
    end: int
    guessed: bool  # it needs a likely mishearing, or leaves out a letter or digit


def runs(sounds: Iterable[Sound], usable: Callable[[Sound], bool]) -> Iterator[list[Sound]]:
    """Unbroken stretches of usable sounds."""
    for is_usable, run in groupby(sounds, lambda sound: sound.kind is not Kind.REPEAT and usable(sound)):
        if is_usable:
            yield list(run)


def may_be_digits(sound: Sound) -> bool:
    return any(not text or text.isdigit() for text in sound.options)


def readings(said: Utterance, run: list[Sound], extend: Extend, trim: float = TRIM) -> list[Spelt]:
    """What a run may spell, finished or not, the likeliest first.

    Its ends may be left out where they could be mere words, or beyond a word or a comma.
    A digit is never dropped just to make the rest fit.
    """
    heard = [index for index, sound in enumerate(run) if sound.kind is not Kind.PAUSE]
    firm = [index for index in heard if run[index].firm]
    if not heard:
        return []
    first, last = (firm[0], firm[-1]) if firm else (len(run), -1)
    found: list[Spelt] = []
    beam: list[Spelt] = []
    previous: Sound | None = None
    for index, sound in enumerate(run):
        if sound.kind is Kind.PAUSE:
            continue
        if index <= first or _divides(said, run[index - 1]):
            doubt = _trimming(trim, index > heard[0], index > first)
            beam.append(Spelt(doubt, "", sound.start, sound.start, index > first))
        beam = _advanced(beam, sound, previous, extend)
        if index >= last or _divides(said, run[index + 1]):
            doubt = _trimming(trim, index < heard[-1], index < last)
            found += [
                one._replace(doubt=one.doubt + doubt, guessed=one.guessed or index < last) for one in beam
            ]
        previous = sound
    return sorted(one for one in found if one.text)


def whole_readings(said: Utterance, sounds: list[Sound], extend: Extend) -> list[str]:
    """What these sounds spell, if they are all spelling and none is left out."""
    if not any(sound.firm for sound in sounds) or any(
        one.kind in (Kind.WORD, Kind.EVERYDAY) for one in sounds
    ):
        return []
    span = sounds[0].start, sounds[-1].end
    return [
        one.text for one in readings(said, sounds, extend) if (one.start, one.end) == span and not one.guessed
    ]


def _trimming(trim: float, leaves_out_any: bool, leaves_out_firm: bool) -> float:
    return FAR_FETCHED if leaves_out_firm else trim if leaves_out_any else 0


def _divides(said: Utterance, sound: Sound) -> bool:
    word = said.slice(sound.start, sound.end)
    if sound.kind is Kind.PAUSE:
        return word in ",;.、。" and not said.touches(sound.end)
    is_long = len(word) > 2 or (sound.kind is Kind.CLUMP and word.islower())
    return sound.kind is Kind.WORD or (is_long and sound.kind in (Kind.CLUMP, Kind.ALIKE))


def _advanced(beam: list[Spelt], sound: Sound, previous: Sound | None, extend: Extend) -> list[Spelt]:
    options = list(sound.options.items())
    if previous and (letters := sound.letters) and previous.letters.endswith(letters[0]):
        options.append((letters[1:], _STUTTER + sound.options[letters]))
    best: dict[str, Spelt] = {}
    for one in beam:
        for characters, doubt in options:
            text = extend(one.text, characters) if characters else one.text
            if text is not None and (text not in best or one.doubt + doubt < best[text].doubt):
                best[text] = Spelt(
                    one.doubt + doubt, text, one.start, sound.end, one.guessed or doubt >= GUESS
                )
    return sorted(best.values())[:_BEAM]
