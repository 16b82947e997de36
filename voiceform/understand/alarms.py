"""Hears an owner's urgent words, in any order and any form. In doubt it raises the alarm."""

from functools import lru_cache

from voiceform.language import Locale, Utterance
from voiceform.language.keywords import Keyword, is_alike, keywords_in, keywords_of
from voiceform.language.roles import NEGATIONS, Role, TaggedWords, words_of
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.messages import mentions

_REACH = 8  # words that carry meaning, between two of a phrase's
_SHORTEST_WITH_A_WORD_TO_SPARE = 3
_DENYING = NEGATIONS | {Role.NO}


def is_urgent(text: str, phrases: tuple[str, ...], locale: Locale) -> bool:
    """Whether the text says what one of these phrases does, and does not plainly deny it."""
    words = words_of(Utterance(text), locale)
    harmless = signs_of(words).tokens(Sign.HARMLESS)
    said = [keyword for keyword in keywords_of(words) if keyword.tokens.start not in harmless]
    return any(_raises(phrase, said, words) for phrase in phrases)


def _raises(phrase: str, said: list[Keyword], words: TaggedWords) -> bool:
    locale = words.locale
    wanted = keywords_in(phrase, locale)
    literally = mentions(words.said.text, (phrase,))
    if not wanted:
        return literally
    is_a_lack = _is_a_lack(phrase, locale)
    spans = [span for at in range(len(said)) if (span := _span_at(at, wanted, said, locale))]
    if is_a_lack:
        return literally or any(
            words.roles_in(range(max(one.start - _REACH, 0), one.stop + _REACH)) & _DENYING for one in spans
        )
    if not spans:
        return literally
    signs = signs_of(words)
    before, after = {one.stop for one in signs.spans(Sign.DENIAL)}, signs.starts(Sign.DENIAL_AFTER)
    is_in_doubt = "?" in words.said.words or words.present & {Role.MAYBE, Role.UNKNOWN}

    def is_denied(span: range) -> bool:
        return any(at in before for at in span) or any(at + 1 in after for at in span)

    return bool(is_in_doubt) or not all(map(is_denied, spans))


@lru_cache(maxsize=1024)
def _is_a_lack(phrase: str, locale: Locale) -> bool:
    """Whether the negation is itself the alarm: "can't breathe", "no heat"."""
    return bool(words_of(Utterance(phrase), locale).present & _DENYING)


def _span_at(at: int, wanted: tuple[Keyword, ...], said: list[Keyword], locale: Locale) -> range | None:
    """The tokens from the first of the phrase's words to the last, if they are near this one."""
    if not any(is_alike(each, said[at], locale) for each in wanted):
        return None
    near = sorted(range(max(at - _REACH, 0), min(at + _REACH + 1, len(said))), key=lambda one: abs(one - at))
    nearest = (
        next((said[one].tokens for one in near if is_alike(each, said[one], locale)), None) for each in wanted
    )
    found = [tokens for tokens in nearest if tokens is not None]
    if len(wanted) - len(found) > (len(wanted) >= _SHORTEST_WITH_A_WORD_TO_SPARE):
        return None
    return range(min(one.start for one in found), max(one.stop for one in found))
