"""Sorts an utterance's words by what they do around a name."""

import unicodedata
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from voiceform.locales.lexicon import Hit, Lexicon
from voiceform.locales.locale import Locale
from voiceform.locales.sounds import Kind, hear, is_unspaced
from voiceform.locales.spelled_words import spelled_words
from voiceform.locales.utterance import Utterance


class Role(StrEnum):
    # These are lists in names.yaml, which explains them. A word in two has the earlier role.
    NAME = auto()
    GIVEN = auto()
    FAMILY = auto()
    LIKELY = auto()
    POSSIBLE = auto()
    AFTER = auto()
    SPELLING = auto()
    TITLE = auto()
    PARTICLE = auto()
    ASIDE = auto()

    EVERYDAY = auto()
    NUMBER = auto()
    UNKNOWN = auto()  # and so perhaps a name
    SPELLED = auto()
    COMMA = auto()
    FULL_STOP = auto()


class Word(NamedTuple):
    role: Role
    text: str  # as it would stand in a name
    start: int  # token indexes
    end: int
    capital: bool = False  # it was written with one, or in a script that has none
    may_be_name: bool = False  # an everyday word with a capital that only a name explains: "Minh Do"
    plain: bool = True  # no guess went into it
    initials: str = ""  # how a spelled word was written, if it could be initials


def name_words(said: Utterance, locale: Locale) -> list[Word]:
    return said.once((Word, locale), lambda: list(locale.grammar(_Sorter).words(said, locale)))


class _Sorter:
    def __init__(self, locale: Locale) -> None:
        data = locale.data["names"]
        phrases = {role: data[role] for role in Role if role in data}
        phrases[Role.ASIDE] = [*data[Role.ASIDE], *locale.data["spelling"]["fillers"]]
        phrases[Role.EVERYDAY] = [word.replace("_", " ") for word in locale.data["everyday_words"].split()]
        phrases[Role.EVERYDAY] += [one for many in locale.data["spelling"]["topics"].values() for one in many]
        for role in (Role.NAME, Role.GIVEN, Role.FAMILY):
            phrases[role] = [f"{owner} {cue}" for owner in ("", *data["owners"]) for cue in data[role]]
        self.lexicon = Lexicon(phrases)
        self.linking = Lexicon({True: data["linking"]})

    def words(self, said: Utterance, locale: Locale) -> Iterator[Word]:
        spelled = {word.start: word for word in spelled_words(said, locale)}
        numbers = {sound.start for sound in hear(said, locale) if sound.kind is Kind.DIGITS}
        # Capitals tell nothing when every letter is one.
        shouted = said.text.isupper()
        titled = all(word[0].isupper() for word in said.text.split())
        at, opens = 0, True
        while at < len(said):
            hit = self._hit(said, at)
            if (letters := spelled.get(at)) and not (hit and hit.end > letters.end):
                word = Word(
                    Role.SPELLED, letters.text, at, letters.end, True, False, letters.plain, letters.initials
                )
            elif hit:
                word = self._known(said, hit)
            else:
                word = self._unknown(said, at, at in numbers, shouted)
            if not shouted and (titled or not opens) and _could_be_a_name(word):
                word = word._replace(may_be_name=True, plain=word.role is Role.PARTICLE)
            yield word
            at, opens = word.end, word.role is Role.FULL_STOP

    def _hit(self, said: Utterance, at: int) -> Hit[Role] | None:
        """A known phrase, unless it is only a piece of a longer word."""
        hit = self.lexicon.at(said, at)
        if not hit or not said.words[at].isalpha():
            return None
        if not is_unspaced(said.words[at][0]):
            goes_on = _is_joint(said, hit.end) and (
                said.words[hit.end] == "-" or hit.meaning is Role.PARTICLE
            )
            return None if goes_on and hit.meaning not in (Role.NAME, Role.GIVEN, Role.FAMILY) else hit
        size = hit.end - at
        runs_on = size <= 2 and _same_script(said, hit.end) and not self.lexicon.at(said, hit.end)
        return None if runs_on or (size == 1 and _same_script(said, at)) else hit

    def _known(self, said: Utterance, hit: Hit[Role]) -> Word:
        role, end = hit.meaning, hit.end
        if role in (Role.NAME, Role.GIVEN, Role.FAMILY) and (link := self.linking.at(said, end)):
            end = link.end
        elif role is Role.TITLE:
            end += said.words[end : end + 1] == ["."]
            return Word(Role.UNKNOWN, said.slice(hit.start, end).capitalize(), hit.start, end, capital=True)
        elif _is_joint(said, end) and len(said.words[end + 1]) <= 2:
            role, end = Role.EVERYDAY, end + 2  # "we'll"
        text = said.slice(hit.start, end)
        return Word(role, text, hit.start, end, text[0].isupper())

    def _unknown(self, said: Utterance, at: int, is_number: bool, shouted: bool) -> Word:
        first, end = said.words[at], at + 1
        if not _is_letters(first):
            role = Role.NUMBER if first.isalnum() or first == "@" else Role.FULL_STOP
            return Word(Role.COMMA if first in ",、・" else role, first, at, end)
        while end < len(said):
            if _is_joint(said, end):
                end += 2
            elif said.touches(end) and _is_letters(said.words[end]) and not self._hit(said, end):
                end += 1
            else:
                break
        is_initial = len(first) == 1 and end == at + 1 and not is_unspaced(first)
        end += is_initial and said.words[end : end + 1] == ["."]
        text = said.slice(at, end)
        if _is_part_of_something_else(said, at, end) or (is_number and text.isascii() and end == at + 1):
            return Word(Role.NUMBER, text, at, end)
        cased = text.title() if text.islower() or (shouted and len(text) > 2) else text
        return Word(Role.UNKNOWN, cased, at, end, capital=not text[0].islower())


def _could_be_a_name(word: Word) -> bool:
    is_short_aside = word.role is Role.ASIDE and len(word.text) == 2
    is_known = word.role in (Role.EVERYDAY, Role.PARTICLE) or is_short_aside
    return is_known and word.text.istitle() and word.text.isalpha() and word.text != "I"


def _is_letters(word: str) -> bool:
    """Vowel signs in Indian scripts and Thai are marks, not letters."""
    return bool(word) and unicodedata.category(word[0])[0] in "LM"


def _is_joint(said: Utterance, at: int) -> bool:
    """Whether this token is the hyphen of "Anne-Marie" or the apostrophe of "O'Brien"."""
    return (
        said.touches(at + 1) and said.touches(at) and said.words[at] in "-'" and said.words[at + 1].isalpha()
    )


def _is_part_of_something_else(said: Utterance, start: int, end: int) -> bool:
    """Such as an e-mail address or a postcode."""
    beside = [said.words[at] for at, joint in ((start - 1, start), (end, end)) if said.touches(joint)]
    return said.words[start].isascii() and any(word.isdigit() or word in "@_/" for word in beside)


def _same_script(said: Utterance, at: int) -> bool:
    """Whether this token goes on in the script of the one before, as a single word would."""
    scripts = {unicodedata.name(word[0], "")[:4] for word in said.words[at - 1 : at + 1]}
    return said.touches(at) and len(scripts) == 1
