"""YAML or JSON text as maps, lists and strings, with the line of each.

Every scalar stays the text that was typed, and the setting that receives it decides what it means.
So `No`, `18:30`, `007` and `+12025550199` need no quotes.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from voiceform.forms.problems import FormError, Place
from voiceform.owner_files import MAX_BYTES, TOO_LARGE, FileError, FileProblem, yaml_problem

MAX_ITEMS = 2_000  # in one list or map, so also fields in a form and options in a field
MAX_DEPTH = 12
MAX_VALUES = 200_000  # with every alias written out

_MERGE = "<<"
# Text from a web page or a Japanese keyboard has other spaces where YAML needs plain ones.
_LEAD = re.compile(r"^[ \xa0\u3000]*(?:-[ \xa0\u3000]+)?(?:[\w-]+:[\xa0\u3000])?", re.MULTILINE)
_PLAIN_SPACES = str.maketrans("\xa0\u3000", "  ")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # comes along when a form is copied from Markdown
_THOUSANDS = re.compile(r"[0-9],[0-9]{3}\b")


def fold_key(key: str) -> str:
    """`Ask if`, `ask-if` and `ask_if` are one key."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", key).strip().lower())


@dataclass(frozen=True, slots=True)
class Document:
    data: Any
    lines: dict[Place, int]
    problems: list[FileProblem]  # those that did not stop the reading
    warnings: list[FileProblem]  # valid YAML that may not say what was meant

    def line(self, *place: str | int) -> int:
        """The line of a value, or of the nearest thing around it."""
        found: Place = ()
        for step in place:
            deeper = (*found, fold_key(step) if isinstance(step, str) else step)
            if deeper in self.lines:
                found = deeper
        return self.lines.get(found, 1)


def read_document(text: str, file: str) -> Document:
    if len(text) > MAX_BYTES:
        raise FormError(file, [FileProblem(1, TOO_LARGE)])
    return DocumentReader(as_yaml_text(with_plain_lines(text)), file).read()


def with_plain_lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def as_yaml_text(text: str) -> str:
    """With spaces for what came along in pasting, so that everything else keeps its position."""
    unfenced = _FENCE.sub(lambda fence: " " * len(fence[0]), text)
    return _LEAD.sub(lambda lead: lead[0].translate(_PLAIN_SPACES), unfenced)


