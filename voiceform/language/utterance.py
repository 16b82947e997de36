"""What a respondent said, cut into tokens that every grammar shares."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

# Japanese and Chinese put no spaces between words, so each of their characters is a token.
UNSPACED = "\u3005-\u3007\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[0-9]+|[{UNSPACED}]|(?:[^\W\d_{UNSPACED}]|[\u0300-\u036f])+|\S")
_ACCENTS = re.compile("[\u0300-\u036f]")
_QUOTES = str.maketrans("’‘`´“”–—−", "''''\"\"---")


class Token(NamedTuple):
    """A run of letters, a run of digits, one unspaced character or one mark, by its place in the text."""

    start: int
    end: int


@lru_cache(maxsize=8192)
def fold(word: str) -> str:
    """Drop case and accents, which recognisers and thumbs both treat loosely."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare) or word  # an accent on its own is still a token


def words_in(text: str) -> tuple[str, ...]:
    """The `words` that an Utterance of it would have, for vocabulary, which needs no places."""
    return tuple(map(fold, _TOKEN.findall(_normalised(text))))


def _normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", text.translate(_QUOTES))


class Utterance:
    def __init__(self, text: str) -> None:
        self.text = _normalised(text)
        self.tokens = [Token(*match.span()) for match in _TOKEN.finditer(self.text)]
        self.words = [fold(self.text[start:end]) for start, end in self.tokens]  # for looking up
        self._memo: dict[object, Any] = {}

    def __len__(self) -> int:
        return len(self.tokens)

    def slice(self, start: int, end: int) -> str:
        """The text of these tokens, with its case and spacing."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def touches(self, index: int) -> bool:
        """Whether this token follows the one before with no space between."""
        return 0 < index < len(self.tokens) and self.tokens[index - 1].end == self.tokens[index].start

    def once(self, key: object, work: Callable[[], T]) -> T:
        """Share a grammar's work between the fields that read this utterance."""
        if key not in self._memo:
            self._memo[key] = work()
        result: T = self._memo[key]
        return result
