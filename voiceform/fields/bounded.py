"""What numbers, dates and times have in common: a range, and being read by the quantity grammar."""

from collections.abc import Callable
from typing import TypeVar

from voiceform.fields.base import Context, Field, Found, Value
from voiceform.language import Locale, Utterance
from voiceform.language.catalogue import is_translated
from voiceform.language.quantities.topics import Subject, own_words, subject_of

T = TypeVar("T")

_LONGEST_ENTRY = 200  # characters in a value that is typed into a page


class BoundedField(Field):
    def own_words(self, locale: Locale) -> frozenset[str]:
        """The words of its name and label that set it apart from other fields of its type."""
        return own_words(f"{self.own_name} {self.title(locale)}", locale)

    def sought(self, said: Utterance, context: Context) -> list[Found]:
        return self.find(said, context)

    def _introduced(self, phrase: str, value: Value, context: Context) -> str | None:
        """The value after its preposition, unless the label says more than "date" or "time" would."""
        locale = context.locale
        if own_words(self.title(locale), locale) or not is_translated(locale, "phrases", phrase):
            return None
        return locale.say(phrase, value=self.shown(value, context))

    def _subject(self, locale: Locale) -> Subject:
        question = self.question.say(locale.tag) if self.question else ""
        return subject_of(f"{self.own_name} {self.title(locale)}", question, self._unit_words(locale), locale)

    def _topics(self, locale: Locale) -> frozenset[str]:
        return self._subject(locale).topics

    def _unit_words(self, locale: Locale) -> str:
        """What the owner says that the field counts."""
        return ""

    def _typed(self, text: str, context: Context) -> Found | None:
        """The one value that the text holds, if it holds nothing else."""
        if len(text) > _LONGEST_ENTRY:
            return None
        said = Utterance(text)
        found = self.find(said, Context(context.locale, context.now, aloud=False))
        if len(found) != 1:
            return None
        rest = said.words[: found[0].start] + said.words[found[0].end :]
        return found[0] if set(rest) <= set(".,!。") else None


def range_problem(kind: str, low: T | None, high: T | None, say: Callable[[T], str], locale: Locale) -> str:
    """The sentence for a value outside a range, of which at least one end is set."""
    ends = {name: say(end) for name, end in (("min", low), ("max", high)) if end is not None}
    return locale.say(f"{kind}_{'range' if len(ends) == 2 else next(iter(ends))}", **ends)


def is_keyed(keys: str) -> bool:
    return keys.isascii() and keys.isdecimal()