class DocumentReader:
    """Builds the data from the parser's events, so that it can stop the moment a limit is passed."""

    holds, item, most_items, deepest = "form", "field", MAX_ITEMS, MAX_DEPTH
    most_values = MAX_VALUES
    error: type[FileError] = FormError

    def __init__(self, text: str, file: str) -> None:
        self.events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self.text, self.file = text, file
        self.line = 1
        self.end = 0  # where in the text the latest list or map ended
        self.lines: dict[Place, int] = {}
        self.problems: list[FileProblem] = []
        self.warnings: list[FileProblem] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the data, and its share of the two counts
        self.values = 0
        self.characters = 0

    def read(self) -> Document:
        data = None
        try:
            for event in self.events:
                if isinstance(event, events.NodeEvent) and getattr(event, "value", None) != "":
                    if data is not None:
                        fix = "Remove the --- above this line."
                        self.stop(_line(event), f"A file holds one {self.holds}. {fix}")
                    data = self.node(event, ())
        except YAMLError as error:
            self.stop(*yaml_problem(error, self.text))
        except (AssertionError, ValueError, OverflowError):  # ruamel.yaml on `%YAML 1.9` or "\UFFFFFFFF"
            self.stop(self.line, "There is a directive or an escape near here that YAML lacks. Remove it.")
        return Document(data, self.lines, self.problems, self.warnings)

    def stop(self, line: int, message: str) -> NoReturn:
        raise self.error(self.file, [*self.problems, FileProblem(line, message)]) from None

    def node(self, event: Any, place: Place) -> Any:
        self.line = _line(event)
        self.lines.setdefault(place, self.line)
        if len(place) > self.deepest:
            self.stop(
                self.line, f"This is nested deeper than the limit of {self.deepest} levels. Flatten it."
            )
        if isinstance(event, events.AliasEvent):
            return self.alias(event.anchor)
        if event.tag and not event.tag.endswith(":str"):
            self.stop(self.line, "A ! cannot begin a value. Put a text in quotes; in a condition, write not.")
        values, characters = self.values, self.characters
        data: Any
        if isinstance(event, events.ScalarEvent):
            data = self.scalar(event, place)
            self.warn_if_cut(event, place)
        elif isinstance(event, events.SequenceStartEvent):
            data = [self.node(item, (*place, index)) for index, item in enumerate(self.children(place))]
        else:
            data = self.mapping(place)
        self.count(1, len(data) if isinstance(data, str) else 0)
        if event.anchor:
            self.anchors[event.anchor] = (data, self.values - values, self.characters - characters)
        return data

    def alias(self, name: str) -> Any:
        if name not in self.anchors:
            self.stop(self.line, f"*{name} has no &{name} above it. Put a text that begins with * in quotes.")
        data, values, characters = self.anchors[name]
        self.count(values, characters)
        return data

    def count(self, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > self.most_values or self.characters > MAX_BYTES:
            limit = f"{MAX_VALUES:,} values or {MAX_BYTES:,} characters"
            self.stop(self.line, f"With its aliases written out, the form passes the limit of {limit}.")

    def scalar(self, event: Any, place: Place) -> Any:
        if not event.style and event.value in ("", "~", "null"):
            return None
        return unicodedata.normalize("NFC", typed_text(event)).strip()

    def key(self, event: Any, place: Place) -> str:
        return fold_key(self.scalar(event, place) or "")

    def warn_if_cut(self, event: Any, place: Place) -> None:
        end = event.end_mark.index
        is_wording = not {"title", "label", "question"}.isdisjoint(place[-2:])
        if event.style or not event.value:
            return
        if is_wording and self.text.startswith(" #", end) and event.value[-1] not in ".?!。？":
            cause = "A # begins a comment"
        elif _THOUSANDS.match(self.text, end - 1):
            cause = "A comma ends an item"
        else:
            return
        self.warnings.append(
            FileProblem(self.line, f'{cause}, so this is only "{event.value}". Put it in quotes.')
        )

    def children(self, place: Place) -> Iterator[Any]:
        for count, event in enumerate(self.events):
            if isinstance(event, events.CollectionEndEvent):
                self.end = event.end_mark.index
                return
            if count == self.most_items:
                what = place[-1] if place and place[-1] in ("fields", "options") else "items"
                cause = f"There are more {what} than the limit of {self.most_items:,}."
                self.stop(_line(event), f"{cause} Split them.")
            yield event

    def mapping(self, place: Place) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for event in self.children(place):
            if not isinstance(event, events.ScalarEvent):
                self.stop(_line(event), "A key must be a word. Put a text that begins with { or [ in quotes.")
            key = self.key(event, place)
            first = self.lines.setdefault((*place, key), _line(event))
            value = self.node(next(self.events), (*place, key))
            if key in data:
                fix = "Remove one" + f", or begin a new {self.item} with a dash" * (len(place) == 2) + "."
                self.problems.append(
                    FileProblem(_line(event), f'"{key}" is already set on line {first}. {fix}')
                )
            data.setdefault(key, value)
        return self.merged(data)

    def merged(self, data: dict[str, Any]) -> dict[str, Any]:
        shared = data.pop(_MERGE, [])
        for defaults in shared if isinstance(shared, list) else [shared]:
            if not isinstance(defaults, dict):
                self.stop(self.line, f"{_MERGE} takes the alias of a map, such as {_MERGE}: *shared.")
            data = defaults | data
        return data


def typed_text(event: Any) -> str:
    """A scalar's text, with the two escapes that JSON writes for an emoji joined."""
    return str(event.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
