"""Lines that have been worded. They are stored with their turn, and hold no sensitive value."""

from dataclasses import dataclass
from typing import Literal

from voiceform.dialogue.menus import MenuStyle
from voiceform.fields import Listening


@dataclass(frozen=True)
class Tell:
    text: str
    personal: bool = False  # it may hold something that the respondent said
    line: str = ""  # a code for what it is, such as "urgent" or "summary"
    kind: Literal["tell"] = "tell"


@dataclass(frozen=True)
class Ask:
    text: str
    listening: Listening
    personal: bool = False
    line: str = ""
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True)
class KeyedOption:
    key: str
    label: str
    language: str | None = None  # where it is not the prompt's


@dataclass(frozen=True)
class AskOptions:
    text: str
    options: tuple[KeyedOption, ...]
    style: MenuStyle
    listening: Listening
    personal: bool = False
    line: str = ""
    guide: str = ""  # on a call: the options, and perhaps their keys
    secret: str | None = None  # the path of a sensitive answer that is masked in the text
    kind: Literal["ask_options"] = "ask_options"


Prompt = Tell | Ask | AskOptions
