"""Lists the characters that each word of a spelling could stand for, each with a cost called doubt."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from string import ascii_uppercase
from typing import NamedTuple

from voiceform.language.lexicon import Lexicon
from voiceform.language.locale import Locale
from voiceform.language.numbers import Numeral, find_numbers
from voiceform.language.utterance import Utterance, words_in

# Doubt adds up along a reading, and the reading with the least wins.
PLAUSIBLE = 1  # "for" as 4
GUESS = 2  # "and" as N
FAR_FETCHED = 4  # "mother" as M

# The international alphabet is understood in every language.
_NATO = (
    "alfa bravo charlie delta echo foxtrot golf hotel india juliett kilo lima mike november oscar papa "
    "quebec romeo sierra tango uniform victor whiskey x-ray yankee zulu alpha juliet whisky xray"
)
_SEPARATORS = "-./ "
_SILENT = ("Pd", "Ps", "Pe", "Pi", "Pf", "Po", "Cf")  # punctuation, and invisible marks
_LONGEST_CLUMP = 3


class Kind(Enum):
    LETTER = auto()  # "b", "double b", "b for Bob"
    DIGITS = auto()
    ALPHABET = auto()  # "bravo"
    ALIKE = auto()  # "bee", "for", and letters that are also words, such as "a"
    CLUMP = auto()  # letters that the recogniser ran together: "sw"
    SYMBOL = auto()  # "dash"
    PAUSE = auto()  # "um", or punctuation
    REPEAT = auto()  # "double", with nothing to repeat
    WORD = auto()  # a word that the locale does not know
    EVERYDAY = auto()  # a word that is no part of any spelling


class Sound(NamedTuple):
    kind: Kind
    options: Mapping[str, float]  # the characters that it may stand for, and the doubt of each
    start: int  # token indexes
    end: int

    @property
    def firm(self) -> bool:
        """Whether it is certainly a letter or a digit, and so must not be left out."""
        return self.kind in (Kind.LETTER, Kind.DIGITS, Kind.ALPHABET)

    @property
    def letters(self) -> str:
        """The likeliest letters that it stands for, if any."""
        return min(filter(str.isalpha, self.options), key=self.options.__getitem__, default="")


def hear(said: Utterance, locale: Locale) -> list[Sound]:
    """Sounds that cover every token, left to right."""
    return said.once((Sound, locale), lambda: locale.grammar(_Ear).hear(said, locale))


def everyday_phrases(locale: Locale) -> list[str]:
    """What is neither a name nor spelling."""
    topics = locale.data["spelling"]["topics"].values()
    words = [word.replace("_", " ") for word in locale.data["everyday_words"].split()]
    return words + [phrase for phrases in topics for phrase in phrases]


def is_unspaced(character: str) -> bool:
    """Whether it belongs to a script that puts no spaces between words."""
    return "\u3005" <= character <= "\u9fff"


class _Entry(NamedTuple):
    kind: Kind
    options: tuple[tuple[str, float], ...]


class _Ear:
    def __init__(self, locale: Locale) -> None:
        data = locale.data["spelling"]
        self.as_in = Lexicon({True: data["as_in"]})
        self.word_first: bool = data["word_first"]
        self.everyday = {words_in(phrase) for phrase in everyday_phrases(locale)}
        self.kinds: dict[tuple[str, ...], Kind] = {}
        self.options: dict[tuple[str, ...], dict[str, float]] = defaultdict(dict)

        # A phrase in several tables has the first one's kind, and the options of them all.
        self._learn(Kind.LETTER, {letter: [letter] for letter in ascii_uppercase})
        self._learn(Kind.DIGITS, {digit: [digit] for digit in "0123456789"})
        self._learn(Kind.DIGITS, data["digits"])
        self._learn(Kind.ALPHABET, data["alphabet"])
        for word in _NATO.split():
            self._learn(Kind.ALPHABET, {word[0].upper(): [word]})
        self._learn(Kind.LETTER, data["letters"])
        self._learn(Kind.ALIKE, data["sounds_like"])
        self._learn(Kind.SYMBOL, {"+": ["+"], "@": ["@"], "_": ["_"]})
        self._learn(Kind.SYMBOL, data["symbols"])
        self._learn(Kind.REPEAT, data["repeats"])
        self._learn(Kind.PAUSE, {"": data["fillers"]})
        self._learn(Kind.ALIKE, data["misheard"], GUESS)

        phrases = defaultdict(list)
        for words in self.kinds.keys() | self.everyday:
            entry = _Entry(self.kinds.get(words, Kind.EVERYDAY), tuple(self.options[words].items()))
            phrases[entry].append(" ".join(words))
        self.lexicon = Lexicon(phrases)

    def _learn(self, kind: Kind, table: Mapping[object, list[object]], doubt: float = 0) -> None:
        for characters, phrases in table.items():
            for phrase in phrases:
                words = words_in(str(phrase))
                everyday = words in self.everyday
                self.kinds.setdefault(words, Kind.ALIKE if everyday and kind is Kind.LETTER else kind)
                least = PLAUSIBLE if everyday and kind is Kind.ALIKE else 0
                self.options[words].setdefault(str(characters), max(doubt, least))
                if kind is Kind.SYMBOL and characters in tuple(_SEPARATORS):
                    self.options[words].setdefault("", PLAUSIBLE / 2)

    def hear(self, said: Utterance, locale: Locale) -> list[Sound]:
        numbers = {number.start: number for number in find_numbers(said, locale) if not number.ordinal}
        sounds: list[Sound] = []
        for sound in self._one_by_one(said, numbers):
            if sounds and (joined := _joined(said, sounds[-1], sound)):
                sounds[-1] = joined
            else:
                sounds.append(sound)
        return list(self._with_examples(said, sounds))

    def _one_by_one(self, said: Utterance, numbers: Mapping[int, Numeral]) -> Iterator[Sound]:
        at = 0
        while at < len(said):
            sound = _in_its_setting(said, self._at(said, at, numbers.get(at)))
            yield sound
            at = sound.end

    def _at(self, said: Utterance, at: int, number: Numeral | None) -> Sound:
        hit = self.lexicon.at(said, at)
        # Take the longer match. At equal length, take the number only if the word stands for no character.
        if hit and (not number or hit.end > number.end or (hit.end == number.end and hit.meaning.options)):
            return Sound(hit.meaning.kind, dict(hit.meaning.options), at, hit.end)
        return _number(number) if number else _unknown(said, at)

    def _with_examples(self, said: Utterance, sounds: list[Sound]) -> Iterator[Sound]:
        """Makes one sound of "b as in Bob"."""
        starting_at = {sound.start: index for index, sound in enumerate(sounds)}
        index = 0
        while index < len(sounds):
            first, link = sounds[index], self.as_in.at(said, sounds[index].end)
            last = starting_at.get(link.end) if link else None
            if last and (options := self._example(said, first, sounds[index + 1], sounds[last])):
                first, index = Sound(Kind.LETTER, options, first.start, sounds[last].end), last
            yield first
            index += 1

    def _example(self, said: Utterance, first: Sound, link: Sound, last: Sound) -> dict[str, float]:
        letter, word = (last, first) if self.word_first else (first, last)
        if len(letter.letters) != 1 or letter.kind in (Kind.ALPHABET, Kind.WORD):
            return {}
        if self.word_first:
            return {letter.letters: 0} if word.kind in (Kind.ALPHABET, Kind.WORD) else {}
        text = said.words[word.start].upper()
        if len(text) < 3 or word.kind not in (Kind.ALPHABET, Kind.WORD, Kind.CLUMP, Kind.EVERYDAY):
            return {}
        initial = word.letters if word.kind is Kind.ALPHABET else text[0]
        # "D for Delta" could also be D, 4, D.
        apart = list(link.options) if word.kind is Kind.ALPHABET and link.end == word.start else []
        if initial in letter.options:
            return {initial: 0} | {initial + middle + initial: GUESS for middle in apart}
        # A whole word is heard better than a lone letter.
        return {} if apart or word.kind in (Kind.CLUMP, Kind.EVERYDAY) else {initial: GUESS}


def _number(number: Numeral) -> Sound:
    options: dict[str, float] = {number.digits or str(number.value): PLAUSIBLE if number.weak else 0}
    if not number.digits and number.end - number.start > 1:
        # "Eight hundred, five" and "twenty, three" sound like 805 and 23.
        for unit in (100, 10):
            if number.value > unit and (rest := number.value % unit):
                options.setdefault(f"{number.value - rest}{rest}", GUESS)
    return Sound(Kind.ALIKE if number.weak else Kind.DIGITS, options, number.start, number.end)


def _unknown(said: Utterance, at: int) -> Sound:
    word = said.words[at].upper()
    if word.isascii() and word.isdigit():
        return Sound(Kind.DIGITS, {word: 0}, at, at + 1)
    if unicodedata.category(said.text[said.tokens[at].start]) in _SILENT:
        return Sound(Kind.PAUSE, {"": 0}, at, at + 1)
    if not word.isalpha():
        return Sound(Kind.EVERYDAY, {}, at, at + 1)
    if not word.isascii():
        return Sound(Kind.WORD, {}, at, at + 1)
    if said.slice(at, at + 1).isupper():
        return Sound(Kind.CLUMP, {word: 0}, at, at + 1)
    if len(word) <= _LONGEST_CLUMP:
        return Sound(Kind.CLUMP, {word: PLAUSIBLE}, at, at + 1)
    return Sound(Kind.WORD, {word: FAR_FETCHED, word[0]: FAR_FETCHED + 1}, at, at + 1)


def _in_its_setting(said: Utterance, sound: Sound) -> Sound:
    """Adjusts a word's options for its capitals, and for the marks and digits that touch it."""
    start, end, word = sound.start, sound.end, said.words[sound.start]
    if said.words[end : end + 1] == ["'"] and said.touches(end) and said.touches(end + 1):
        return Sound(Kind.EVERYDAY, {}, start, end + 2)  # the s of "it's" is no letter
    if said.slice(start, end) == "O":
        return sound._replace(options={"O": 0, "0": PLAUSIBLE})
    if sound.firm or end > start + 1 or not (word.isascii() and word.isalpha()):
        return sound
    beside = [said.words[at] for at, joint in ((start - 1, start), (end, end)) if said.touches(joint)]
    if any(map(str.isdigit, beside)):
        return Sound(Kind.LETTER, {word.upper(): 0}, start, end)  # the "AT" of "1AT"
    if len(word) == 2 and said.slice(start, end).isupper() and sound.kind in (Kind.EVERYDAY, Kind.ALIKE):
        return Sound(Kind.CLUMP, {word.upper(): PLAUSIBLE, **sound.options}, start, end)
    return sound


def _joined(said: Utterance, before: Sound, sound: Sound) -> Sound | None:
    """One sound for "double five", or for the characters of an unspaced word."""
    if before.kind is Kind.REPEAT and (sound.firm or sound.kind is Kind.ALIKE):
        extra = int(next(iter(before.options))) - 1
        options = {text[:1] * extra + text: doubt for text, doubt in sound.options.items()}
        kind = Kind.DIGITS if sound.kind is Kind.DIGITS else Kind.LETTER
        return Sound(kind, options, before.start, sound.end)
    if before.kind is sound.kind is Kind.WORD and not sound.options and said.touches(sound.start):
        return Sound(Kind.WORD, {}, before.start, sound.end)
    return None
