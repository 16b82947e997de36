"""Spells out the shorthand in which vocabulary is written: "(don't|do not) know"."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import TypeVar

from voiceform.language.lexicon import Lexicon

T = TypeVar("T")

_GROUP = re.compile(r"\(([^()]*)\)")
_INNER_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")


def lexicon_of(patterns: Mapping[T, Iterable[object]]) -> Lexicon[T]:
    return Lexicon({meaning: spellings(some) for meaning, some in patterns.items()})


def spellings(patterns: Iterable[object]) -> Iterator[str]:
    for pattern in patterns:
        parts = _GROUP.split(str(pattern))
        choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
        for phrase in map("".join, product(*choices)):
            # Thumbs and recognisers both drop these marks.
            yield from {phrase, phrase.replace("'", ""), _INNER_HYPHEN.sub(" ", phrase)}
