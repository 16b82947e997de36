"""A question that takes a yes or a no."""

from functools import lru_cache
from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Field, Found, HtmlInput, Listening, MenuItem, Value
from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.roles import words_of
from voiceform.language.shorthand import lexicon_of
from voiceform.language.yes_no import agreement


class YesNoField(Field):
    weighs_whole_reply: ClassVar[bool] = True
    value_format: ClassVar[str] = '"true" or "false"'

    type: Literal["yes_no"] = "yes_no"

    def menu(self, locale: Locale) -> tuple[MenuItem, ...]:
        return MenuItem(True, locale.say("yes")), MenuItem(False, locale.say("no"))

    def hint(self, context: Context) -> str:
        return context.locale.say("yes_no_hint")

    def listening(self, context: Context) -> Listening:
        return Listening(hints=tuple(item.label for item in self.menu(context.locale)), keys=1)

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("radio")

    def find(self, said: Utterance, context: Context) -> list[Found]:
        locale = context.locale
        stance = agreement(words_of(said, locale), checking=_only_checks(self.own_question(locale), locale))
        return [Found(stance.agrees, stance.start, stance.end, stance.sure)] if stance else []

    def parse(self, text: str, context: Context) -> Value | None:
        spellings = {"true": True, "yes": True, "false": False, "no": False}
        spellings |= {item.label.casefold(): bool(item.value) for item in self.menu(context.locale)}
        return spellings.get(text.strip().casefold())

    def unparse(self, value: Value) -> str:
        return "true" if value else "false"

    def written(self, value: Value, context: Context) -> str:
        return context.locale.say("yes" if value else "no")

    def sample(self, random: Random, context: Context) -> Value:
        return random.choice((True, False))


@lru_cache(maxsize=1024)
def _only_checks(question: str, locale: Locale) -> bool:
    """Whether this is a question like "Is that right?", to which any correction is a no."""
    said = Utterance(question)
    return any(not any(map(str.isalnum, said.words[hit.end :])) for hit in locale.grammar(_checks).scan(said))


def _checks(locale: Locale) -> Lexicon[bool]:
    return lexicon_of({True: locale.data["checks"]})
