"""A question that takes a yes or a no."""

from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Field, Found, HtmlInput, Listening, MenuItem, Scale, Value
from voiceform.fields.text_by_language import Text
from voiceform.language import Locale, Utterance
from voiceform.language.keywords import Keyword, echoes, keywords_in, mentions_all
from voiceform.language.roles import Role, TaggedWords, words_of
from voiceform.language.signs import Sign, signs_in
from voiceform.language.yes_no import agreement, implied, only_checks


class YesNoField(Field):
    weighs_whole_reply: ClassVar[bool] = True
    value_format: ClassVar[str] = '"true" or "false"'

    type: Literal["yes_no"] = "yes_no"
    say_back_no: Text | None = None

    @property
    def type_in_words(self) -> str:
        return "yes or no"

    @property
    def scale(self) -> Scale:
        return "options"

    def menu(self, locale: Locale) -> tuple[MenuItem, ...]:
        return MenuItem(True, locale.say("yes")), MenuItem(False, locale.say("no"))

    def hint(self, context: Context) -> str:
        return context.locale.say("yes_no_hint" if context.aloud else "yes_no_hint_typed")

    def listening(self, context: Context) -> Listening:
        return Listening(hints=tuple(item.label for item in self.menu(context.locale)), keys=1)

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("radio")

    def find(self, said: Utterance, context: Context) -> list[Found]:
        """One mention at most. It is marked if the words name what the question is about."""
        locale = context.locale
        words, question = words_of(said, locale), self.own_question(locale)
        checking = only_checks(question, locale)
        if checking or Role.WORD not in words.present:
            stance = agreement(words, checking=checking)
            return [Found(stance.agrees, stance.start, stance.end, stance.sure)] if stance else []
        topic = {at for keyword in mentions_all(words, self.title(locale)) for at in keyword.tokens}
        # "I can't have nuts" is no denial of "Are you allergic to nuts?", so a part of it is not enough.
        if topic or mentions_all(words, question) or words.present & {Role.YES, Role.NO}:
            words = words.passing_over(topic | echoes(words, question))
        if stance := agreement(words, checking=False) or implied(words, topic):
            return [
                Found(
                    stance.agrees,
                    stance.start,
                    stance.end,
                    stance.sure,
                    bool(topic or _deed(words, question)),
                )
            ]
        deed = _deed(words, question)
        guess = implied(words, deed, is_a_deed=True) or implied(words, _thing_had(words, question))
        return [Found(guess.agrees, guess.start, guess.end, False, bool(deed))] if guess else []

    def parse(self, text: str, context: Context) -> Value | None:
        spellings = {"true": True, "yes": True, "false": False, "no": False}
        spellings |= {item.label.casefold(): bool(item.value) for item in self.menu(context.locale)}
        return spellings.get(text.strip().casefold())

    def unparse(self, value: Value) -> str:
        return "true" if value else "false"

    def written(self, value: Value, context: Context) -> str:
        return context.locale.say("yes" if value else "no")

    def said_back(self, value: Value, context: Context) -> str | None:
        own = self.say_back if value else self.say_back_no
        return own.say(context.locale.tag) if own else None

    def sample(self, random: Random, context: Context) -> Value:
        return random.choice((True, False))


def _deed(words: TaggedWords, question: str) -> set[int]:
    """Where the reply names the verb of "Do you smoke?" or "May we email you?"."""
    signs = signs_in(question, words.locale)
    openings = {
        span.stop for sign in (Sign.ENQUIRES, Sign.PROPOSES) for span in signs.spans(sign) if len(span) > 1
    }
    verbs = [keyword for keyword in keywords_in(question, words.locale) if keyword.tokens.start in openings]
    return _naming(words, question, verbs[0]) if verbs else set()


def _thing_had(words: TaggedWords, question: str) -> set[int]:
    """Where the reply names what "Do you have ...?" or "Do you need ...?" ends with."""
    keywords, signs = keywords_in(question, words.locale), signs_in(question, words.locale)
    return _naming(words, question, keywords[-1]) if keywords and Sign.HAVING in signs else set()


def _naming(words: TaggedWords, question: str, asked: Keyword) -> set[int]:
    word = Utterance(question).slice(asked.tokens.start, asked.tokens.stop)
    return {at for keyword in mentions_all(words, word) for at in keyword.tokens}
