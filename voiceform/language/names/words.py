"""Sorts an utterance's words by what they do around a name."""

import unicodedata
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from voiceform.language.lexicon import Hit, Lexicon
from voiceform.language.locale import Locale
from voiceform.language.numbers import find_numbers
from voiceform.language.spelling.sounds import Kind, everyday_phrases, hear, is_unspaced
from voiceform.language.spelling.words import SpelledWord, spelled_words
from voiceform.language.utterance import Utterance, fold


class NameRole(StrEnum):
    # These are lists in names.yaml, which explains them. A word in two has the earlier role.
    NAME = auto()
    GIVEN = auto()
    FAMILY = auto()
    LIKELY = auto()
    POSSIBLE = auto()
    AFTER = auto()
    SPELLING = auto()
    DETAIL = auto()
    TITLE = auto()
    SUFFIX = auto()
    PARTICLE = auto()
    ASIDE = auto()

    EVERYDAY = auto()
    NUMBER = auto()
    UNKNOWN = auto()  # and so perhaps a name
    SPELLED = auto()
    COMMA = auto()
    FULL_STOP = auto()


NAMING = (NameRole.NAME, NameRole.GIVEN, NameRole.FAMILY)
CUES = (*NAMING, NameRole.LIKELY, NameRole.POSSIBLE)


class Word(NamedTuple):
    role: NameRole
    text: str  # as it would stand in a name
    start: int  # token indexes
    end: int
    capital: bool = False  # it was written with one, or in a script that has none
    may_be_name: bool = False  # beside an unknown word: a title, or the "Do" of "Minh Do"
    plain: bool = True  # no guess went into it
    initials: str = ""  # how a spelled word was written, if it could be initials


def name_words(said: Utterance, locale: Locale) -> list[Word]:
    return said.once((Word, locale), lambda: list(locale.grammar(_Sorter).words(said, locale)))


def announces_a_name(said: Utterance, locale: Locale) -> bool:
    """Whether any words such as "my name is" were said. Those of "a table for four" announce a number."""
    cues = locale.grammar(_Sorter).cues.scan(said)
    numbers = {number.start for number in find_numbers(said, locale)}
    return any(cue.meaning is not NameRole.POSSIBLE or cue.end not in numbers for cue in cues)


