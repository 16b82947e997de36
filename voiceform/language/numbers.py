"""Whole numbers in words or digits, cardinal or ordinal, in any language that has the vocabulary."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from voiceform.language.lexicon import Lexicon
from voiceform.language.locale import Locale
from voiceform.language.utterance import Utterance, fold, words_in

MAX_DIGITS = 15  # a float holds no more exactly
_LONGEST_COMPOUND = 120  # letters


class Numeral(NamedTuple):
    value: int
    start: int  # token indexes
    end: int
    ordinal: bool = False
    digits: str = ""  # as written, leading zeros and all; empty for number words
    weak: bool = False  # also an everyday word, such as "second" or "une"


def find_numbers(said: Utterance, locale: Locale) -> list[Numeral]:
    """Every number, left to right. "Nineteen eighty-four" is two, and so is "7.30"."""
    return said.once((Numeral, locale), lambda: list(locale.grammar(_Numerals).read(said)))


class _WordKind(Enum):
    WORD = auto()
    DIGITS = auto()
    SCALE = auto()
    JOINER = auto()
    ARTICLE = auto()
    EDGE = auto()


class _WordMeaning(NamedTuple):
    kind: _WordKind
    value: int = 0
    ordinal: bool = False


class _Piece(NamedTuple):
    """One number word, or one part of a compound."""

    kind: _WordKind
    value: int
    ordinal: bool
    start: int
    end: int
    digits: str = ""


_EDGE = _Piece(_WordKind.EDGE, 0, False, 0, 0)


class _Numerals:
    def __init__(self, locale: Locale) -> None:
        data = locale.data["numbers"]
        meanings = {_WordMeaning(_WordKind.WORD, value): words for value, words in data["words"].items()}
        meanings |= {_WordMeaning(_WordKind.SCALE, value): words for value, words in data["scales"].items()}
        for value, stems in data["ordinals"].items():
            kind = _WordKind.SCALE if value in data["scales"] and value > 10 else _WordKind.WORD
            endings = data["ordinal_endings"] or [""]
            meanings[_WordMeaning(kind, value, True)] = [stem + end for stem in stems for end in endings]
        meanings[_WordMeaning(_WordKind.JOINER)] = data["joiners"]
        meanings[_WordMeaning(_WordKind.ARTICLE)] = data["articles"]
        self.lexicon = Lexicon(meanings)
        self.idioms = Lexicon({True: data["idioms"]})
        self.parts = {fold(word): meaning for meaning in reversed(meanings) for word in meanings[meaning]}
        self.longest_part = max(map(len, self.parts))
        self.suffixes = Lexicon({True: data["ordinal_suffixes"]})
        self.weak = {words_in(phrase) for phrase in data["weak"]}
        self.figures = {figure: str(digit) for digit, figure in enumerate(data["figures"])}
        self.openers = {*self.lexicon.first_words, *self.idioms.first_words, *self.figures}
        self.compounds: bool = data["compounds"]
        self.suffix_follows: dict[str, str] = data["suffix_follows"]
        self.units_first: bool = data["units_first"]
        self.joined_tens: bool = data["joined_tens"]
        self.tens_with_teens: list[int] = data["tens_with_teens"]

    def read(self, said: Utterance) -> Iterator[Numeral]:
        for run in self._runs(said):
            at = 0
            while run[at] is not _EDGE:
                value, end = self._number(run, at, 10**MAX_DIGITS)
                if value is not None:
                    first, last = run[at], run[end - 1]
                    weak = tuple(said.words[first.start : last.end]) in self.weak
                    digits = first.digits if first is last else ""
                    yield Numeral(value, first.start, last.end, last.ordinal, digits, weak)
                at = max(end, at + 1)

    def _runs(self, said: Utterance) -> Iterator[list[_Piece]]:
        """Adjacent or hyphenated pieces. Each run ends in two sentinels, so look-ahead needs no checks."""
        run: list[_Piece] = []
        index = 0
        while index < len(said.words):
            if not run and not self._may_begin(said.words[index]):
                index += 1
                continue
            idiom = None if run else self.idioms.at(said, index)
            pieces, end = ([], idiom.end) if idiom else self._pieces(said, index)
            if pieces:
                run += pieces
            elif run and not (said.words[index] == "-" and said.touches(index) and not run[-1].digits):
                yield [*run, _EDGE, _EDGE]
                run = []
            index = end
        if run:
            yield [*run, _EDGE, _EDGE]

    def _may_begin(self, word: str) -> bool:
        return self.compounds or word in self.openers or word.isdigit()

    def _pieces(self, said: Utterance, index: int) -> tuple[list[_Piece], int]:
        word = said.words[index]
        digits, end = self._digits(said, index)
        if len(digits) > MAX_DIGITS:
            return [], end
        if digits:
            suffix = self.suffixes.at(said, end) if said.touches(end) else None
            if suffix and not re.search(self.suffix_follows.get(said.words[end], ""), digits):
                suffix = None
            end = suffix.end if suffix else end
            return [_Piece(_WordKind.DIGITS, int(digits), bool(suffix), index, end, digits)], end
        if hit := self.lexicon.at(said, index):
            return [_Piece(*hit.meaning, index, hit.end)], hit.end
        parts = self._split(word) if self.compounds and len(word) <= _LONGEST_COMPOUND else []
        return [_Piece(*part, index, index + 1) for part in parts], index + 1

    def _digits(self, said: Utterance, index: int) -> tuple[str, int]:
        """A run of digits, or of figures that stand for them, as in 二〇二七."""
        word = said.words[index]
        if word.isascii():
            return word if word.isdigit() else "", index + 1
        end = index
        while end < len(said.words) and said.words[end] in self.figures:
            end += 1
        digits = "".join(self.figures[figure] for figure in said.words[index:end])
        return (digits, end) if len(digits) > 2 or "0" in digits else ("", index + 1)

    def _split(self, word: str) -> list[_WordMeaning]:
        """The parts of a compound such as "einundzwanzig"; none unless they make up the whole word."""
        parts = []
        while word:
            sizes = range(min(len(word), self.longest_part), 2, -1)
            size = next((size for size in sizes if word[:size] in self.parts), 0)
            if not size:
                return []
            parts.append(self.parts[word[:size]])
            word = word[size:]
        return parts

    def _number(self, run: list[_Piece], at: int, limit: int) -> tuple[int | None, int]:
        """The longest number here that uses no scale as large as the limit, and where it ends."""
        value, at = self._below_scales(run, at, limit)
        while run[at].kind is _WordKind.SCALE and not (value is not None and run[at - 1].ordinal):
            scale = run[at].value
            if (
                scale >= limit
                or value == 0
                or (value or 1) >= scale
                or (value or 1) * scale >= 10**MAX_DIGITS
            ):
                break
            value, at = self._with_rest(run, at + 1, (value or 1) * scale, scale)
        return value, at

    def _with_rest(self, run: list[_Piece], at: int, value: int, scale: int) -> tuple[int, int]:
        rest, end = self._number(run, at + (run[at].kind is _WordKind.JOINER), scale)
        begins_another = run[end].kind is _WordKind.SCALE and run[end].value == scale
        if not rest or rest >= scale or begins_another or run[at - 1].ordinal:
            return value, at
        return value + rest, end

    def _below_scales(self, run: list[_Piece], at: int, limit: int) -> tuple[int | None, int]:
        piece = run[at]
        if piece.kind is _WordKind.ARTICLE and run[at + 1].kind is _WordKind.SCALE:
            return 1, at + 1
        if piece.kind is _WordKind.DIGITS:
            return piece.value, at + 1
        if piece.kind is not _WordKind.WORD or piece.value >= limit:
            return None, at
        if piece.value >= 100:
            return self._with_rest(run, at + 1, piece.value, 100)
        joined = run[at + 1].kind is _WordKind.JOINER
        second = run[at + 1 + joined]
        if second.kind is _WordKind.WORD and self._pair(piece, second, joined):
            return piece.value + second.value, at + 2 + joined
        return piece.value, at + 1

    def _pair(self, first: _Piece, second: _Piece, joined: bool) -> bool:
        """Whether these are the tens and the units of one number."""
        if first.ordinal and not second.ordinal:
            return False
        tens, units = (second.value, first.value) if self.units_first else (first.value, second.value)
        room = 20 if tens in self.tens_with_teens else 10
        is_tens = tens in range(10 if first.ordinal else 20, 100, 10)
        return is_tens and 0 < units < room and (self.joined_tens if joined else not self.units_first)
