"""What a field is about, as far as its owner's words show: "four people" suits `party_size`, not `rating`."""

from functools import lru_cache

from voiceform.language.catalogue import locale_for
from voiceform.language.locale import Locale
from voiceform.language.quantities.matches import matches
from voiceform.language.utterance import Utterance

UNCOUNTED = "uncounted"  # as in "guest rating" or "room number", whatever else is named


@lru_cache(maxsize=1024)
def topics(title: str, question: str, locale: Locale) -> frozenset[str]:
    # Field names are often English, whatever the form's language.
    languages = (locale, locale_for("en-US"))
    named, asked = Utterance(title), Utterance(question)
    found = {match.slots["topic"] for language in languages for match in matches("topic", named, language)}
    if not found and any(matches("telling_question", asked, language) for language in languages):
        found = {
            match.slots["topic"] for language in languages for match in matches("topic", asked, language)
        }
    if "adults" in found:
        found.add("people")
    return frozenset({UNCOUNTED} if UNCOUNTED in found else found)
