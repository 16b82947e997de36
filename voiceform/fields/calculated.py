"""A value that is worked out from others, and never asked."""

from typing import Literal

from babel.numbers import format_decimal

from voiceform.fields.base import Context, Unasked, Value
from voiceform.fields.date import DateField
from voiceform.fields.time import TimeField


class CalculatedField(Unasked):
    type: Literal["calculated"] = "calculated"
    value: str

    def expressions(self) -> dict[str, str]:
        return super().expressions() | {"value": self.value}

    def written(self, value: Value, context: Context) -> str:
        if isinstance(value, bool):
            return context.locale.say("yes" if value else "no")
        if isinstance(value, list):
            return context.locale.all_of([self.written(each, context) for each in value])
        if not isinstance(value, str):
            return format_decimal(value, locale=context.locale.babel)
        for like in (DateField(name=self.name), TimeField(name=self.name)):
            if like.parse(value, context) == value:
                return like.shown(value, context)
        return value
