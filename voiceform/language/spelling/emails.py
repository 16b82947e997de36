"""Finds e-mail addresses, written or spoken."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.shorthand import phrase_list
from voiceform.language.spelling.lead_ins import carried
from voiceform.language.spelling.sounds import GUESS, Kind, Sound, hear
from voiceform.language.utterance import Utterance, fold

_SYMBOLS = frozenset("@.-_+'")
_MOST_PIECES = 130  # on either side of the @
_LONGEST_SPELLING = 30
_ADDRESS = re.compile(r"\w[\w.+'-]*@(?:[^\W_][\w-]*\.)+[^\W\d_]{2,}")


class Email(NamedTuple):
    address: str
    start: int  # token indexes
    end: int
    sure: bool


class _AddressPiece(NamedTuple):
    text: str  # empty where an address cannot go on
    start: int
    end: int
    is_symbol: bool = False
    is_word: bool = False  # said whole, as opposed to spelled
    is_everyday: bool = False


def find_emails(said: Utterance, locale: Locale) -> Iterator[Email]:
    """Every address, left to right."""
    pieces = _respelled(list(_pieces(said, locale)), said, locale)
    free = 0
    for at, piece in enumerate(pieces):
        if piece.text != "@" or at < free:
            continue
        before = _local_part(said, pieces[max(free, at - _MOST_PIECES) : at], piece)
        after = _domain(pieces[at + 1 : at + _MOST_PIECES])
        after = _without_next_sentence(after, said, locale)
        whole = [*before, piece, *after]
        if not before or not _ADDRESS.fullmatch(_text(whole)):
            continue
        is_cut = not said.touches(piece.start) and _is_cut_short(
            pieces[free : at - len(before)], said, locale
        )
        free = at + 1 + len(after)
        mended = _with_new_ending(whole, pieces[free : free + _MOST_PIECES], said, locale)
        if mended and not is_cut:
            yield Email(_text(mended), whole[0].start, mended[-1].end, _is_plain(before) and mended == whole)


def _text(pieces: list[_AddressPiece]) -> str:
    return "".join(piece.text for piece in pieces)


def _respelled(pieces: list[_AddressPiece], said: Utterance, locale: Locale) -> list[_AddressPiece]:
    """In "vance, that's v a n c e", the letters take the place of the word."""
    kept: list[_AddressPiece] = []
    at = 0
    while at < len(pieces):
        piece = pieces[at]
        at += 1
        if piece.is_word and piece.text and not piece.is_everyday and at < len(pieces):
            link = phrase_list(locale, "names", "spelling").at(said, pieces[at].start)
            ahead = [one for one in pieces[at : at + _LONGEST_SPELLING] if not link or one.start >= link.end]
            letters = list(takewhile(lambda one: len(one.text) == 1 and one.text.isalpha(), ahead))
            if len(letters) > 1 and (
                _text(letters) == piece.text or (link and letters[0].text == piece.text[0])
            ):
                piece = piece._replace(text=_text(letters), end=letters[-1].end)
                at = pieces.index(letters[-1], at) + 1
        kept.append(piece)
    return kept


def _is_cut_short(earlier: list[_AddressPiece], said: Utterance, locale: Locale) -> bool:
    """Whether the address began before some talk about it, as in "sara with no h lee at"."""
    if len(earlier) > 1 and earlier[-1].text == "@" and earlier[-2].text and not earlier[-2].is_everyday:
        return True  # "ann at gmail, sorry, at example dot com"
    if not earlier or earlier[0].is_everyday or not earlier[0].text or not earlier[-1].is_everyday:
        return False
    end = earlier[-1].end
    return carried(said, locale, "email", end, end + 1).start == end


def _without_next_sentence(
    domain: list[_AddressPiece], said: Utterance, locale: Locale
) -> list[_AddressPiece]:
    """The "Thanks" of "ann@example.com.Thanks" is no part of the domain."""
    data = locale.data["spelling"]
    if len(domain) < 5 or domain[-2].text != ".":
        return domain
    last = said.slice(domain[-1].start, domain[-1].end)
    opens_a_sentence = last.istitle() and len(last) > 2 and domain[-1].text not in data["domain_words"]
    return domain[:-2] if opens_a_sentence or fold(last) in data["closing"] else domain


def _with_new_ending(
    whole: list[_AddressPiece], rest: list[_AddressPiece], said: Utterance, locale: Locale
) -> list[_AddressPiece]:
    """Applies "sorry, dot net". Empty where what follows changes the address in some other way."""
    dots = [at for at, one in enumerate(rest) if one.text == "." and said.words[one.start] != "."]
    if not dots or any(one.text == "@" for one in rest):
        return whole
    sign = next(at for at, one in enumerate(whole) if one.text == "@")
    first_dot = next(at for at, one in enumerate(whole) if at > sign and one.text == ".")
    ending = _domain(rest[dots[0] :])
    between = Utterance(said.slice(whole[-1].end, rest[dots[0]].start).strip(" ,."))
    correction = phrase_list(locale, "spelling", "corrections").at(between, 0)
    is_plain = correction and correction.end == len(between)
    mended = whole[:first_dot] + ending
    return mended if is_plain and _ADDRESS.fullmatch(_text(mended)) else []


def _pieces(said: Utterance, locale: Locale) -> Iterator[_AddressPiece]:
    written = _written(said)
    sounds = hear(said, locale)
    for index, sound in enumerate(sounds):
        if written.intersection(range(sound.start, sound.end)):
            for at in range(sound.start, sound.end):
                word = said.slice(at, at + 1).lower()
                yield _AddressPiece(
                    word if at in written else "", at, at + 1, word in _SYMBOLS, word.isalpha()
                )
        elif said.words[sound.start] == "." and _is_before_an_ending(said, sound.end, locale):
            yield _AddressPiece(".", sound.start, sound.end, is_symbol=True)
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


def _piece(said: Utterance, sound: Sound, among_letters: bool) -> _AddressPiece | None:
    text = said.slice(sound.start, sound.end).lower()
    meant = next(iter(sound.options), "").lower()
    if sound.kind is Kind.SYMBOL or text == "-":
        symbol = meant or text
        return None if symbol == " " else _AddressPiece(symbol, sound.start, sound.end, is_symbol=True)
    if sound.kind is Kind.PAUSE:
        return None if text not in ';:!?()<>"' else _AddressPiece("", sound.start, sound.end)
    is_spelling = sound.kind in (Kind.ALPHABET, Kind.ALIKE) and min(sound.options.values()) < GUESS
    if sound.kind in (Kind.LETTER, Kind.DIGITS) or (is_spelling and (among_letters or len(text) == 1)):
        return _AddressPiece(meant, sound.start, sound.end)
    # A recogniser gives "José" the accent that his address lacks.
    word = fold(text) if text.isalpha() and text < "\u3000" else ""
    is_everyday = sound.kind is Kind.EVERYDAY or (
        sound.kind is Kind.ALIKE and 0 not in sound.options.values()
    )
    return _AddressPiece(word, sound.start, sound.end, is_word=True, is_everyday=is_everyday)


def _local_part(said: Utterance, before: list[_AddressPiece], at_sign: _AddressPiece) -> list[_AddressPiece]:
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


def _stands_apart(piece: _AddressPiece, after: _AddressPiece) -> bool:
    is_letter = len(piece.text) == 1 and piece.text.isalpha()
    is_digit_by_digit = not piece.is_word and len(after.text) == 1
    return not (piece.is_symbol or after.is_symbol or is_letter or is_digit_by_digit)


def _domain(after: list[_AddressPiece]) -> list[_AddressPiece]:
    taken: list[_AddressPiece] = []
    for piece in after:
        if not piece.text or piece.text in "@+'_":
            break
        if taken and _is_past_the_end(taken, piece):
            break
        taken.append(piece)
    while taken and taken[-1].is_symbol:
        taken.pop()
    return taken


def _is_past_the_end(taken: list[_AddressPiece], piece: _AddressPiece) -> bool:
    """Whether the domain is complete without this piece. Only spelling goes on after its last dot."""
    last = taken[-1]
    if piece.is_symbol or last.is_symbol:
        return False
    return (last.is_word or piece.is_word) and any(one.text == "." for one in taken)


def _is_plain(local_part: list[_AddressPiece]) -> bool:
    """What comes straight before a word, with no symbol between, may not belong to the address."""
    return not any(
        other.is_word and not one.is_symbol and one.text.isalpha() for one, other in pairwise(local_part)
    )
