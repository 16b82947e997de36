"""A group of fields that is asked once for each of several things."""

from typing import Annotated, Any, ClassVar, Literal

import pydantic
from pydantic import BeforeValidator, SerializeAsAny

from voiceform.fields.base import Field, Unasked
from voiceform.fields.yes_no import YesNoField
from voiceform.language import Locale

MOST_ENTRIES = 100


def _as_its_type(field: Any) -> Any:
    from voiceform.fields import FIELD_TYPES  # which has this type among them

    return FIELD_TYPES[field["type"]].model_validate(field) if isinstance(field, dict) else field


AnyField = Annotated[SerializeAsAny[Field], BeforeValidator(_as_its_type)]


class RepeatField(Unasked):
    limits_count: ClassVar[str] = "time"

    type: Literal["repeat"] = "repeat"
    fields: tuple[AnyField, ...]
    count: str | None = None
    max: Annotated[int, pydantic.Field(ge=1, le=MOST_ENTRIES)] = 20

    @property
    def can_be_said(self) -> bool:
        return False

    def expressions(self) -> dict[str, str]:
        return super().expressions() | ({"count": self.count} if self.count else {})


class AnotherField(YesNoField):
    """Asks whether a repeat group has one more entry. Its path is that entry's, such as `people[2]`."""

    is_reported: ClassVar[bool] = False

    def own_question(self, locale: Locale) -> str:
        if self.question:
            return self.question.say(locale.tag)
        return locale.say(
            "any_entry" if self.name.endswith("[1]") else "another_entry", label=self.title(locale)
        )
