"""Where in a conversation some words were said."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voiceform.fields import Context, Field, Value
from voiceform.forms import Fact
from voiceform.language.signs import Sign, signs_in


@dataclass(frozen=True, slots=True)
class Situation:
    context: Context
    asked: Field | None
    others: Sequence[Field]  # without the one asked
    answered: Mapping[str, Value]  # oldest first
    facts: Sequence[Fact]
    said_back: Sequence[str]  # the fields whose values the respondent has just heard from us
    confirming: bool = False  # we asked for a yes or no of our own, and not for a field

    @property
    def fields(self) -> list[Field]:
        return [self.asked, *self.others] if self.asked else list(self.others)

    @property
    def question(self) -> str:
        return self.asked.own_question(self.context.locale) if self.asked else ""

    @property
    def wants_free_text(self) -> bool:
        return bool(self.asked and self.asked.takes_any_words)

    @property
    def reads_back_free_text(self) -> bool:
        is_one = self.confirming and len(self.said_back) == 1
        return is_one and any(one.takes_any_words and one.name in self.said_back for one in self.others)

    @property
    def wants_an_option(self) -> bool:
        return bool(self.asked and self.asked.menu(self.context.locale) and not self.asked.weighs_whole_reply)

    @property
    def wants_yes_or_no(self) -> bool:
        return self.confirming or bool(self.asked and self.asked.weighs_whole_reply)

    @property
    def invites_questions(self) -> bool:
        """Whether a question or a request is itself an answer, as it is to "How can we help?"."""
        if not (self.asked and self.asked.takes_any_words):
            return False
        return Sign.INVITES in signs_in(wording_of(self.asked, self.context), self.context.locale)


def wording_of(field: Field, context: Context) -> str:
    """The owner's words for a field, which a reply may echo."""
    return f"{field.title(context.locale)}. {field.own_question(context.locale)}"
