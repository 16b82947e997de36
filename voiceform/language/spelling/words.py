"""Finds words that are spelled out: "S H A Y N E", "Lima Echo Echo", "や、ま、だ"."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.spelling.sounds import GUESS, Kind, Sound, hear, is_unspaced
from voiceform.language.spelling.strings import runs
from voiceform.language.utterance import Utterance, fold

_LOOK_AHEAD = 30  # sounds between a said word and its spelling


class SpelledWord(NamedTuple):
    text: str
    start: int  # token indexes
    end: int
    plain: bool  # no guess went into it
    initials: str  # as written, if it is nothing but bare letters


def spelled_words(said: Utterance, locale: Locale) -> Iterator[SpelledWord]:
    sounds = [_as_letter(said, sound) for sound in hear(said, locale)]
    if not _may_hold_spelling(sounds):
        return
    repeated = {sound.start for index, sound in enumerate(sounds) if _is_then_spelled(said, sounds, index)}
    for run in runs(sounds, lambda sound: sound.start not in repeated and _is_spelling(said, sound)):
        if _is_evident(said, run := _trimmed(said, run)) and not _is_a_person(run, locale):
            words = [list(word) for gap, word in groupby(run, lambda sound: " " in sound.options) if not gap]
            # Each word takes in the "space" that follows it.
            ends = [word[0].start for word in words[1:]] + [_past_the_last_dot(said, run)]
            for word, end in zip(words, ends, strict=True):
                if text := "".join(_characters(said, sound) for sound in word):
                    yield SpelledWord(
                        text.title(), word[0].start, end, _is_plain(word), _initials(said, word)
                    )


def _may_hold_spelling(sounds: list[Sound]) -> bool:
    """A quick test that rules out most utterances before `_is_evident` is tried."""
    has_letter = any(sound.firm and sound.letters for sound in sounds)
    return has_letter or sum(sound.kind is Kind.ALIKE and 0 in sound.options.values() for sound in sounds) > 2


def _as_letter(said: Utterance, sound: Sound) -> Sound:
    """A lone character keeps its accent, and may be of any script but kanji."""
    text = said.slice(sound.start, sound.end)
    if len(text) != 1 or text.isascii() or not text.isalpha() or text > "\u30ff":
        return sound
    if is_unspaced(text) and any(
        said.touches(joint) and said.words[at].isalpha() and is_unspaced(said.words[at])
        for at, joint in ((sound.start - 1, sound.start), (sound.end, sound.end))
    ):
        return sound
    return Sound(Kind.LETTER, {text: 0}, sound.start, sound.end)


def _is_then_spelled(said: Utterance, sounds: list[Sound], index: int) -> bool:
    """In "Mike, M I K E" the first word is the name, and no letter."""
    sound, text = sounds[index], said.slice(sounds[index].start, sounds[index].end)
    is_a_word = sound.kind in (Kind.ALPHABET, Kind.CLUMP) or (text.istitle() and sound.end == sound.start + 1)
    if len(text) < 2 or not is_a_word:
        return False
    ahead = sounds[index + 1 : index + _LOOK_AHEAD]
    return fold(text)[:3] in fold("".join(one.letters for one in ahead if one.firm or one.kind is Kind.ALIKE))


def _is_spelling(said: Utterance, sound: Sound) -> bool:
    text = said.slice(sound.start, sound.end)
    if sound.kind is Kind.CLUMP:
        return len(text) == 2 or (len(text) == 3 and text.isupper())
    if sound.kind is Kind.SYMBOL:
        return any(symbol in sound.options for symbol in " -'")
    return sound.kind is Kind.PAUSE or (sound.kind not in (Kind.WORD, Kind.DIGITS) and bool(sound.letters))


def _trimmed(said: Utterance, run: list[Sound]) -> list[Sound]:
    def is_an_edge(sound: Sound) -> bool:
        is_a_name = sound.kind is Kind.CLUMP and said.slice(sound.start, sound.end).istitle()
        return bool(sound.letters) and sound.options[sound.letters] < GUESS and not is_a_name

    edges = [index for index, sound in enumerate(run) if is_an_edge(sound)]
    return run[edges[0] : edges[-1] + 1] if edges else []


def _is_evident(said: Utterance, run: list[Sound]) -> bool:
    """Two bare letters count as spelling. "Victor Lima" and "why are you" do not."""
    letters = [sound for sound in run if sound.letters]
    bare = sum(sound.kind is Kind.LETTER or len(said.slice(sound.start, sound.end)) == 1 for sound in letters)
    clear = sum(sound.kind is not Kind.CLUMP and sound.options[sound.letters] == 0 for sound in letters)
    firm = sum(sound.firm for sound in letters)
    return (bare == len(letters) > 1 and firm > 0) or (clear > 2 and (firm > 0 or clear == len(letters)))


def _is_a_person(run: list[Sound], locale: Locale) -> bool:
    """Such as "Otto Richard Kaufmann", where the alphabet is made of names."""
    are_names = locale.data["names"]["alphabet_of_names"] and all(
        sound.kind is Kind.ALPHABET for sound in run
    )
    return are_names and len({sound.letters for sound in run}) == len(run) == 3


def _past_the_last_dot(said: Utterance, run: list[Sound]) -> int:
    end = run[-1].end
    return end + (said.words[end : end + 1] == ["."] and "." in said.words[run[0].start : end])


def _characters(said: Utterance, sound: Sound) -> str:
    if sound.kind is Kind.SYMBOL:
        return next(iter(sound.options))
    return "'" if said.words[sound.start] == "'" else sound.letters.lower()


def _is_plain(word: list[Sound]) -> bool:
    return all(
        sound.kind is not Kind.CLUMP and sound.options[sound.letters] < GUESS
        for sound in word
        if sound.letters
    )


def _initials(said: Utterance, word: list[Sound]) -> str:
    if any(len(said.slice(sound.start, sound.end)) > 1 for sound in word):
        return ""
    text = said.slice(word[0].start, word[-1].end).upper()
    return text + "." if "." in text and not text.endswith(".") else text
