"""What words are about, whatever their form: "leaking" and "leak", "puppy" and "pets"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import snowballstemmer

from voiceform.language.locale import Locale
from voiceform.language.roles import EMPTY, NEGATIONS, Role, TaggedWords, words_of
from voiceform.language.shorthand import lexicon_of, spellings
from voiceform.language.signs import Sign, own_vocabulary, signs_of
from voiceform.language.utterance import Utterance, words_in

_GRAMMAR = (
    EMPTY | NEGATIONS | {Role.QUESTION, Role.YES, Role.NO, Role.OR, Role.BUT, Role.BOUND, Role.CORRECTION}
)
_MAY_BE_ECHOED = frozenset({Role.WORD, Role.HEDGE, Role.BOUND, Role.CHANGE})
# With no spaces to go by, a run of one script is a word, and hiragana is grammar.
_UNSPACED_WORD = re.compile("[\u30a1-\u30ff]+|[\u3005\u3400-\u9fff]+|[\u3040-\u309f]+")
_HIRAGANA = re.compile("[\u3040-\u309f]")
_ROOT = 6  # letters: "allergy" and "allergic" have different stems
_SHORTEST_IN_A_COMPOUND = 3
_LONGEST_WORD = 40


class Keyword(NamedTuple):
    stem: str
    topic: str | None  # the key of its row under `topics` in the locale data
    tokens: range


def keywords_of(words: TaggedWords) -> list[Keyword]:
    """The words that carry meaning, left to right."""
    said, locale = words.said, words.locale
    return said.once((Keyword, locale), lambda: locale.grammar(_Topics).keywords(words_of(said, locale)))


@lru_cache(maxsize=2048)
def keywords_in(text: str, locale: Locale) -> tuple[Keyword, ...]:
    """For an owner's texts. Words such as "allowed", which go with any topic, are left out."""
    words = words_of(Utterance(text), locale)
    light = signs_of(words).tokens(Sign.LIGHT)
    return tuple(
        keyword for keyword in keywords_of(words) if keyword.topic or keyword.tokens.start not in light
    )


def is_same(wanted: Keyword, said: Keyword, locale: Locale) -> bool:
    """Whether it is the same word, alone or in a compound."""
    if wanted.stem == said.stem:
        return True
    may_be_inside = len(wanted.stem) >= _SHORTEST_IN_A_COMPOUND or not wanted.stem.isascii()
    return may_be_inside and locale.grammar(_Topics).has_compounds and wanted.stem in said.stem


def is_alike(wanted: Keyword, said: Keyword, locale: Locale) -> bool:
    return is_same(wanted, said, locale) or (wanted.topic is not None and wanted.topic == said.topic)


def echoes(words: TaggedWords, text: str) -> set[int]:
    """The tokens that only give back the words of an owner's text."""
    said, locale = words.said, words.locale
    roots, whole, folded = _roots(text, locale)
    tokens = set()
    for at, word in enumerate(said.words):
        if words.roles[at] not in _MAY_BE_ECHOED or word.isdecimal():
            continue
        if _UNSPACED_WORD.match(word):
            pairs = ("".join(said.words[start : start + 2]) for start in (at - 1, at))
            is_echo = any(len(pair) > 1 and pair in folded for pair in pairs) or (
                word > "\u3400" and word in folded
            )
        else:
            joined = ("".join(said.words[start : start + 2]) for start in (at - 1, at))  # "bed rooms"
            stem = _stem(word, locale)
            is_echo = stem in roots or stem[:_ROOT] in roots or any(pair in whole for pair in joined)
        if is_echo:
            tokens.add(at)
    return tokens


def mentions_all(words: TaggedWords, text: str) -> list[Keyword]:
    """The words that name every part of an owner's text, or none if some part goes unnamed."""
    found, locale = [], words.locale
    for wanted in keywords_in(text, locale):
        root = wanted._replace(stem=wanted.stem[:_ROOT])
        same = [
            keyword
            for keyword in keywords_of(words)
            if keyword.stem[:_ROOT] == root.stem or is_same(root, keyword, locale)
        ]
        if not same:
            return []
        found += same
    return found


@lru_cache(maxsize=2048)
def _roots(text: str, locale: Locale) -> tuple[frozenset[str], frozenset[str], str]:
    tokens = words_in(text)
    joined = [first + second for first, second in pairwise(tokens) if len(first) > 2]
    roots = {_stem(word, locale)[:_ROOT] for word in tokens} | {_stem(word, locale) for word in joined}
    return frozenset(roots), frozenset(tokens), "".join(tokens)


@lru_cache(maxsize=16384)
def _stem(word: str, locale: Locale) -> str:
    language = str(locale.babel.get_language_name("en")).lower()
    if len(word) > _LONGEST_WORD or language not in snowballstemmer.algorithms():
        return word
    return str(snowballstemmer.stemmer(language).stemWord(word))  # a stemmer is not safe to share


class _Topics:
    def __init__(self, locale: Locale) -> None:
        rows = own_vocabulary(locale, "topics")
        self.has_compounds = bool(own_vocabulary(locale, "sentences").get("compounds"))
        self._phrases = lexicon_of(rows)
        self._by_stem = {
            _stem(tokens[0], locale): topic
            for topic, row in rows.items()
            for phrase in spellings(row)
            if len(tokens := words_in(phrase)) == 1 and locale.space
        }

    def keywords(self, words: TaggedWords) -> list[Keyword]:
        said, locale = words.said, words.locale
        phrases = self._phrases.scan(said)
        keywords = [
            Keyword(_stem("".join(said.words[start:end]), locale), topic, range(start, end))
            for topic, start, end in phrases
        ]
        taken = {at for keyword in keywords for at in keyword.tokens}
        for tokens in _plain_words(words, taken):
            stem = _stem("".join(said.words[tokens.start : tokens.stop]), locale)
            keywords += [Keyword(part, self._by_stem.get(part), tokens) for part in self._parts_of(stem)]
        return sorted(keywords, key=lambda keyword: keyword.tokens.start)

    def _parts_of(self, stem: str) -> list[str]:
        """A compound is a word that we know and the rest: Gas and Geruch."""
        if stem in self._by_stem or not self.has_compounds:
            return [stem]
        for at in range(_SHORTEST_IN_A_COMPOUND, min(len(stem) - _SHORTEST_IN_A_COMPOUND + 1, _LONGEST_WORD)):
            parts = [stem[:at], stem[at:]]
            if any(len(part) > _SHORTEST_IN_A_COMPOUND and part in self._by_stem for part in parts):
                return parts
        return [stem]


def _plain_words(words: TaggedWords, taken: set[int]) -> Iterator[range]:
    tokens, at = words.said.words, 0

    def counts(index: int) -> bool:
        return index not in taken and words.role(index) not in _GRAMMAR and not _HIRAGANA.match(tokens[index])

    while at < len(tokens):
        end = at + 1
        if counts(at):
            while counts(end) and _UNSPACED_WORD.fullmatch(tokens[end - 1] + tokens[end]):
                end += 1
            yield range(at, end)
        at = end
