"""Reads a fixture's file, and names the line of whatever is wrong in it."""

import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from pydantic import ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from console.replaying.fixture import FORMAT, MAX_STEPS, Fixture, InlineForm, Result, Seen, Step, Wording
from voiceform.forms import FormError, parse_form
from voiceform.forms.problems import Place
from voiceform.owner_files import FileError, Problem, did_you_mean, read_text, yaml_problem

MAX_DEPTH = 16

_JSON_SCALAR = re.compile(
    r"true|True|TRUE|false|False|FALSE|null|-?(0|[1-9][0-9]{0,30})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?"
)
_INDENT = re.compile(r"^[ \xa0\u3000]+", re.MULTILINE)
_KEYS = {"from", *(key for part in (Fixture, Step, Seen, Wording, Result) for key in part.model_fields)}
_TIME = "Write a time with its offset, such as 2027-03-02T17:00:00-05:00."
_FIXES = {
    "string_type": "This must be text. Put it in quotes.",
    "list_type": "This must be a list, each item on a line that begins with a dash.",
    "dict_type": "This must be a map, such as {key: value}.",
    "model_type": "This must be a map, such as {key: value}.",
    "too_short": "There must be at least one.",
    "timezone_aware": _TIME,
    "datetime_type": _TIME,
    "datetime_from_date_parsing": _TIME,
}


class FixtureError(FileError):
    pass


@dataclass(frozen=True)
class FixtureFile:
    path: Path
    text: str
    fixture: Fixture
    lines: dict[Place, int]

    @classmethod
    def load(cls, path: Path) -> "FixtureFile":
        return cls.parse(read_text(path, FixtureError), path)

    @classmethod
    def parse(cls, text: str, path: Path) -> "FixtureFile":
        text = _INDENT.sub(lambda indent: " " * len(indent[0]), re.sub(r"\r\n?", "\n", text))
        reader = _Reader(text, str(path))
        data = reader.read()
        if not isinstance(data, dict) or not data.keys() & {"steps", "format"}:
            reader.stop(1, "This is not a fixture. `voiceform call FORM --record FILE` writes one.")
        if data.get("format") != str(FORMAT):
            message = f'This release of voiceform reads fixtures that say "format: {FORMAT}".'
            reader.stop(reader.lines.get(("format",), 1), message)
        try:
            return cls(path, text, Fixture.model_validate(data), reader.lines)
        except ValidationError as error:
            problems = {_line(reader.lines, each["loc"]): _explain(each) for each in error.errors()[::-1]}
            raise FixtureError(str(path), [Problem(*each) for each in problems.items()]) from None

    def line(self, *place: str | int) -> int:
        return _line(self.lines, place)

    def comments_above(self, *place: str | int) -> list[str]:
        above = self.text.split("\n")[: self.line(*place) - 1]
        comments: list[str] = []
        while above and re.match(" {0,2}#", above[-1]):
            comments.insert(0, above.pop().strip())
        return comments


def _line(lines: dict[Place, int], place: Place) -> int:
    return next((lines[place[:end]] for end in range(len(place), 0, -1) if place[:end] in lines), 1)


def _explain(error: ErrorDetails) -> str:
    key = next((str(part)[:60] for part in reversed(error["loc"]) if isinstance(part, str)), "")
    if error["loc"][:1] == ("form",) and error["type"] != "missing":
        return "form: Give a form's id, the path of its file, or the form itself."
    if error["loc"][:2] == ("result", "answers") and len(error["loc"]) > 2:
        return "An answer is true, false, a number, a text or a list of texts."
    if error["type"] == "extra_forbidden":
        return f'"{key}" has no meaning here. {did_you_mean(key, _KEYS - {key}, "Move or remove it.")}'
    if error["type"] == "missing":
        return f'"{key}" is missing. Add it.'
    if error["type"] == "value_error":
        return error["msg"].removeprefix("Value error, ")
    return f"{key}: {_FIXES.get(error['type'], error['msg'] + '.')}"


class _Reader:
    """A scalar stays the text that was typed, except in answers and a model's replies, where JSON's
    types count. So `press: 0730` and `say: no` need no quotes.
    """

    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self.file = file
        self.events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self.lines: dict[Place, int] = {}
        self.latest: Any = None

    def read(self) -> Any:
        data = None
        try:
            for event in self.events:
                if isinstance(event, events.NodeEvent) and getattr(event, "value", None) != "":
                    if data is not None:
                        self.refuse(event, "A file holds one fixture. Remove the --- above this line.")
                    data = self.node(event, ())
        except YAMLError as error:
            self.stop(*yaml_problem(error, self.text))
        except (AssertionError, ValueError, OverflowError):  # ruamel.yaml on `%YAML 1.9` or "\UFFFFFFFF"
            self.stop(max(self.lines.values(), default=1), "YAML lacks a directive or an escape near here.")
        return data

    def node(self, event: Any, place: Place) -> Any:
        self.lines.setdefault(place, event.start_mark.line + 1)
        if len(place) > MAX_DEPTH:
            self.refuse(event, f"This is nested deeper than the limit of {MAX_DEPTH} levels.")
        if event.anchor or getattr(event, "tag", None):
            self.refuse(event, "Fixtures have no aliases or tags. Quote a text that begins with *, & or !.")
        if isinstance(event, events.ScalarEvent):
            is_typed = place[:2] == ("result", "answers") or place[2:3] == ("model",)
            if is_typed and not event.style and _JSON_SCALAR.fullmatch(event.value):
                return json.loads(event.value.lower())
            return event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if isinstance(event, events.SequenceStartEvent):
            return [self.node(item, (*place, index)) for index, item in enumerate(self.children())]
        data = self.mapping(place)
        return self.inline_form(event.start_mark, self.latest.end_mark) if place == ("form",) else data

    def mapping(self, place: Place) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for event in self.children():
            if not isinstance(event, events.ScalarEvent):
                self.refuse(event, "A key must be a word. Put a text that begins with { or [ in quotes.")
            # Our own keys take any letter case. Those of fields, tools and Twilio are kept as they are.
            is_ours = place[-1:] in ((), ("result",), ("see",)) or (len(place) == 2 and place[0] != "result")
            key = re.sub("[ -]", "_", event.value.strip().lower()) if is_ours else event.value
            if key in data:
                self.refuse(event, f'"{key}" is already set. Remove one, or begin a new step with a dash.')
            self.lines[(*place, key)] = event.start_mark.line + 1
            data[key] = self.node(next(self.events), (*place, key))
        return data

    def children(self) -> Iterator[Any]:
        for count, event in enumerate(self.events):
            self.latest = event
            if isinstance(event, events.CollectionEndEvent):
                return
            if count == MAX_STEPS:
                self.refuse(event, f"There are more items here than the limit of {MAX_STEPS:,}. Split them.")
            yield event

    def inline_form(self, start: Any, end: Any) -> InlineForm:
        text = textwrap.dedent(" " * start.column + self.text[start.index : end.index]).rstrip() + "\n"
        try:
            parse_form(text, "inline")
        except FormError as error:
            moved = [Problem(start.line + line, message) for line, message in error.problems]
            raise FixtureError(self.file, moved) from None
        return InlineForm(text)

    def refuse(self, event: Any, message: str) -> NoReturn:
        self.stop(event.start_mark.line + 1, message)

    def stop(self, line: int, message: str) -> NoReturn:
        raise FixtureError(self.file, [Problem(line, message)]) from None
