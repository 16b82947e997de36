"""Finds codes, which have no shape but the one that the owner gives them."""

import re
from collections.abc import Iterator

from voiceform.fields.base import Context, Found
from voiceform.fields.pattern import Matcher
from voiceform.language import Utterance
from voiceform.language.spelling.lead_ins import carried, core, ends_of
from voiceform.language.spelling.sounds import GUESS, PLAUSIBLE, Kind, Sound, hear
from voiceform.language.spelling.strings import Spelt, readings, runs

_WRITTEN = re.compile(r"[A-Za-z0-9]+(?:[-/._][A-Za-z0-9]+)*")
_LONGEST = 128  # longer than any code, so that one too long is found and refused


def written_code(said: Utterance, context: Context, matcher: Matcher | None) -> Found | None:
    """An answer that is one written code, such as "AB-1234", is taken as it stands."""
    start, end, marked = core(said, context.locale, "code")
    text = said.slice(start, end)
    has_digits = any(map(str.isdigit, text))
    kinds = [sound.kind for sound in hear(said, context.locale) if start <= sound.start < end]
    if not (has_digits or kinds in ([Kind.WORD], [Kind.CLUMP])):
        return None
    fits = bool(matcher and not context.aloud and matcher.matches(text))
    # Between digits alone, any hyphens are the recogniser's own.
    is_code = fits or (_WRITTEN.fullmatch(text) and (any(map(str.isalpha, text)) or not context.aloud))
    value = text.upper() if context.aloud else text
    return Found(value, 0, len(said), has_digits or text.isupper(), marked) if is_code else None


def spelled_codes(
    said: Utterance, context: Context, matcher: Matcher | None, lengths: range
) -> Iterator[Found]:
    """Each run of characters, read to fit the pattern if it can be, and otherwise as it was heard."""
    for run in filter(_is_evident, runs(hear(said, context.locale), lambda sound: bool(sound.options))):
        if best := _fitting(said, run, matcher, lengths) or _as_heard(said, run, lengths):
            start, end, marked = carried(said, context.locale, "code", best.start, best.end)
            yield Found(best.text, start, end, not best.guessed, marked)


def corrects_a_part(found: list[Found], said: Utterance, context: Context) -> bool:
    """In "A B 1 2, sorry, 3" the last run is not the code, and where it belongs is a guess."""
    if len(found) < 2 or found[-1].start not in ends_of("corrections", said, context.locale):
        return False
    before, last = str(found[-2].value), str(found[-1].value)
    return len(last) < len(before) or (len(last) > len(before) and last[0] != before[0])


def _is_evident(run: list[Sound]) -> bool:
    """A lone letter or a short word is too little to be a code."""
    clear = "".join(sound.letters for sound in run if sound.letters and sound.options[sound.letters] == 0)
    return len(clear) > 1 or any(sound.kind is Kind.DIGITS for sound in run)


def _fitting(said: Utterance, run: list[Sound], matcher: Matcher | None, lengths: range) -> Spelt | None:
    if not matcher:
        return None
    heard = readings(
        said, run, lambda text, more: matcher.extend(text, more) if len(text) < _LONGEST else None
    )
    return next((one for one in heard if len(one.text) in lengths and matcher.matches(one.text)), None)


def _as_heard(said: Utterance, run: list[Sound], lengths: range) -> Spelt | None:
    """With no shape to go by, a doubtful word at either end is more likely just a word."""
    sounds = [sound for sound in _with_zeros(said, run) if sound.kind is not Kind.PAUSE]
    opens_with_a_word = sounds[0].kind is Kind.WORD and sounds[0].start == 0
    if opens_with_a_word:  # unless the answer opens with it: "summer twenty" is SUMMER20
        sounds[0] = sounds[0]._replace(kind=Kind.LETTER, options={said.words[0].upper(): GUESS})
    if not (heard := readings(said, sounds, _extend, trim=PLAUSIBLE / 2)):
        return None
    best = next((one for one in heard if len(one.text) in lengths and not one.guessed), heard[0])
    left_out = sum(sound.firm and not best.start <= sound.start < best.end for sound in sounds)
    if left_out >= len(best.text):
        return None  # a word that was not understood has cut the code in two
    is_whole = (best.start, best.end) == (sounds[0].start, sounds[-1].end)
    return best._replace(guessed=best.guessed or not is_whole)


def _extend(text: str, characters: str) -> str | None:
    return None if len(text) > _LONGEST or characters in ("@", "+", "'") else text + characters.strip()


def _with_zeros(said: Utterance, run: list[Sound]) -> Iterator[Sound]:
    """Settles "oh": it is zero beside a digit, and otherwise the letter. A capital O is always the letter."""
    has_letters = any(sound.firm and "".join(sound.options).isalpha() for sound in run)
    for index, sound in enumerate(run):
        if {text[:1] for text in sound.options} >= {"O", "0"} and sound.kind is not Kind.DIGITS:
            is_beside_a_digit = any(one.kind is Kind.DIGITS for one in run[max(index - 1, 0) : index + 2])
            is_zero = said.slice(sound.start, sound.end) != "O" and (is_beside_a_digit or not has_letters)
            unwanted = "O" if is_zero else "0"
            options = {text: doubt for text, doubt in sound.options.items() if text[:1] != unwanted}
            yield sound._replace(options=options)
        else:
            yield sound
