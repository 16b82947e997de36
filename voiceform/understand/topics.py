"""What remarks are about, by the stems and topics with which a fact is picked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from voiceform.language import Locale, Utterance
from voiceform.language.keywords import Keyword, keywords_of
from voiceform.language.roles import Role, words_of
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.facts import ASPECTS

_SLIGHT = (Sign.LIGHT, Sign.ERRAND, Sign.WISH, Sign.PADDING, Sign.PERSON, Sign.HOLLOW, Sign.CHAT, Sign.TALK)
_LONGEST_WEAK_WORD = 3  # letters: "our own cake" and "my own wine" are not about the same thing


@dataclass(frozen=True)
class Topic:
    key: str
    words: dict[int, str]  # by each remark's place among those given: its own word for the topic


def by_topic(remarks: Sequence[tuple[str, Locale]]) -> list[Topic]:
    """Each remark goes to the one of its subjects that most others share. The commonest come first."""
    subjects = [_subjects(text, locale) for text, locale in remarks]
    sharing: dict[str, set[int]] = defaultdict(set)
    for at, its in enumerate(subjects):
        for key in its:
            sharing[key].add(at)
    topics: dict[str, dict[int, str]] = defaultdict(dict)
    for at, its in enumerate(subjects):
        # Of equals the last, since "do you sell gift vouchers" is about vouchers.
        key = max(reversed(its), key=lambda key: len(sharing[key]))
        topics[key][at] = its[key]
    return sorted((Topic(*each) for each in topics.items()), key=lambda topic: -len(topic.words))


def _subjects(text: str, locale: Locale) -> dict[str, str]:
    """Topics or stems, each with the words that were said for it. There is always one."""
    words = words_of(Utterance(text), locale)
    slight = signs_of(words).tokens(*_SLIGHT)
    keywords = keywords_of(words)
    days = {day.casefold() for day in locale.babel.days["format"]["wide"].values()}
    aspects = [each for each in keywords if each.topic in ASPECTS]
    plain = [
        each
        for each in keywords
        if not (each.topic or each.tokens.start in slight or each.stem.isdecimal())
        and words.said.words[each.tokens.start] not in days
        and words.role(each.tokens.start) is Role.WORD
    ]
    # "How much is corkage?" is about corkage, but "are you open on Sunday?" is about the hours.
    best: list[Keyword] = (
        [each for each in keywords if each.topic and each not in aspects]
        or [each for each in aspects if each.topic == "hours"]
        or [each for each in plain if len(each.stem) > _LONGEST_WEAK_WORD]
        or plain
        or aspects
    )
    found = {
        each.topic or each.stem: words.said.slice(each.tokens.start, each.tokens.stop).casefold()
        for each in best
    }
    return found or {text.casefold().strip(" .?。？"): text}
