"""Prompts as lines to be spoken."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voiceform.dialogue.render.prompts import AskOptions, Prompt
from voiceform.language import Locale, locale_for


@dataclass(frozen=True)
class SpokenLine:
    text: str
    locale: Locale
    personal: bool = False


def spoken_lines(prompts: Iterable[Prompt], locale: Locale) -> Iterator[SpokenLine]:
    for prompt in prompts:
        for text in prompt.text.splitlines():
            yield SpokenLine(text, locale, prompt.personal)
        if isinstance(prompt, AskOptions):
            yield from _menu(prompt, locale)


def _menu(prompt: AskOptions, locale: Locale) -> Iterator[SpokenLine]:
    if prompt.style == "languages":
        for option in prompt.options:
            own = locale_for(option.language) if option.language else locale
            yield SpokenLine(own.say("voice_language", label=option.label, key=option.key), own)
    elif prompt.guide:
        yield SpokenLine(prompt.guide, locale, prompt.personal and prompt.style != "yes_no")
