"""Finds phrases that are built from kinds of word: "<talk> ... <human>"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import permutations, product
from typing import Any, Generic, NamedTuple, TypeVar

from voiceform.language.lexicon import Hit
from voiceform.language.roles import NEGATIONS, NOISE, Role, TaggedWords
from voiceform.language.shorthand import spellings
from voiceform.language.utterance import words_in

T = TypeVar("T")

_GAP, _ANY_ORDER, _OPENS, _CLOSES = "...", " && ", "^", "$"
_PIECES = re.compile(r"(\.\.\.|<\w+>)")
_ENDS_HERE = ""  # no token is empty, so this key cannot clash with a word
_WIDEST_GAP, _WIDEST_UNSPACED_GAP = 6, 9  # tokens
_BEFORE_A_CLAUSE = NOISE | {Role.YES, Role.NO, Role.RIGHT, Role.AND, Role.BUT, Role.CORRECTION}

_Places = dict[str, dict[int, list[int]]]  # by piece, then by the token where it starts: where it ends


class _Template(NamedTuple, Generic[T]):
    meaning: T
    pieces: tuple[str, ...]
    opens: bool = False
    closes: bool = False


class Templates(Generic[T]):
    """Templates and what they mean. The English talk_commands.yaml explains how they are written."""

    def __init__(
        self, templates: Mapping[T, Iterable[object]], kinds: Mapping[str, Iterable[object]]
    ) -> None:
        self._kinds = kinds
        self._trie: dict[str, Any] = {}
        self._known: set[str] = set()
        self._by_first_piece: dict[str, list[_Template[T]]] = defaultdict(list)
        for meaning, written in templates.items():
            for text in written:
                for parts in permutations(str(text).split(_ANY_ORDER)):
                    self._add(meaning, _GAP.join(parts))

    def _add(self, meaning: T, text: str) -> None:
        opens, closes = text.startswith(_OPENS), text.endswith(_CLOSES)
        pieces = map(str.strip, _PIECES.split(text.removeprefix(_OPENS).removesuffix(_CLOSES)))
        for chosen in product(*(self._learn(piece) for piece in pieces if piece)):
            if kept := tuple(filter(None, chosen)):
                self._by_first_piece[kept[0]].append(_Template(meaning, kept, opens, closes))

    def _learn(self, piece: str) -> list[str]:
        """Put a piece's words in the trie. One that may be left out gives an empty choice too."""
        is_kind = piece.startswith("<")
        if piece == _GAP or (is_kind and piece in self._known):
            return [piece]
        self._known.add(piece)
        phrases = [
            words_in(text) for text in spellings(self._kinds.get(piece[1:-1], ()) if is_kind else [piece])
        ]
        for phrase in filter(None, phrases):
            node = self._trie
            for word in phrase:
                node = node.setdefault(word, {})
            node.setdefault(_ENDS_HERE, {})[piece] = True
        return [piece, ""] if () in phrases and not is_kind else [piece]

    def find(self, words: TaggedWords) -> list[Hit[T]]:
        """Every match, left to right. They may overlap."""
        places = self._places(words.said.words)
        hits = [
            Hit(template.meaning, start, end)
            for piece, starts in places.items()
            for template in self._by_first_piece.get(piece, ())
            if len(template.pieces) == 1 or template.pieces[-1] in places
            for start in starts
            if not template.opens or words.role(start - 1) in _BEFORE_A_CLAUSE
            for end in set(_ends(template.pieces, start, places, words))
            if not template.closes or words.role(end) in NOISE
        ]
        return sorted(hits, key=lambda hit: (hit.start, hit.end))

    def _places(self, tokens: list[str]) -> _Places:
        places: _Places = {}
        for start in range(len(tokens)):
            node, end = self._trie, start
            while end < len(tokens) and tokens[end] in node:
                node, end = node[tokens[end]], end + 1
                for piece in node.get(_ENDS_HERE, ()):
                    places.setdefault(piece, {}).setdefault(start, []).append(end)
        return places


def _ends(pieces: tuple[str, ...], at: int, places: _Places, words: TaggedWords) -> Iterator[int]:
    if not pieces:
        yield at
        return
    onward = _across_a_gap(at, words) if pieces[0] == _GAP else places.get(pieces[0], {}).get(at, ())
    for end in onward:
        yield from _ends(pieces[1:], end, places, words)


def _across_a_gap(start: int, words: TaggedWords) -> Iterator[int]:
    """A gap holds no negation, and stays within its sentence."""
    widest = _WIDEST_GAP if words.locale.space else _WIDEST_UNSPACED_GAP
    for at in range(start, min(start + widest + 1, len(words.roles))):
        yield at
        if words.roles[at] in NEGATIONS or words.ends_a_sentence(at):
            return
