"""Pictures, sent as a picture message or uploaded."""

from random import Random
from typing import Annotated, ClassVar, Literal

import pydantic

from voiceform.fields.base import Context, Field, Found, HtmlInput, Scale, Value
from voiceform.language import Utterance

MOST_PHOTOS = 10  # for one field


class PhotoField(Field):
    takes_photos: ClassVar[bool] = True
    limits_count: ClassVar[str] = "photo"
    value_format: ClassVar[str] = "nothing, as only a picture answers it"

    type: Literal["photo"] = "photo"
    max: Annotated[int, pydantic.Field(ge=1, le=MOST_PHOTOS)] = MOST_PHOTOS

    @property
    def scale(self) -> Scale:
        return "files"

    def hint(self, context: Context) -> str:
        return context.locale.say("photo_hint")

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("file")

    def find(self, said: Utterance, context: Context) -> list[Found]:
        return []

    def parse(self, text: str, context: Context) -> None:
        return None  # a typed id must not reach someone else's file

    def written(self, value: Value, context: Context) -> str:
        count = len(value) if isinstance(value, list) else 1
        return context.locale.say("one_photo" if count == 1 else "photos", count=count)

    def sample(self, random: Random, context: Context) -> Value:
        return [f"{random.getrandbits(64):016x}"]
