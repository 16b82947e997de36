"""Finds known phrases in an utterance, in time that grows with the utterance alone."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from voiceform.language.utterance import Utterance, words_in

T = TypeVar("T")

_MEANING = ""  # no token is empty, so this key cannot clash with a word


class Hit(NamedTuple, Generic[T]):
    meaning: T
    start: int  # token indexes
    end: int


class Lexicon(Generic[T]):
    """Phrases and what they mean. The longest phrase wins."""

    def __init__(self, phrases: Mapping[T, Iterable[str]]) -> None:
        self._trie: dict[str, Any] = {}
        for meaning, spellings in phrases.items():
            for spelling in spellings:
                node = self._trie
                for word in words_in(str(spelling)):
                    node = node.setdefault(word, {})
                node.setdefault(_MEANING, meaning)
        self.first_words = frozenset(self._trie)

    def at(self, said: Utterance, start: int) -> Hit[T] | None:
        """The phrase that begins at this token."""
        node, hit, words, index = self._trie, None, said.words, start
        while index < len(words) and words[index] in node:
            node = node[words[index]]
            index += 1
            if _MEANING in node:
                hit = Hit(node[_MEANING], start, index)
        return hit

    def scan(self, said: Utterance) -> list[Hit[T]]:
        """Every phrase, left to right, without overlaps."""
        hits: list[Hit[T]] = []
        if self.first_words.isdisjoint(said.words):
            return hits
        free = 0
        for index, word in enumerate(said.words):
            if index >= free and word in self._trie and (hit := self.at(said, index)):
                free = hit.end
                hits.append(hit)
        return hits
