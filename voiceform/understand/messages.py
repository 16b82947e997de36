"""Questions about a message as a whole."""

from functools import lru_cache

from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.roles import APPROVALS, EMPTY, Role, words_of
from voiceform.language.shorthand import lexicon_of

_COURTESIES = APPROVALS | {Role.POLITE, Role.FINE}
_MOST_CARRIERS = 3  # "that's great" thanks us; "I'd like to try again, please" asks for something
_QUOTATION_MARKS = frozenset('"«„「')
_REACTION_REACH = 4  # tokens between "Reacted" and the quotation


def mentions(text: str, phrases: tuple[str, ...]) -> bool:
    """Whether any of these phrases was said, even negated: a false alarm is the lesser harm."""
    return any(_lexicon(phrases).scan(Utterance(_bare(text))))


def is_correction(text: str, locale: Locale) -> bool:
    """Whether the words set out to change something that was said before."""
    return bool(words_of(Utterance(text), locale).present & {Role.CHANGE, Role.CORRECTION, Role.WRONG})


def is_little_but(text: str, phrases: tuple[str, ...]) -> bool:
    """Whether the text is one of these phrases, give or take a word such as "please" or "okay"."""
    said = Utterance(_bare(text))
    covered = sum(hit.end - hit.start for hit in _lexicon(phrases).scan(said))
    return covered > 0 and len(said) - covered <= 1


def quotes(quote: str, text: str) -> bool:
    """Whether the quote is whole words of the text, give or take case and punctuation."""
    if bare := _bare(quote):
        return f" {bare} " in f" {_bare(text)} "
    return bool(quote.strip()) and quote.strip() == text.strip()  # an emoji, say


def is_pleasantry(text: str, locale: Locale) -> bool:
    """Whether the text is only thanks, an okay, a goodbye, an emoji, or a reaction such as: Liked “...”."""
    said = Utterance(text)
    if not any(map(str.isalnum, said.text)):
        return bool(said.words) and "?" not in said.words
    words = words_of(said, locale)
    carriers = sum(role in (Role.CARRIER, Role.SURELY) for role in words.roles)
    is_courtesy = bool(words.present & _COURTESIES) and words.present <= EMPTY | _COURTESIES | {Role.YES}
    return (is_courtesy and carriers <= _MOST_CARRIERS) or _is_reaction(said, locale)


def is_auto_reply(text: str, locale: Locale) -> bool:
    """Whether a phone or a system wrote the text, as with "I'm driving" or "this number is not monitored"."""
    return any(locale.grammar(_automatic).scan(Utterance(f"{text}.")))  # a phrase may need its full stop


def _is_reaction(said: Utterance, locale: Locale) -> bool:
    if _QUOTATION_MARKS.isdisjoint(said.words):
        return False
    for hit in locale.grammar(_reactions).scan(said):
        opens = hit.start == 0 and not _QUOTATION_MARKS.isdisjoint(
            said.words[hit.end : hit.end + _REACTION_REACH]
        )
        if opens or (said.words[0] in _QUOTATION_MARKS and hit.end >= len(said) - 1):
            return True
    return False


def _bare(text: str) -> str:
    """Folded words, one space apart. "Can't" stays one word, so that "can" does not quote it."""
    return " ".join(
        word for word in Utterance(text.replace("'", "").replace("’", "")).words if word[:1].isalnum()
    )


@lru_cache(maxsize=256)
def _lexicon(phrases: tuple[str, ...]) -> Lexicon[bool]:
    return Lexicon({True: map(_bare, phrases)})


def _reactions(locale: Locale) -> Lexicon[bool]:
    return lexicon_of({True: locale.data["messages"]["reactions"]})


def _automatic(locale: Locale) -> Lexicon[bool]:
    return lexicon_of({True: locale.data["messages"]["automatic"]})
