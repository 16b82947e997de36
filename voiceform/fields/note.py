"""Something that is only said."""

from typing import ClassVar, Literal

from voiceform.fields.base import Context, Field, Found
from voiceform.language import Locale, Utterance


class Note(Field):
    takes_answer: ClassVar[bool] = False
    value_format: ClassVar[str] = "nothing, as a note takes no answer"

    type: Literal["note"] = "note"
    then: Literal["operator", "end"] | None = None

    @property
    def leads_to(self) -> Literal["operator", "end"] | None:
        return self.then

    def own_question(self, locale: Locale) -> str:
        return self.question.say(locale.tag) if self.question else self.title(locale)

    def find(self, said: Utterance, context: Context) -> list[Found]:
        return []

    def parse(self, text: str, context: Context) -> None:
        return None
