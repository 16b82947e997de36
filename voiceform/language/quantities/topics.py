"""What a field is about, as far as its owner's words show: "four people" suits `party_size`, not `rating`."""

from functools import lru_cache
from typing import NamedTuple

from voiceform.language.catalogue import locale_for
from voiceform.language.locale import Locale
from voiceform.language.numbers import find_numbers
from voiceform.language.quantities.matches import matches
from voiceform.language.quantities.units import MEASURES
from voiceform.language.spelling.sounds import everyday_phrases
from voiceform.language.utterance import Utterance, fold

UNCOUNTED = "uncounted"  # as in "guest rating" or "room number", whatever else is named
PERSONS = frozenset({"people", "adults", "children", "friends", "tickets", "seats"})
_NEED_A_UNIT = frozenset({"age", "stay"})


class Subject(NamedTuple):
    topics: frozenset[str]
    measure: str | None  # the unit of measure that its values are in
    noun: str | None  # the plural after "how many" in its question, if that is no topic
    is_limit: bool  # it asks for the most or the least, so "up to 500" is an answer
    omits_speaker: bool  # as in "How many guests are you bringing?"


@lru_cache(maxsize=1024)
def subject_of(title: str, question: str, unit: str, locale: Locale) -> Subject:
    named, asked = Utterance(title), Utterance(question)
    noun = _counted_noun(asked, locale)
    found = _topics(Utterance(unit), locale) if unit else _topics(named, locale)
    if set(found) <= _NEED_A_UNIT and not (unit or noun) and _holds("telling_question", asked, locale):
        found += _topics(asked, locale)
    if unit and found == ["years"] and "age" in _topics(named, locale):
        found.append("age")
    if UNCOUNTED in found:
        found = [UNCOUNTED]
    measure = next((topic for topic in found if topic in MEASURES), None)
    measure = measure or ("years" if "age" in found else "days" if "stay" in found else None)
    topics = set(found) - MEASURES.keys()
    if measure:
        topics = topics - PERSONS | {measure}  # "child's age" counts no children
    elif topics & {"adults", "tickets", "seats"}:
        topics.add("people")
    is_limit = _holds("asks_limit", named, locale) or _holds("asks_limit", asked, locale)
    return Subject(frozenset(topics), measure, noun, is_limit, _holds("omits_speaker", asked, locale))


def is_plural_noun(said: Utterance, at: int, locale: Locale) -> bool:
    """Whether this word names things that can be counted, such as "tables"."""
    if at >= len(said):
        return False
    if any(match.start == at for match in matches("things", said, locale)):
        return True
    word, endings = said.slice(at, at + 1), tuple(locale.data["numbers"]["plural_endings"])
    looks_plural = len(word) > 3 and word.islower() and word.endswith(endings)
    return looks_plural and not word.endswith("ss") and said.words[at] not in locale.grammar(_everyday)


@lru_cache(maxsize=1024)
def own_words(title: str, locale: Locale) -> frozenset[str]:
    """What sets a date or time apart from others: "pickup" in "Pickup time", nothing in "Booking date"."""
    said = Utterance(title.replace("_", " "))
    general = {
        index
        for language in _languages(locale)
        for match in matches("general_word", said, language)
        for index in range(match.start, match.end)
    }
    return frozenset(word for index, word in enumerate(said.words) if word.isalnum() and index not in general)


def names_a_start(title: str, locale: Locale) -> bool:
    """As "Arrival time" does."""
    return _holds("start_word", Utterance(title), locale)


def _languages(locale: Locale) -> tuple[Locale, ...]:
    # Field names are often English, whatever the form's language.
    return locale, locale_for("en-US")


def _holds(rule: str, said: Utterance, locale: Locale) -> bool:
    return any(matches(rule, said, language) for language in _languages(locale))


def _topics(said: Utterance, locale: Locale) -> list[str]:
    """Left to right, without the "days" of "in the last 30 days"."""
    after_numbers = {number.end for number in find_numbers(said, locale) if not number.weak}
    found = [match for language in _languages(locale) for match in matches("topic", said, language)]
    found.sort(key=lambda match: match.start)
    return list(dict.fromkeys(match.slots["topic"] for match in found if match.start not in after_numbers))


def _counted_noun(asked: Utterance, locale: Locale) -> str | None:
    topic_starts = {match.start for match in matches("topic", asked, locale)}
    for match in matches("how_many", asked, locale):
        if topic_starts.isdisjoint((match.start, match.end)) and is_plural_noun(asked, match.end, locale):
            return asked.slice(match.end, match.end + 1)
    return None


def _everyday(locale: Locale) -> frozenset[str]:
    return frozenset(map(fold, [*everyday_phrases(locale), *locale.data["numbers"]["not_plurals"]]))
