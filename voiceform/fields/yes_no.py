"""A question that takes a yes or a no."""

from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Field, Found, HtmlInput, Listening, MenuItem, Value
from voiceform.locales import Lexicon, Locale, Utterance


def _words(locale: Locale) -> Lexicon[bool]:
    return Lexicon({True: locale.data["talk"]["yes"], False: locale.data["talk"]["no"]})


class YesNoField(Field):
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
        return [Found(*hit) for hit in context.locale.grammar(_words).scan(said)]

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
