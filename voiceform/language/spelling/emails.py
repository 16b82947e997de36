"""Finds e-mail addresses, written or spoken."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.spelling.sounds import GUESS, Kind, Sound, hear
from voiceform.language.utterance import Utterance, fold

_SYMBOLS = frozenset("@.-_+'")
_MOST_PIECES = 130  # on either side of the @
_ADDRESS = re.compile(r"\w[\w.+'-]*@(?:[^\W_][\w-]*\.)+[^\W\d_]{2,}")


class Email(NamedTuple):
    address: str
    start: int  # token indexes
    end: int
    sure: bool


class _Fragment(NamedTuple):
    text: str  # empty where an address cannot go on
    start: int
    end: int
    is_symbol: bool = False
    is_word: bool = False  # said whole, as opposed to spelled
    is_everyday: bool = False


def find_emails(said: Utterance, locale: Locale) -> Iterator[Email]:
    """Every address, left to right."""
    pieces = list(_pieces(said, locale))
    free = 0
    for at, piece in enumerate(pieces):
        if piece.text != "@" or at < free:
            continue
        before = _local_part(said, pieces[max(free, at - _MOST_PIECES) : at], piece)
        after = _domain(pieces[at + 1 : at + _MOST_PIECES])
        whole = [*before, piece, *after]
        address = "".join(one.text for one in whole)
        if before and _ADDRESS.fullmatch(address):
            free = at + 1 + len(after)
            yield Email(address, whole[0].start, whole[-1].end, _is_plain(before))


def _pieces(said: Utterance, locale: Locale) -> Iterator[_Fragment]:
    written = _written(said)
    sounds = hear(said, locale)
    for index, sound in enumerate(sounds):
        if written.intersection(range(sound.start, sound.end)):
            for at in range(sound.start, sound.end):
                word = said.slice(at, at + 1).lower()
                yield _Fragment(word if at in written else "", at, at + 1, word in _SYMBOLS, word.isalpha())
        elif said.words[sound.start] == "." and _is_before_an_ending(said, sound.end, locale):
            yield _Fragment(".", sound.start, sound.end, is_symbol=True)
        elif piece := _piece(said, sound, _among_letters(sounds, index)):
            yield piece


def _written(said: Utterance) -> set[int]:
    """The tokens of stretches such as "ann.lee@example.com", which mean just what they show."""
    tokens: set[int] = set()
    stretch: list[int] = []
    for at, word in enumerate([*said.words, ""]):
        belongs = word in _SYMBOLS or (word.isalnum() and word < "\u3000")
        if not (belongs and said.touches(at)):
            while stretch and said.words[stretch[-1]] in ".'-":
                stretch.pop()
            if any(said.words[one] in "@._" for one in stretch):
                tokens.update(stretch)
            stretch = []
        if belongs and (stretch or word not in ".'-"):
            stretch.append(at)
    return tokens


def _is_before_an_ending(said: Utterance, at: int, locale: Locale) -> bool:
    """Recognisers take the dot of "example.com" for the end of a sentence."""
    return any(
        len(word) <= 3 and word in locale.data["spelling"]["domain_words"] for word in said.words[at : at + 1]
    )


def _among_letters(sounds: list[Sound], index: int) -> bool:
    """Whether "mike" or "jay" is a letter here, and not somebody's name."""
    neighbours = sounds[max(index - 1, 0) : index] + sounds[index + 1 : index + 2]
    if sounds[index].kind is Kind.ALPHABET:
        return any(sound.kind is Kind.ALPHABET for sound in neighbours) or (
            sum(sound.kind is Kind.LETTER for sound in neighbours) == 2
        )
    if "0" in sounds[index].options and any(sound.kind is Kind.DIGITS for sound in neighbours):
        return True
    return any(sound.kind in (Kind.LETTER, Kind.ALIKE) for sound in neighbours)


def _piece(said: Utterance, sound: Sound, among_letters: bool) -> _Fragment | None:
    text = said.slice(sound.start, sound.end).lower()
    meant = next(iter(sound.options), "").lower()
    if sound.kind is Kind.SYMBOL or text == "-":
        symbol = meant or text
        return None if symbol == " " else _Fragment(symbol, sound.start, sound.end, is_symbol=True)
    if sound.kind is Kind.PAUSE:
        return None if text not in ';:!?()<>"' else _Fragment("", sound.start, sound.end)
    is_spelling = sound.kind in (Kind.ALPHABET, Kind.ALIKE) and min(sound.options.values()) < GUESS
    if sound.kind in (Kind.LETTER, Kind.DIGITS) or (is_spelling and (among_letters or len(text) == 1)):
        return _Fragment(meant, sound.start, sound.end)
    # A recogniser gives "José" the accent that his address lacks.
    word = fold(text) if text.isalpha() and text < "\u3000" else ""
    is_everyday = sound.kind is Kind.EVERYDAY or (
        sound.kind is Kind.ALIKE and 0 not in sound.options.values()
    )
    return _Fragment(word, sound.start, sound.end, is_word=True, is_everyday=is_everyday)


def _local_part(said: Utterance, before: list[_Fragment], at_sign: _Fragment) -> list[_Fragment]:
    taken = [at_sign]
    for piece in reversed(before):
        after = taken[-1]
        if not piece.text or piece.text == "@" or (piece.is_everyday and not after.is_symbol):
            break
        # A word that stands apart from a fully written address is only a word.
        if said.touches(at_sign.start) and not said.touches(after.start) and _stands_apart(piece, after):
            break
        taken.append(piece)
    while len(taken) > 1 and taken[-1].is_symbol and taken[-1].text != "_":
        taken.pop()
    return taken[:0:-1]


def _stands_apart(piece: _Fragment, after: _Fragment) -> bool:
    is_letter = len(piece.text) == 1 and piece.text.isalpha()
    is_digit_by_digit = not piece.is_word and len(after.text) == 1
    return not (piece.is_symbol or after.is_symbol or is_letter or is_digit_by_digit)


def _domain(after: list[_Fragment]) -> list[_Fragment]:
    taken: list[_Fragment] = []
    for piece in after:
        if not piece.text or piece.text in "@+'_":
            break
        if taken and _is_past_the_end(taken, piece):
            break
        taken.append(piece)
    while taken and taken[-1].is_symbol:
        taken.pop()
    return taken


def _is_past_the_end(taken: list[_Fragment], piece: _Fragment) -> bool:
    """Whether the domain is complete without this piece. Only spelling goes on after its last dot."""
    last = taken[-1]
    if piece.is_symbol or last.is_symbol:
        return False
    return (last.is_word or piece.is_word) and any(one.text == "." for one in taken)


def _is_plain(local_part: list[_Fragment]) -> bool:
    """What comes straight before a word, with no symbol between, may not belong to the address."""
    return not any(
        other.is_word and not one.is_symbol and one.text.isalpha() for one, other in pairwise(local_part)
    )
