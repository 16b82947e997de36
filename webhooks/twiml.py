"""Prompts as TwiML."""

import textwrap
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from flask import Response
from twilio.twiml.voice_response import VoiceResponse

from voiceform.dialogue.inputs import printable
from voiceform.dialogue.render.prompts import Prompt, Tell
from voiceform.dialogue.render.voice import SpokenLine, spoken_lines
from voiceform.fields import Listening
from voiceform.language import Locale

_LONGEST_SAY = 2500  # Polly takes 3,000 characters
_MOST_SPEECH = 40_000  # bytes, of the 64 kB that a document may have
_MOST_HINTS = 100
_LONGEST_HINT = 100
_RING_SECONDS = 20

Recordings = Callable[[SpokenLine], str | None]  # the URL of a line's audio, if there is one


class Script:
    """One TwiML document in the making."""

    def __init__(self, locale: Locale, recordings: Recordings | None = None) -> None:
        self.locale = locale
        self._recordings = recordings
        self._document = VoiceResponse()

    def say(self, prompts: Iterable[Prompt]) -> "Script":
        self._speak(self._document, prompts)
        return self

    def say_phrases(self, *names: str) -> "Script":
        return self.say([Tell(self.locale.say(name)) for name in names])

    def gather(self, prompts: Iterable[Prompt], listening: Listening, action: str) -> "Script":
        """The prompts go inside, so that a caller who knows the way can answer over them."""
        gather = self._document.gather(
            input="dtmf speech",
            action=action,
            action_on_empty_result=True,
            language=self.locale.recogniser_tag,
            timeout=listening.timeout,
            speech_timeout=listening.pause or "auto",
            num_digits=listening.keys,
            hints=hints_attribute(listening.hints),
            profanity_filter=False,
        )
        self._speak(gather, prompts)
        return self

    def connect(self, add_noun: Callable[[Any], None], action: str) -> "Script":
        """The redirect is reached only if Twilio passes over the verb."""
        add_noun(self._document.connect(action=action))
        return self.redirect(action)

    def dial(self, number: str, action: str | None = None, *, caller_id: str | None = None) -> "Script":
        self._document.dial(number, action=action, caller_id=caller_id, timeout=_RING_SECONDS)
        return self

    def pause(self, seconds: int = 1) -> "Script":
        self._document.pause(length=seconds)
        return self

    def redirect(self, url: str) -> "Script":
        self._document.redirect(url)
        return self

    def hang_up(self) -> "Script":
        self._document.hangup()
        return self

    def response(self) -> Response:
        return Response(str(self._document), mimetype="text/xml")

    def _speak(self, parent: Any, prompts: Iterable[Prompt]) -> None:
        for line in _within_size(list(spoken_lines(prompts, self.locale))):
            if self._recordings and not line.personal and (url := self._recordings(line)):
                parent.play(url)
                continue
            text = printable(line.text)
            for piece in textwrap.wrap(text, _LONGEST_SAY) if len(text) > _LONGEST_SAY else [text]:
                if piece.strip():
                    parent.say(piece, voice=line.locale.voice, language=line.locale.voice_tag)


@lru_cache(maxsize=1024)
def hints_attribute(hints: tuple[str, ...]) -> str | None:
    plain = (printable(hint).replace(",", " ").strip() for hint in hints)
    usable = [hint for hint in dict.fromkeys(plain) if 0 < len(hint) <= _LONGEST_HINT]
    return ",".join(usable[:_MOST_HINTS]) or None


def empty_response() -> Response:
    return Response(str(VoiceResponse()), mimetype="text/xml")


def _within_size(all_lines: list[SpokenLine]) -> list[SpokenLine]:
    """Twilio drops the call over a document that is too big. The last lines hold the question, and stay."""
    kept: list[SpokenLine] = []
    size = 0
    for line in reversed(all_lines):
        size += len(line.text.encode(errors="replace")) + 70
        if size > _MOST_SPEECH and kept:
            break
        kept.append(line)
    return kept[::-1]
