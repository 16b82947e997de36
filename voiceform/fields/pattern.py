"""An owner's `pattern`: checked when the form loads, and never allowed to hang a turn."""

import math
import string
import time
from functools import lru_cache
from random import Random

import regex

MAX_LENGTH = 500
_MOST_REPEATS = 10_000  # compiling writes counted repeats out in full
_SECONDS = 0.25
_SEPARATORS = ("", "-", " ", "/", ".", "_")
_COUNT = regex.compile(r"(\)?)\{(\d{1,9})")


def checked(pattern: str) -> str:
    counts = [(bool(group), max(int(count), 1)) for group, count in _COUNT.findall(pattern[:MAX_LENGTH])]
    nested = math.prod(count for of_group, count in counts if of_group)
    repeats = nested * max((count for of_group, count in counts if not of_group), default=1)
    if len(pattern) > MAX_LENGTH or repeats > _MOST_REPEATS:
        raise ValueError(
            f"the pattern is too large. Keep it within {MAX_LENGTH} characters and {_MOST_REPEATS:,} repeats"
        )
    try:
        compiled(pattern)
    except (regex.error, RecursionError, OverflowError) as error:
        raise ValueError(
            f"the pattern is not a regular expression: {error}. Write one such as '[A-Z]{{2}}[0-9]{{4}}'"
        ) from error
    return pattern


@lru_cache(maxsize=256)
def compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern)


class Matcher:
    """Tries texts against a pattern. All its tries share one time limit, past which nothing matches."""

    def __init__(self, pattern: str) -> None:
        self._pattern = compiled(pattern)
        self._seconds_left = _SECONDS

    def matches(self, text: str, *, partly: bool = False) -> bool:
        """Whether the whole text fits, or with `partly`, could fit if it went on."""
        if self._seconds_left <= 0:
            return False
        began = time.thread_time()
        try:
            return bool(self._pattern.fullmatch(text, partial=partly, timeout=self._seconds_left))
        except TimeoutError:
            self._seconds_left = 0
            return False
        finally:
            self._seconds_left -= time.thread_time() - began

    def extend(self, text: str, characters: str) -> str | None:
        """Adds characters in the case, and with the separators, that the pattern wants and nobody says."""
        if self.matches(text + characters, partly=True):
            return text + characters
        for character in characters:
            ways = (text + gap + one for gap in _SEPARATORS for one in (character, character.swapcase()))
            if not (text := next((way for way in ways if self.matches(way, partly=True)), "")):
                return None
        return text

    def sample(self, random: Random, shortest: int, longest: int) -> str | None:
        """A text that fits, found by adding characters that keep it fitting."""
        groups = (string.digits, string.ascii_uppercase, string.ascii_lowercase, string.punctuation + " ")
        for _ in range(20):
            text, wanted = "", max(shortest, min(longest, 6))
            while len(text) < longest and not (len(text) >= wanted and self.matches(text)):
                choices = random.sample(groups[0] + groups[1], 36) + list(groups[2] + groups[3])
                if not (added := next((one for one in choices if self.matches(text + one, partly=True)), "")):
                    break
                text += added
            if len(text) >= shortest and self.matches(text):
                return text
        return None


@lru_cache(maxsize=256)
def takes_letters(pattern: str) -> bool:
    """Whether a letter could come anywhere in a text that fits, as far as a few such texts show."""
    matcher, random = Matcher(pattern), Random(0)
    samples = [matcher.sample(random, 1, 64) or "A" for _ in range(5)]
    return any(character.isalpha() for sample in samples for character in sample)