class _Sorter:
    def __init__(self, locale: Locale) -> None:
        data = locale.data["names"]
        phrases = {role: data[role] for role in NameRole if role in data}
        phrases[NameRole.ASIDE] = [*data[NameRole.ASIDE], *locale.data["spelling"]["fillers"]]
        phrases[NameRole.EVERYDAY] = everyday_phrases(locale)
        for role in NAMING:
            phrases[role] = [f"{owner} {cue}" for owner in ("", *data["owners"]) for cue in data[role]]
        self.lexicon = Lexicon(phrases)
        self.cues = Lexicon({role: phrases[role] for role in (*CUES, NameRole.AFTER)})
        self.also_names = {fold(word) for word in data["also_names"]}
        self.sounds_like: dict[str, str] = data["sounds_like"]
        self.linking = Lexicon({True: data["linking"]})

    def words(self, said: Utterance, locale: Locale) -> Iterator[Word]:
        spelled = {word.start: word for word in spelled_words(said, locale)}
        numbers = {sound.start for sound in hear(said, locale) if sound.kind is Kind.DIGITS}
        shouted = said.text.isupper()  # capitals tell nothing then
        titled = all(word[0].isupper() for word in said.text.split())
        word = Word(NameRole.FULL_STOP, "", 0, 0)
        while (at := word.end) < len(said):
            before, hit, letters = word, self._hit(said, at), spelled.get(at)
            if hit and hit.meaning is NameRole.SUFFIX:
                word = self._suffix(said, hit, before)
            elif letters and not (hit and hit.end > letters.end):
                word = _spelled(letters)
            elif surname := self._surname_sounding_like(said, before):
                word = Word(NameRole.UNKNOWN, surname, at, at + 1, capital=True, plain=False)
            elif hit and not self._is_an_initial(said, at):
                word = self._known(said, hit)
            else:
                word = self._unknown(said, at, at in numbers, shouted)
            if not shouted and _could_be_a_name(word, before.role is NameRole.FULL_STOP, titled):
                word = word._replace(may_be_name=True, plain=word.role is NameRole.PARTICLE)
            yield word

    def _suffix(self, said: Utterance, hit: Hit[NameRole], before: Word) -> Word:
        """Junior is a first name too, where nothing comes before it."""
        end = hit.end + (len(said.words[hit.start]) == 2 and said.words[hit.end : hit.end + 1] == ["."])
        text = said.slice(hit.start, end)
        follows = before.role in (NameRole.UNKNOWN, NameRole.SPELLED, NameRole.COMMA) or before.may_be_name
        cased = text if not text.islower() else text.upper() if text.startswith("i") else text.capitalize()
        return Word(NameRole.SUFFIX if follows else NameRole.UNKNOWN, cased, hit.start, end, capital=True)

    def _is_an_initial(self, said: Utterance, at: int) -> bool:
        """The A of "A. Patel" and of "Ann A Patel" is no article."""
        letter = said.slice(at, at + 1)
        if len(letter) != 1 or not letter.isalpha() or is_unspaced(letter):
            return False
        is_dotted = said.words[at + 1 : at + 2] == ["."]
        after = at + 1 + is_dotted
        if after >= len(said) or not said.words[after].isalpha():
            return False
        hit = self._hit(said, after)
        if hit and hit.meaning is not NameRole.PARTICLE:
            return False
        return is_dotted or (letter.isupper() and said.slice(after, after + 1).istitle())

    def _surname_sounding_like(self, said: Utterance, before: Word) -> str | None:
        """In "Ann right", and nothing more, the second word is Wright."""
        is_second_of_two = before.start == 0 and said.words[before.end + 1 : before.end + 3] in ([], ["."])
        if is_second_of_two and before.role is NameRole.UNKNOWN and before.capital:
            return self.sounds_like.get(said.slice(before.end, before.end + 1))
        return None

    def _hit(self, said: Utterance, at: int) -> Hit[NameRole] | None:
        """A known phrase, unless it is only a piece of a longer word."""
        hit = self.lexicon.at(said, at)
        if not hit or (said.words[at] in self.also_names and said.slice(at, hit.end).istitle()):
            return None
        if is_unspaced(said.words[at]):
            size, runs_on = hit.end - at, _same_script(said, hit.end)
            is_a_piece = size == 1 or (size == 2 and not self.lexicon.at(said, hit.end))
            return None if runs_on and is_a_piece else hit
        if hit.meaning in NAMING or not _is_joint(said, hit.end):
            return hit
        rest = said.slice(hit.end + 1, hit.end + 2)
        is_a_contraction = said.words[hit.end] == "'" and (len(rest) <= 2 or rest.islower())
        return hit if is_a_contraction and hit.meaning is not NameRole.PARTICLE else None

    def _ends_a_word(self, said: Utterance, at: int) -> bool:
        """With no spaces to go by, です ends やまだです, but まだ does not end やまだ."""
        hit = self._hit(said, at)
        if hit and hit.meaning is NameRole.EVERYDAY and hit.end - at <= 2:
            return not _same_script(said, at)
        return bool(hit)

    def _known(self, said: Utterance, hit: Hit[NameRole]) -> Word:
        role, end = hit.meaning, hit.end
        if role in NAMING and (link := self.linking.at(said, end)):
            end = link.end
        elif role is NameRole.DETAIL:
            if end < len(said) and len(said.words[end]) == 1:
                return Word(role, said.words[end], hit.start, end + 1)
            role = NameRole.EVERYDAY
        elif role is NameRole.TITLE:
            end += said.words[end : end + 1] == ["."]
            return Word(role, said.slice(hit.start, end).capitalize(), hit.start, end, True, may_be_name=True)
        elif _is_joint(said, end) and len(said.words[end + 1]) <= 2:
            role, end = NameRole.EVERYDAY, end + 2  # "we'll"
        text = said.slice(hit.start, end)
        return Word(role, text, hit.start, end, text[0].isupper())

    def _unknown(self, said: Utterance, at: int, is_number: bool, shouted: bool) -> Word:
        first, end = said.words[at], at + 1
        if not _is_letters(first):
            role = NameRole.NUMBER if first.isalnum() or first == "@" else NameRole.FULL_STOP
            return Word(NameRole.COMMA if first in ",、・" else role, first, at, end)
        while end < len(said):
            if _is_joint(said, end):
                end += 2
            elif said.touches(end) and _is_letters(said.words[end]) and not self._ends_a_word(said, end):
                end += 1
            else:
                break
        is_initial = len(first) == 1 and end == at + 1 and not is_unspaced(first)
        end += is_initial and said.words[end : end + 1] == ["."]
        text = said.slice(at, end)
        if _is_part_of_something_else(said, at, end) or (is_number and text.isascii() and end == at + 1):
            return Word(NameRole.NUMBER, text, at, end)
        cased = text.title() if text.islower() or (shouted and len(text) > 2) else text
        capital = not text.islower()
        if first in self.also_names and not capital and said.text[:1].isupper():
            return Word(NameRole.UNKNOWN, cased, at, end, capital=True, plain=False)
        return Word(NameRole.UNKNOWN, cased, at, end, capital)


def _spelled(word: SpelledWord) -> Word:
    return Word(
        NameRole.SPELLED, word.text, word.start, word.end, True, plain=word.plain, initials=word.initials
    )


def _could_be_a_name(word: Word, opens_a_sentence: bool, all_have_capitals: bool) -> bool:
    if word.text == "I" or not (word.text.istitle() and word.text.isalpha()):
        return False
    if word.role is NameRole.ASIDE:
        return len(word.text) == 2 and not opens_a_sentence  # "Sandra Oh"
    return word.role in (NameRole.EVERYDAY, NameRole.PARTICLE) and (all_have_capitals or not opens_a_sentence)


def _is_letters(word: str) -> bool:
    """Vowel signs in Indian scripts and Thai are marks, not letters."""
    return bool(word) and unicodedata.category(word[0])[0] in "LM"


def _is_joint(said: Utterance, at: int) -> bool:
    """Whether this token is the hyphen of "Anne-Marie" or the apostrophe of "O'Brien"."""
    is_inside = said.touches(at) and said.touches(at + 1)
    return is_inside and said.words[at] in ("-", "'") and said.words[at + 1].isalpha()


def _is_part_of_something_else(said: Utterance, start: int, end: int) -> bool:
    """Such as an e-mail address or a postcode."""
    beside = [said.words[at] for at, joint in ((start - 1, start), (end, end)) if said.touches(joint)]
    return said.words[start].isascii() and any(word.isdigit() or word in "@_/" for word in beside)


def _same_script(said: Utterance, at: int) -> bool:
    """Whether this token goes on in the script of the one before, as a single word would."""
    scripts = {unicodedata.name(said.text[token.start], "")[:4] for token in said.tokens[at - 1 : at + 1]}
    return said.touches(at) and len(scripts) == 1
