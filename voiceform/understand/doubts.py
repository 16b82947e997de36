"""What in an utterance could change the meaning of the values read from it."""

from collections.abc import Sequence
from functools import lru_cache

from voiceform.fields import Field
from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.roles import APPROVALS, EMPTY, NEGATIONS, NOISE, Role, Words
from voiceform.language.shorthand import lexicon_of

_DOUBTS = NEGATIONS | {Role.UNKNOWN, Role.MAYBE, Role.HEDGE, Role.OR}
_OBJECTIONS = frozenset({Role.BUT, Role.WRONG})
_PLAIN = EMPTY | {Role.READ}
_WANTING = APPROVALS | {Role.CHANGE}
_MOST_UNKNOWN_WORDS = 10
_BOUND_REACH = 2  # tokens
_STEM = 4  # letters: enough to match "leaving" with "leave"


def in_doubt(words: Words, *, correcting: bool = False) -> bool:
    """`words` has its values read. A correction is expected to open with "no", "but" or "wrong"."""
    if words.present & _DOUBTS or (words.present & _OBJECTIONS and not correcting):
        return True
    if words.present <= _PLAIN:
        return False
    return (
        words.asks()
        or words.has_stray_number()
        or words.unknown_words() > _MOST_UNKNOWN_WORDS
        or _sets_a_limit(words)
        or _has_second_thoughts(words)
        or (not correcting and _opens_with_a_loose_no(words))
    )


def may_be_a_remark(words: Words, fields: Sequence[Field]) -> bool:
    """Whether the words may speak of a value without choosing it: "the show is at eight", "until Friday"."""
    said, locale = words.said, words.locale
    unexplained = _words_for_an_end(words)
    if Role.WORD in words.present:
        unexplained += [word for word, role in zip(said.words, words.roles, strict=True) if role is Role.WORD]
    if not unexplained or words.present & _WANTING or locale.grammar(_wishes).scan(said):
        return False
    asked = _stems(" ".join(f"{field.title(locale)} {field.own_question(locale)}" for field in fields))
    return any(word[:_STEM] not in asked for word in unexplained)


def _words_for_an_end(words: Words) -> list[str]:
    return [
        words.said.words[hit.start]
        for hit in words.locale.grammar(_ends).scan(words.said)
        if words.roles[hit.start] is not Role.READ
        and words.role(hit.end if hit.meaning == "before" else hit.start - 1) is Role.READ
    ]


def _sets_a_limit(words: Words) -> bool:
    """As in "after seven", "at least four" and "two tickets each"."""
    if Role.BOUND not in words.present:
        return False
    bounds = (at for at, role in enumerate(words.roles) if role is Role.BOUND)
    return any(Role.READ in words.roles[max(at - _BOUND_REACH, 0) : at + 1 + _BOUND_REACH] for at in bounds)


def _has_second_thoughts(words: Words) -> bool:
    """As in "four, sorry, I counted badly"."""
    for role in reversed(words.roles):
        if role in (Role.READ, Role.NO, Role.CORRECTION):
            return role is not Role.READ
    return False


def _opens_with_a_loose_no(words: Words) -> bool:
    """Recognisers drop commas, so "no Friday" may or may not want Friday."""
    for at, role in enumerate(words.roles):
        if role is Role.READ:
            break
        if role is Role.NO and words.role(at + 1) not in NOISE | {Role.NO, Role.CORRECTION, Role.CHANGE}:
            return True
    return False


@lru_cache(maxsize=1024)
def _stems(question: str) -> frozenset[str]:
    return frozenset(word[:_STEM] for word in Utterance(question).words)


def _wishes(locale: Locale) -> Lexicon[bool]:
    return lexicon_of({True: locale.data["wishes"]})


def _ends(locale: Locale) -> Lexicon[str]:
    return lexicon_of(locale.data["ends"])
