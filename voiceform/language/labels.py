"""Finds the labels of options or fields in what was said. Nothing is matched by spelling distance."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import EMPTY, NEGATIONS, NOISE, Role, TaggedWords, words_of
from voiceform.language.utterance import Utterance, fold

Key = tuple[str, ...]

_SHORTEST_STEM = 3
_MOST_QUALIFIERS = 3
_JOINS = (Role.TO, Role.AND)
_STOCK_REPLIES = (Role.YES, Role.NO, Role.UNKNOWN, Role.MAYBE)
# Where there are no spaces, a change of script is the best sign of a word's edge.
_SCRIPT_RUN = re.compile("[\u30a1-\u30ff]{2,}|[\u3400-\u9fff]{2,}")


class Closeness(IntEnum):
    """How well some words match a label, best first."""

    EXACT = 0
    SAME = 1  # but for a plural, an article or a space
    CLOSE = 2  # another form of the word, or a related one
    PART = 3  # one word of several


class Match(NamedTuple):
    entries: tuple[int, ...]  # more than one when they match equally well
    fit: Closeness
    start: int
    end: int


class _LabelTerm(NamedTuple):
    text: str
    start: int
    end: int


@lru_cache(maxsize=1024)
def labels_of(entries: tuple[tuple[str, ...], ...], locale: Locale) -> "Labels":
    return Labels(entries, locale)


class Labels:
    """Entries, each known by a label and then by any other names."""

    def __init__(self, entries: tuple[tuple[str, ...], ...], locale: Locale) -> None:
        self._verbatim: dict[str, int] = {}
        self._fits: dict[Key, tuple[Closeness, list[int]]] = {}
        self._longest: dict[str, int] = defaultdict(int)  # by first term
        self._tails: set[Key] = set()  # the ends of longer labels
        for entry, names in enumerate(entries):
            if names and verbatim(names[0]):
                self._verbatim.setdefault(verbatim(names[0]), entry)
            for name in names:
                for key, fit in _keys(name, locale):
                    self._add(key, fit, entry)

    def _add(self, key: Key, fit: Closeness, entry: int) -> None:
        best, entries = self._fits.get(key, (fit, []))
        if fit < best or not entries:
            self._fits[key] = fit, [entry]
        elif fit == best and entries[-1] != entry:
            entries.append(entry)
        if fit is Closeness.EXACT:
            self._tails.update(key[start:] for start in range(1, min(len(key), _MOST_QUALIFIERS + 1)))
        self._longest[key[0]] = max(self._longest[key[0]], len(key))

    def find(self, words: TaggedWords) -> list[Match]:
        """Every match, left to right, without overlaps."""
        if (entry := self._verbatim.get(_verbatim(words.said))) is not None:
            return [Match((entry,), Closeness.EXACT, 0, len(words.said))]
        terms = words.said.once((_LabelTerm, words.locale), lambda: _terms(words))
        matches: list[Match] = []
        for at, term in enumerate(terms):
            if term.text in self._longest and not (matches and term.start < matches[-1].end):
                matches.extend(self._longest_at(terms, at, words))
        return matches

    def _longest_at(self, terms: list[_LabelTerm], at: int, words: TaggedWords) -> Iterator[Match]:
        for stop in range(min(at + self._longest[terms[at].text], len(terms)), at, -1):
            key = tuple(term.text for term in terms[at:stop])
            if found := self._fits.get(key):
                fit, entries = found
                start, end = terms[at].start, terms[stop - 1].end
                # Everyday words match only as written: "not" is no singular of "Notes".
                is_everyday = fit and Role.WORD not in words.roles[start:end]
                is_a_reply = fit is Closeness.CLOSE and _is_whole_clause(words, start, end)  # "never"
                if words.is_inside_phrase(start, end) or (is_everyday and not is_a_reply):
                    return
                # "Really satisfied" may be nearer to "Very satisfied" than to "Satisfied".
                is_qualified = key in self._tails and words.role(start - 1) not in NOISE
                if is_qualified or _is_inside_word(words.said, start, end):
                    fit = max(fit, Closeness.CLOSE)
                yield Match(tuple(entries), fit, start, end)
                return


def verbatim(label: str) -> str:
    """What is left of a label when case and spacing are set aside."""
    return _verbatim(Utterance(label))


def _verbatim(said: Utterance) -> str:
    return " ".join(said.text.casefold().split())


def _terms(words: TaggedWords) -> list[_LabelTerm]:
    """Tokens without punctuation, where "two" is "2" and "yeah" is "yes"."""
    said, terms, index = words.said, [], 0
    numbers = {n.start: n for n in find_numbers(said, words.locale) if not n.weak or len(said) == 1}
    while index < len(said):
        cue, end, text = words.cues[index], index + 1, said.words[index]
        if cue and cue.meaning in _STOCK_REPLIES and _is_whole_clause(words, cue.start, cue.end):
            text, end = f"<{cue.meaning}>", cue.end
        elif number := numbers.get(index):
            text, end = (number.digits or str(number.value)) + "." * number.ordinal, number.end
        if words.roles[index] not in _JOINS and any(map(str.isalnum, text)):
            terms.append(_LabelTerm(text, index, end))
        index = end
    return terms


def _is_whole_clause(words: TaggedWords, start: int, end: int) -> bool:
    return words.role(end) in EMPTY and words.role(start - 1) in EMPTY


def _is_inside_word(said: Utterance, start: int, end: int) -> bool:
    """Whether the match is the tail of a longer word, as 京都 is of 東京都, or a lone character of one."""
    edges = (start, end) if end - start == 1 else (start,)
    return any(said.touches(at) and _SCRIPT_RUN.fullmatch(said.slice(at - 1, at + 1)) for at in edges)


def _key(text: str, locale: Locale) -> Key:
    return tuple(term.text for term in _terms(words_of(Utterance(text), locale)))


@lru_cache(maxsize=8192)
def _keys(label: str, locale: Locale) -> tuple[tuple[Key, Closeness], ...]:
    """Every way to say a label."""
    words = words_of(Utterance(label), locale)
    terms = _terms(words)
    if not terms:
        return ()
    vocabulary = locale.grammar(_Vocabulary)
    whole = tuple(term.text for term in terms)
    bare = whole[1:] if len(whole) > 1 and whole[0] in vocabulary.articles else whole
    same = [*vocabulary.plurals_of(whole), *vocabulary.plurals_of(bare)]
    same += [("".join(whole),), *_spelled(whole)] if "".join(whole).isalpha() else []
    close = [*vocabulary.forms_of(bare), *(key for each in same for key in vocabulary.related.get(each, ()))]
    parts = [key for part in _parts(words, vocabulary) for key in vocabulary.plurals_of(part)]
    fits = {Closeness.EXACT: [whole], Closeness.SAME: same, Closeness.CLOSE: close, Closeness.PART: parts}
    return tuple((key, fit) for fit, keys in fits.items() for key in dict.fromkeys(keys))


def _spelled(key: Key) -> list[Key]:
    """A short word letter by letter, as recognisers write "S U V"."""
    return [tuple(key[0])] if len(key) == 1 and len(key[0]) <= 4 else []


def _parts(words: TaggedWords, vocabulary: "_Vocabulary") -> list[Key]:
    # "Satisfied" must never stand for "Not satisfied".
    if words.present & {*NEGATIONS, Role.NO} or vocabulary.opposites & set(words.said.words):
        return []
    spaced = (word for word, role in zip(words.said.words, words.roles, strict=True) if role is Role.WORD)
    parts: list[Key] = [(word,) for word in spaced if len(word) > 1 and word.isalpha()]
    return parts + [tuple(run) for run in _SCRIPT_RUN.findall(words.said.text)]


class _Vocabulary:
    def __init__(self, locale: Locale) -> None:
        options = locale.data["options"]
        self.plurals, self.endings = list(map(fold, options["plurals"])), list(map(fold, options["endings"]))
        self.articles = set(map(fold, options["articles"]))
        self.opposites = set(map(fold, options["opposites"]))
        self.related: dict[Key, list[Key]] = defaultdict(list)
        for row in locale.data["related"]:
            keys = [key for name in row if (key := _key(str(name), locale))]
            for key in keys:
                self.related[key] += [each for other in keys for each in self.inflections_of(other)]

    def plurals_of(self, key: Key) -> list[Key]:
        *head, last = key
        if len(last) < _SHORTEST_STEM or not last.isalpha():
            return [key]
        forms = [*_stems(last, self.plurals), *(last + ending for ending in self.plurals)]
        return [(*head, form) for form in forms]

    def inflections_of(self, key: Key) -> list[Key]:
        """With endings added and none taken off: "leaking" from "leak"."""
        *head, last = key
        endings = self.endings if len(last) > _SHORTEST_STEM and last.isalpha() else []
        return [*self.plurals_of(key), *((*head, last + ending) for ending in endings)]

    def forms_of(self, key: Key) -> list[Key]:
        *head, last = key
        stems = _stems(last, self.endings) if len(last) >= _SHORTEST_STEM else []
        return [(*head, stem + ending) for stem in stems for ending in ("", *self.endings)]


def _stems(word: str, endings: list[str]) -> list[str]:
    stems = (word.removesuffix(ending) for ending in endings if word.endswith(ending))
    return [word, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)]
