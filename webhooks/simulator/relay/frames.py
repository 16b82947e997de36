"""The frames that the relay takes from the service. Anything else is error 64107."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Discriminator, Field, TypeAdapter, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from webhooks.simulator.elements import LANGUAGE
from webhooks.simulator.verbs import TwilioWouldRefuse

_Tag = Annotated[str, Field(pattern=f"^(multi|{LANGUAGE})$")]


class ServiceFrame(BaseModel, extra="forbid", strict=True, frozen=True, alias_generator=to_camel):
    pass


class SpeakFrame(ServiceFrame):
    type: Literal["text"]
    token: str
    last: bool = False
    lang: _Tag | None = None
    interruptible: bool | None = None
    preemptible: bool = False


class PlayFrame(ServiceFrame):
    type: Literal["play"]
    source: str = Field(pattern=r"^https?://\S+$")
    loop: int = Field(1, ge=0)
    interruptible: bool | None = None
    preemptible: bool = False


class SendDigitsFrame(ServiceFrame):
    type: Literal["sendDigits"]
    digits: str = Field(pattern="^[0-9w#*]+$")


class SwitchLanguageFrame(ServiceFrame):
    type: Literal["language"]
    tts_language: _Tag | None = None
    transcription_language: _Tag | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if not (self.tts_language or self.transcription_language):
            raise ValueError("it names no language")
        return self


class EndRelayFrame(ServiceFrame):
    type: Literal["end"]
    handoff_data: str | None = None


AnyFrame = SpeakFrame | PlayFrame | SendDigitsFrame | SwitchLanguageFrame | EndRelayFrame
_READER: TypeAdapter[AnyFrame] = TypeAdapter(Annotated[AnyFrame, Discriminator("type")])


def read_frame(text: str | bytes) -> AnyFrame:
    if isinstance(text, bytes):
        raise TwilioWouldRefuse("it is binary")
    try:
        return _READER.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        raise TwilioWouldRefuse(": ".join([*map(str, first["loc"]), first["msg"]])) from None
