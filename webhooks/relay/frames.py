"""The relay's messages, in and out. Each is one JSON object in a text frame."""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, Discriminator, Field, TypeAdapter, ValidationError

from voiceform.dialogue.inputs import printable

MAX_FRAME_BYTES = 64_000

# The relay takes SSML in a token, and has no way to escape it.
_NO_MARKUP = str.maketrans("<>", "\N{FULLWIDTH LESS-THAN SIGN}\N{FULLWIDTH GREATER-THAN SIGN}")


class SetupFrame(BaseModel):
    type: Literal["setup"]
    call_sid: str = Field(alias="callSid")
    parameters: dict[str, str] = Field({}, alias="customParameters")


class PromptFrame(BaseModel):
    type: Literal["prompt"]
    words: str = Field(alias="voicePrompt")
    last: bool = True


class KeyFrame(BaseModel):
    type: Literal["dtmf"]
    digit: str = Field(pattern=r"^[0-9*#]$")


class InterruptFrame(BaseModel):
    type: Literal["interrupt"]
    played: str | None = Field(None, alias="utteranceUntilInterrupt")


class InfoFrame(BaseModel):
    type: Literal["info"]
    name: str
    value: str


class ErrorFrame(BaseModel):
    type: Literal["error"]
    description: str = ""


Frame = SetupFrame | PromptFrame | KeyFrame | InterruptFrame | InfoFrame | ErrorFrame

_FRAMES = TypeAdapter[Frame](Annotated[Frame, Discriminator("type")])


def read(message: str) -> Frame | None:
    """None for one that is unknown or malformed."""
    try:
        return _FRAMES.validate_json(message)
    except ValidationError:
        return None


def speakable(words: str) -> str:
    return printable(words).translate(_NO_MARKUP)


def text(token: str, lang: str, *, last: bool, interruptible: bool) -> str:
    return json.dumps(
        {"type": "text", "token": token, "lang": lang, "last": last, "interruptible": interruptible}
    )


def filler(words: str, lang: str) -> str:
    """The reply cuts it short, rather than wait behind it."""
    return json.dumps(
        {"type": "text", "token": speakable(words), "lang": lang, "last": True, "preemptible": True}
    )


def language(tag: str) -> str:
    return json.dumps({"type": "language", "ttsLanguage": tag, "transcriptionLanguage": tag})


def end(handoff: str | None = None) -> str:
    return json.dumps({"type": "end"} | ({"handoffData": handoff} if handoff else {}))
