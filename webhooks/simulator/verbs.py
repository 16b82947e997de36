"""The TwiML verbs that the simulator can carry out, with Twilio's defaults."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from voiceform.errors import VoiceformError


class TwilioWouldRefuse(VoiceformError):
    """A webhook's answer that Twilio would reject, or warn about."""


@dataclass(frozen=True)
class Say:
    text: str
    language: str = "en-US"
    kind: Literal["say"] = "say"


@dataclass(frozen=True)
class Play:
    url: str
    kind: Literal["play"] = "play"


@dataclass(frozen=True)
class Pause:
    seconds: int = 1
    kind: Literal["pause"] = "pause"


Sound = Say | Play | Pause


@dataclass(frozen=True)
class Gather:
    action: str
    inputs: tuple[str, ...] = ("dtmf",)
    on_empty: bool = False
    num_digits: int | None = None
    finish_key: str = "#"
    timeout: int = 5
    language: str = "en-US"
    hints: tuple[str, ...] = ()
    sounds: tuple[Annotated[Sound, Discriminator("kind")], ...] = ()
    kind: Literal["gather"] = "gather"


@dataclass(frozen=True)
class Dial:
    number: str
    action: str | None = None
    kind: Literal["dial"] = "dial"


@dataclass(frozen=True)
class Redirect:
    url: str
    kind: Literal["redirect"] = "redirect"


@dataclass(frozen=True)
class Hangup:
    kind: Literal["hangup"] = "hangup"


Verb = Annotated[Sound | Gather | Dial | Redirect | Hangup, Discriminator("kind")]
