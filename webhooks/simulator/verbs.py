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
class RelayLanguage:
    tts_provider: str = "ElevenLabs"
    voice: str | None = None
    transcription_provider: str = "Deepgram"
    speech_model: str | None = None


@dataclass(frozen=True)
class Connect:
    """With its <ConversationRelay>."""

    url: str
    action: str | None = None
    greeting: str = ""
    interruptible: str = "any"
    reports: str = "none"  # which input is reported while the voice speaks
    detects_keys: bool = False
    partials: bool = False
    events: tuple[str, ...] = ()
    tts_language: str = "en-US"
    transcription_language: str = "en-US"
    default: RelayLanguage = RelayLanguage()
    languages: tuple[tuple[str, RelayLanguage], ...] = ()
    parameters: tuple[tuple[str, str], ...] = ()
    kind: Literal["connect"] = "connect"

    def language(self, tag: str) -> RelayLanguage:
        return dict(self.languages).get(tag, self.default)


@dataclass(frozen=True)
class Dial:
    number: str
    action: str | None = None
    caller_id: str | None = None
    kind: Literal["dial"] = "dial"


@dataclass(frozen=True)
class Redirect:
    url: str
    kind: Literal["redirect"] = "redirect"


@dataclass(frozen=True)
class Hangup:
    kind: Literal["hangup"] = "hangup"


Verb = Annotated[Sound | Gather | Connect | Dial | Redirect | Hangup, Discriminator("kind")]
