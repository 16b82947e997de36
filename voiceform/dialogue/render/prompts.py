"""What a turn says. Every channel gets the same prompts and renders them its own way."""

from dataclasses import dataclass
from typing import Literal

from voiceform.fields import Listening

# Stands in for a sensitive value, which is put back only as the prompt is spoken.
SECRET = "\ufffc"

MenuStyle = Literal["one", "several", "yes_no", "languages"]


@dataclass(frozen=True)
class Tell:
    text: str
    personal: bool = False  # it may hold something that the respondent said
    kind: Literal["tell"] = "tell"


@dataclass(frozen=True)
class Ask:
    text: str
    listening: Listening
    personal: bool = False
    secret: str | None = None  # the field whose value SECRET stands for
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    language: str | None = None  # where it is not the prompt's


@dataclass(frozen=True)
class AskOptions:
    text: str
    options: tuple[Option, ...]
    style: MenuStyle
    listening: Listening
    personal: bool = False
    secret: str | None = None
    kind: Literal["ask_options"] = "ask_options"


Prompt = Tell | Ask | AskOptions
