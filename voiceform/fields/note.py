"""Something that is only said."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, StringConstraints

from voiceform.fields.base import Unasked
from voiceform.fields.owner_addresses import full_phone_number
from voiceform.language import Locale


def _number_or_placeholder(text: str) -> str:
    return text if "{" in text else full_phone_number(text)


class Note(Unasked):
    holds_a_value: ClassVar[bool] = False
    is_reported: ClassVar[bool] = False

    type: Literal["note"] = "note"
    then: Literal["operator", "end"] | None = None
    outcome: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)] | None = None
    alert: bool = False
    operator: Annotated[str, AfterValidator(_number_or_placeholder)] | None = None

    @property
    def leads_to(self) -> Literal["operator", "end"] | None:
        return self.then

    @property
    def gives_outcome(self) -> str | None:
        return self.outcome

    def own_question(self, locale: Locale) -> str:
        return self.question.say(locale.tag) if self.question else self.title(locale)
