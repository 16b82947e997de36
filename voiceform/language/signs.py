"""Words that show how a sentence is built and what it is for: a wish, a question, a story."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any

from voiceform.language.catalogue import BUILT_IN_LANGUAGES, built_in_data
from voiceform.language.locale import Locale
from voiceform.language.roles import TaggedWords, words_of
from voiceform.language.templates import Templates
from voiceform.language.utterance import Utterance


class Sign(StrEnum):
    """All but the first three are keys under `signs` in the locale data, where they are explained."""

    WISH = auto()
    LIMIT_BEFORE = auto()
    LIMIT_AFTER = auto()
    ERRAND = auto()
    PADDING = auto()
    STAND_IN = auto()
    PERSON = auto()
    SUBJECT = auto()
    VERB = auto()
    HAVING = auto()
    AFFIRMS = auto()
    REPORTED = auto()
    STORY = auto()
    PAST = auto()
    SUPPOSING = auto()
    VAGUE = auto()
    WEIGHTY = auto()
    ENQUIRES = auto()
    PROPOSES = auto()
    TAKES_BACK = auto()
    SETTLES = auto()
    PERMITS = auto()
    FORBIDS = auto()
    UNMEANT = auto()
    FACTUAL = auto()
    ASPIRES = auto()
    ASTRAY = auto()
    POINTS_ELSEWHERE = auto()
    INVERTED = auto()
    TALK = auto()
    CHAT = auto()
    HOLLOW = auto()
    MATTER = auto()
    ASKS_WHAT_IS_WRONG = auto()
    REMARK = auto()
    NEW_CLAUSE = auto()
    BY_THE_WAY = auto()
    EARLIER = auto()
    LIGHT = auto()
    DENIAL = auto()
    DENIAL_AFTER = auto()
    HARMLESS = auto()
    SIGNATURE = auto()
    FROM = auto()
    TO = auto()
    NAMES_A_START = auto()
    NAMES_AN_END = auto()
    INVITES = auto()
    POLAR = auto()


class Signs:
    """Where each sign stands in one utterance."""

    def __init__(self, words: TaggedWords) -> None:
        self._spans: dict[Sign, list[range]] = {}
        self._tokens: dict[Sign, set[int]] = {}
        for sign, start, end in words.locale.grammar(_templates).find(words):
            self._spans.setdefault(sign, []).append(range(start, end))
            self._tokens.setdefault(sign, set()).update(range(start, end))

    def __contains__(self, sign: Sign) -> bool:
        return sign in self._spans

    def spans(self, sign: Sign) -> list[range]:
        return self._spans.get(sign, [])

    def starts(self, *signs: Sign) -> set[int]:
        return {span.start for sign in signs for span in self.spans(sign)}

    def tokens(self, *signs: Sign) -> set[int]:
        return {at for sign in signs for at in self._tokens.get(sign, ())}

    def among(self, tokens: Iterable[int], *signs: Sign) -> bool:
        """Whether any of these signs stands on any of these tokens."""
        if self._tokens.keys().isdisjoint(signs):
            return False
        return any(sign in self._tokens and not self._tokens[sign].isdisjoint(tokens) for sign in signs)


def signs_of(words: TaggedWords) -> Signs:
    said, locale = words.said, words.locale
    return said.once((Signs, locale), lambda: Signs(words_of(said, locale)))


@lru_cache(maxsize=2048)
def signs_in(text: str, locale: Locale) -> Signs:
    """For an owner's texts, which come round again and again."""
    return signs_of(words_of(Utterance(text), locale))


def own_vocabulary(locale: Locale, section: str) -> dict[str, Any]:
    """A section, less what an added language has left in English: "a" and "so" mean other things there."""
    lists: dict[str, Any] = locale.data[section]
    if locale.language in BUILT_IN_LANGUAGES:
        return lists
    english = built_in_data(locale.tag)[section]
    return {key: words for key, words in lists.items() if words != english.get(key)}


def puts_verb_last(locale: Locale) -> bool:
    return bool(own_vocabulary(locale, "sentences").get("verb_last"))


def _templates(locale: Locale) -> Templates[Sign]:
    written, data = own_vocabulary(locale, "signs"), locale.data
    templates = {sign: written.get(sign, ()) for sign in Sign} | {
        Sign.WISH: data["wishes"],
        Sign.LIMIT_BEFORE: data["ends"]["before"],
        Sign.LIMIT_AFTER: data["ends"]["after"],
    }
    return Templates(templates, data["kinds"])
