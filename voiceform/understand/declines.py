"""Hears "I don't know" and "I'd rather not say", for a field that takes them as answers."""

from voiceform.fields import Decline
from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import Role, words_of
from voiceform.language.shorthand import lexicon_of

_MOST_OTHER_WORDS = 2


def read_decline(text: str, locale: Locale) -> Decline | None:
    said = Utterance(text)
    refusals = [(hit.start, hit.end) for hit in locale.grammar(_refusals).scan(said)]
    words = words_of(said, locale).having_read(refusals)
    if (
        words.roles.count(Role.WORD) > _MOST_OTHER_WORDS
        or Role.BUT in words.present
        or find_numbers(said, locale)
    ):
        return None
    return "refused" if refusals else "dont_know" if Role.UNKNOWN in words.present else None


def _refusals(locale: Locale) -> Lexicon[bool]:
    return lexicon_of({True: [*locale.data["refusing"], locale.say("refused_label")]})
