"""One language as spoken in one region: its phrases and its vocabulary."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar, TypeVarTuple

import babel
from babel.lists import format_list

from voiceform.language.voices import locale_of_voice

T = TypeVar("T")
Details = TypeVarTuple("Details")


class Locale:
    def __init__(self, tag: str, data: Mapping[str, Any]) -> None:
        self.tag = tag
        self.language, _, self.region = tag.partition("-")
        self.data = data
        self.name: str = data["name"]  # in the language itself
        self.voice: str = data["voice"]
        self.space: str = data["space"]  # what goes between sentences
        self._grammars: dict[object, Any] = {}

    @cached_property
    def voice_tag(self) -> str:
        """What the voice is told to speak: its own locale, where it comes from another region."""
        own = locale_of_voice(self.voice.partition(".")[2])
        return own if own and own.startswith(f"{self.language}-") else self.tag

    @cached_property
    def recogniser_tag(self) -> str:
        """A recogniser takes a country, and not a part of the world as in es-419."""
        return self.voice_tag if self.region.isdecimal() else self.tag

    @cached_property
    def babel(self) -> babel.Locale:
        try:
            return babel.Locale.parse(self.tag, sep="-")
        except (babel.UnknownLocaleError, ValueError):
            return babel.Locale("en")

    @cached_property
    def months(self) -> dict[int, str]:
        return dict(self.babel.months["format"]["wide"])

    @cached_property
    def weekdays(self) -> dict[int, str]:
        return dict(self.babel.days["format"]["wide"])

    def say(self, phrase: str, /, **values: object) -> str:
        """A built-in phrase, with its {placeholders} filled in."""
        template: str = self.data["phrases"][phrase]
        return template.format_map(values)

    def sentences(self, *parts: str | None) -> str:
        return self.space.join(part for part in parts if part)

    def all_of(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self.babel)

    def one_of(self, items: Sequence[str]) -> str:
        return format_list(items, style="or", locale=self.babel)

    def grammar(self, build: Callable[["Locale", *Details], T], *details: *Details) -> T:
        """What `build` makes of this locale's vocabulary and any `details`, built on first use and kept."""
        key = (build, details)
        if key not in self._grammars:
            self._grammars[key] = build(self, *details)
        grammar: T = self._grammars[key]
        return grammar
