"""Runs a call's verbs from top to bottom, as far as the next point where the caller must act."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from webhooks.simulator.verbs import (
    Connect,
    Dial,
    Gather,
    Hangup,
    Pause,
    Play,
    Redirect,
    Say,
    Sound,
    TwilioWouldRefuse,
    Verb,
)
from webhooks.simulator.wire import Wire

MAX_REDIRECTS = 30  # in one turn. Twilio has no cap of its own, and would hold the caller for hours

_AUDIO = ("mpeg", "wav", "wave", "x-wav", "aiff", "x-aifc", "x-aiff", "gsm", "x-gsm", "ulaw")


@dataclass
class Heard:
    """What came down the line in one turn."""

    sounds: list[Say | Play] = field(default_factory=list)
    holds: list[Say | Play] = field(default_factory=list)  # "one moment", said ahead of a <Redirect>
    gather: Gather | None = None  # how the service is listening
    relay: Connect | None = None  # or else the stream that it listens on
    cut_off: str = ""  # what went unheard, because the caller talked over it
    transfer: str | None = None  # the number that is now ringing
    seconds: float = 0.0  # from the input to the reply, holds included

    @property
    def lines(self) -> list[str]:
        return [each.text if isinstance(each, Say) else f"[audio {each.url}]" for each in self.sounds]

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def ended(self) -> bool:
        return self.gather is None and self.relay is None and self.transfer is None

    def then(self, later: "Heard") -> "Heard":
        """Both as one turn, which ends as the later does."""
        return replace(
            later,
            sounds=self.sounds + later.sounds,
            holds=self.holds + later.holds,
            cut_off=self.cut_off or later.cut_off,
        )


def play(verbs: Sequence[Verb], wire: Wire, fetch: Callable[[str], list[Verb]]) -> tuple[Heard, list[Verb]]:
    """What is heard, and the verbs that are left: the one that waits, and all after it."""
    heard = Heard()
    most_redirects = round(wire.stretched(MAX_REDIRECTS))
    for _ in range(most_redirects + 1):
        sounds: list[Say | Play] = []
        for index, verb in enumerate(verbs):
            if isinstance(verb, Redirect):
                heard.holds += sounds
                verbs = fetch(verb.url)
                break
            if isinstance(verb, Gather):
                heard.sounds = sounds + _sound(verb.sounds, wire)
                heard.gather = verb
                return heard, [replace(verb, sounds=(), hints=()), *verbs[index + 1 :]]
            if isinstance(verb, Connect):
                heard.sounds, heard.relay = sounds, verb
                return heard, list(verbs[index:])
            if isinstance(verb, Dial):
                heard.sounds, heard.transfer = sounds, verb.number
                return heard, list(verbs[index:])
            if not isinstance(verb, Hangup):
                sounds += _sound([verb], wire)
        else:
            heard.sounds = sounds
            return heard, []
    raise TwilioWouldRefuse(f"The call is in a loop: {most_redirects} redirects came with no question.")


def keyed(gather: Gather, keys: str) -> tuple[str, str]:
    """The digits that a <Gather> posts, and the key that finished them. Later keys are lost."""
    digits, finished, _ = keys.partition(gather.finish_key) if gather.finish_key else (keys, "", "")
    if gather.num_digits and len(digits) >= gather.num_digits:
        return digits[: gather.num_digits], ""
    return digits, finished


def _sound(sounds: Sequence[Sound], wire: Wire) -> list[Say | Play]:
    for sound in sounds:
        if isinstance(sound, Pause):
            wire.pause(sound.seconds)
        elif isinstance(sound, Play):
            got = wire.fetch(sound.url)
            kind = got.content_type.partition(";")[0]
            if got.status != 200 or kind not in [f"audio/{each}" for each in _AUDIO]:
                raise TwilioWouldRefuse(f"{sound.url} cannot be played: it gave HTTP {got.status}, {kind}.")
    return [sound for sound in sounds if not isinstance(sound, Pause)]
