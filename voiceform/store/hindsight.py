"""Masks what was stored in the clear because its field was not yet sensitive."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from voiceform.dialogue.agent_messages import Report
from voiceform.dialogue.inputs import Arrival, Keys, Words, words_of
from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.render.prompts import AskOptions, Prompt
from voiceform.dialogue.state import Audit
from voiceform.fields import Context, Field, Value
from voiceform.forms import Form, Path
from voiceform.language import Utterance
from voiceform.store.turns import Turn

_SHORTEST = 4  # characters; a shorter value is masked only where the form says answers back
# These say back whatever was just made of an input, which need not be the value that was kept.
_ECHOES = ("acknowledge", "read_back", "invalid", "misheard")


class GivenValue(NamedTuple):
    """A value that a field has or has had, and the words that it came in."""

    field: Field  # named by its path, with the options that were offered
    value: Value | None
    words: str = ""


class Hindsight:
    def __init__(
        self, used: Form, form: Form, given: Sequence[GivenValue], language: str, at: datetime
    ) -> None:
        """`form` is the version that was `used`, with the later marks."""
        self._used, self._form, self._language, self._at = used, form, language, at
        self._given = [each for each in given if self.hides(each.field.name)]

    def hides(self, path: Path | None) -> bool:
        form = self._form
        return bool(path and form.has(path) and form.is_secret(path) and not self._used.is_secret(path))

    def words(self, path: Path, words: str) -> str:
        """Those that were said for a field. A sensitive field keeps none."""
        return "" if self.hides(path) else self.text(words)

    def text(self, text: str, *, shortest: int = _SHORTEST) -> str:
        if text in self._words:
            return MASK
        for field, value in self._values:
            if len(field.unparse(value)) >= _SHORTEST and not (field.takes_any_words or self._is_menu(field)):
                said = Utterance(text)
                for found in field.find(said, self._contexts[0]):
                    if found.value == value and found.start < found.end:
                        text = text.replace(said.slice(found.start, found.end), MASK)
        for length, spelling in self._spellings:
            if length >= shortest:
                text = spelling.sub(MASK, text)
        return text

    def audit(self, audit: Audit) -> Audit:
        """The Auditor saw the values, and may have put them in any words."""
        if not (audit.report and self._values):
            return audit
        problems = tuple(replace(each, problem=MASK) for each in audit.report.problems)
        return replace(audit, report=Report(MASK, problems))

    def turn(self, turn: Turn) -> Turn:
        input, is_secret = turn.input, self._is_secret(turn)
        if isinstance(input, Keys) and is_secret:
            input = replace(input, digits=MASK)
        elif isinstance(input, Words | Arrival) and input.text:
            input = replace(input, text=MASK if is_secret else self.text(input.text))
        if isinstance(input, Words | Keys):
            cuts = (replace(cut, played=cut.played and MASK) for cut in input.unheard)
            input = replace(input, unheard=tuple(cuts))
        prompts = tuple(self._prompt(each, turn.field, is_secret) for each in turn.reply.prompts)
        return replace(turn, input=input, reply=replace(turn.reply, prompts=prompts))

    def agent_calls(self, calls: list[dict[str, Any]], turns: Iterable[Turn]) -> list[dict[str, Any]]:
        """A reply to secret words goes whole, and so does the Auditor's."""
        secret = {turn.id for turn in turns if self._is_secret(turn)}
        return [
            call | {"reply": {} if is_hidden else self._within(call["reply"])}
            for call in calls
            for is_hidden in [call["turn_id"] in secret or (call["agent"] == "auditor" and self._values)]
        ]

    def _within(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: self._within(each) for key, each in data.items()}
        if isinstance(data, list):
            return [self._within(each) for each in data]
        return self.text(data) if isinstance(data, str) else data

    def _is_secret(self, turn: Turn) -> bool:
        said = words_of(turn.input)
        return bool(said) and (self.hides(turn.field) or said in self._words)

    def _prompt(self, prompt: Prompt, asked: Path | None, follows_a_secret: bool) -> Prompt:
        if not (prompt.personal and prompt.text):
            return prompt
        is_echo = follows_a_secret and prompt.line in _ECHOES
        text = self._question_alone(prompt.text) if is_echo else self.text(prompt.text, shortest=1)
        if isinstance(prompt, AskOptions) and is_echo:
            return replace(prompt, text=text, secret=asked)
        if isinstance(prompt, AskOptions) and follows_a_secret and prompt.line == "answer":
            options = tuple(replace(each, label=self.text(each.label, shortest=1)) for each in prompt.options)
            return replace(prompt, text=text, options=options, guide=self.text(prompt.guide, shortest=1))
        return replace(prompt, text=text)

    def _question_alone(self, echo: str) -> str:
        phrases = (each for context in self._contexts for each in context.locale.data["phrases"].items())
        questions = (text for name, text in phrases if name.startswith("is_that_right"))
        return next((f"{MASK} {each}" for each in questions if echo.endswith(each)), MASK)

    def _is_menu(self, field: Field) -> bool:
        return bool(field.menu(self._contexts[0].locale))

    @cached_property
    def _words(self) -> set[str]:
        """What they gave the values in. A bare "yes" or "4" is left to the turn that asked for it."""
        return {each.words for each in self._given if len(each.words.strip(" .。")) > _SHORTEST}

    @cached_property
    def _contexts(self) -> list[Context]:
        languages = dict.fromkeys((self._language, *self._form.languages))
        return [
            self._form.context(tag, self._at, aloud=aloud) for tag in languages for aloud in (False, True)
        ]

    @cached_property
    def _values(self) -> list[tuple[Field, Value]]:
        return [(field, value) for field, value, _ in self._given if value is not None]

    @cached_property
    def _spellings(self) -> list[tuple[int, re.Pattern[str]]]:
        """The longest first, however they are spaced. Each has its length."""
        spelt = {
            "".join(filter(str.isalnum, spelling))
            for field, value in self._values
            for spelling in self._ways_to_say(field, value)
        }
        return [(len(each), _as_a_word(each)) for each in sorted(filter(None, spelt), key=len, reverse=True)]

    def _ways_to_say(self, field: Field, value: Value) -> Iterator[str]:
        yield field.unparse(value)
        for context in self._contexts:
            yield from (say(value, context) for say in (field.written, field.spoken, field.spelled))
            yield field.said_back(value, context) or ""


def _as_a_word(characters: str) -> re.Pattern[str]:
    spaced = r"\W{0,3}".join(map(re.escape, characters))
    return re.compile(rf"(?<![a-z0-9]){spaced}(?![a-z0-9])", re.IGNORECASE)
