"""Spells out the shorthand in which vocabulary is written: "(don't|do not) know"."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import Any, TypeVar

from voiceform.language.lexicon import Lexicon
from voiceform.language.locale import Locale

T = TypeVar("T")

_GROUP = re.compile(r"\(([^()]*)\)")
_INNER_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")


def lexicon_of(patterns: Mapping[T, Iterable[object]]) -> Lexicon[T]:
    return Lexicon({meaning: spellings(some) for meaning, some in patterns.items()})


def phrase_list(locale: Locale, *keys: str) -> Lexicon[bool]:
    """The list of phrases that these keys lead to in the locale's data."""
    return locale.grammar(_phrase_list, keys)


def _phrase_list(locale: Locale, keys: tuple[str, ...]) -> Lexicon[bool]:
    phrases: Any = locale.data
    for key in keys:
        phrases = phrases[key]
    return lexicon_of({True: phrases})


def spellings(patterns: Iterable[object]) -> Iterator[str]:
    for pattern in patterns:
        parts = _GROUP.split(str(pattern))
        choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
        for phrase in map("".join, product(*choices)):
            # Thumbs and recognisers both drop these marks.
            yield from {phrase, phrase.replace("'", ""), _INNER_HYPHEN.sub(" ", phrase)}
