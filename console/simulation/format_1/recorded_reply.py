"""Works out from a step's words what it was, by the built-in phrases of the release that recorded it."""

import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from pathlib import Path

from ruamel.yaml import YAML

from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.own_words import simplified, simplified_lines
from voiceform.forms import Form
from voiceform.language import locale_for

_NO_SENTENCES = ("line", "voice_option")  # they would fit the owner's words too
_WRITTEN_OPTIONS = re.compile(r"[0-9]+\) .*|[0-9]+(, [0-9]+)+|<link>")


@cache
def _released() -> dict[str, list[str]]:
    phrases: dict[str, list[str]] = YAML(typ="safe").load(Path(__file__).with_name("phrases.yaml"))
    return phrases


class ReleasedPhrases:
    """As they were released, and as the owner's locale files have them."""

    def __init__(self, form: Form) -> None:
        locales = [locale_for(tag) for tag in form.languages]
        self._wordings = {
            name: {
                *map(
                    simplified,
                    (*wordings, *(each.data["phrases"].get(name, wordings[0]) for each in locales)),
                )
            }
            for name, wordings in _released().items()
        }
        self._titles = "|".join(re.escape(simplified(form.title.say(tag))) for tag in form.languages)
        self._sentences = [
            (wording.partition("{")[0], wording)
            for name, wordings in self._wordings.items()
            for wording in wordings
            if name not in _NO_SENTENCES
        ]

    def pattern(self, name: str, **known: str) -> str:
        """Any wording of the phrase. `known` has patterns for its placeholders."""
        return f"(?:{'|'.join(self._pattern(wording, known) for wording in self._wordings[name])})"

    def length_at_start(self, text: str) -> int:
        """Of the longest built-in sentence that the text begins with."""
        fitting = (wording for start, wording in self._sentences if text.startswith(start))
        return max(
            (found.end() for each in fitting if (found := re.match(self._pattern(each, {}), text))), default=0
        )

    def _pattern(self, wording: str, known: dict[str, str]) -> str:
        known = {"title": self._titles} | known
        parts = re.split(r"\{(\w+)\}", wording)
        return "".join(
            f"(?:{known.get(part, '.+')})" if at % 2 else re.escape(part) for at, part in enumerate(parts)
        )


class RecordedReply:
    def __init__(self, step: FixtureStep, form: Form, phrases: ReleasedPhrases) -> None:
        self._phrases = phrases
        self._labels = {
            field.name: [field.title(locale_for(tag)).rstrip("?？:： ") for tag in form.languages]
            for field in form.fields
        }
        text = "\n".join(step.words)
        for label in (label for labels in self._labels.values() for label in labels if "\n" in label):
            text = re.sub(f"{re.escape(label)}(?= ?[:：])", simplified(label).replace("\\", r"\\"), text)
        self.lines = simplified_lines([text])

    def says(self, *phrases: str) -> bool:
        """Whether a line begins with one of these."""
        return self._index_of(*phrases) is not None

    @cached_property
    def read_back(self) -> str | None:
        """The line that asks whether an answer is right."""
        say = self._phrases.pattern
        pattern = f"{say('line')} ?{say('is_that_right')}(?: ?{say('sms_yes_no')})?"
        return next((line for line in self.lines if re.fullmatch(pattern, line)), None)

    @cached_property
    def path_read_back(self) -> str | None:
        """None also if its label has changed since, or is shared."""
        paths = [path for path in self._labels if re.match(self._line_about(path), self.read_back or "")]
        return paths[0] if len(paths) == 1 else None

    @property
    def is_summary(self) -> bool:
        return self.says("summary_question", "summary_again")

    def gives(self, path: str, words: str) -> bool:
        """Whether it tells these words as the field's answer."""
        pattern = self._line_about(path, re.escape(simplified(words).rstrip(".。")))
        return any(re.search(pattern, line) for line in self.lines)

    def offers(self, options: dict[str, str]) -> bool:
        """Whether its menu has these labels under these keys, and no more."""
        menus = ("voice_menu_one", "voice_menu_several")
        if (at := self._index_of(*menus)) is not None:
            pairs = (
                self._phrases.pattern("voice_option", key=key, label=re.escape(label))
                for key, label in options.items()
            )
            listed = r"\W+".join(pairs)
            return any(
                re.fullmatch(self._phrases.pattern(menu, options=listed), self.lines[at]) for menu in menus
            )
        written = [line for line in self.lines if _WRITTEN_OPTIONS.fullmatch(line) and line != "<link>"]
        keyed = [f"{key}) {label}" for key, label in options.items()]
        return written[-len(keyed) :] == keyed or written[-1:] == [", ".join(options.values())]

    def other_words(self, known: Collection[str]) -> Iterator[str]:
        """What is neither built in nor one of the `known` texts."""
        answers = self._lines_of_answers()
        for line in self.lines:
            if line in answers or _WRITTEN_OPTIONS.fullmatch(line):
                continue
            rest = line[max((len(text) for text in known if line.startswith(text)), default=0) :].lstrip()
            while length := self._phrases.length_at_start(rest):
                rest = rest[length:].lstrip()
            if rest:
                yield line

    def _lines_of_answers(self) -> list[str]:
        """Those of a summary, a read-back or an acknowledgement."""
        say = self._phrases.pattern
        opening, question = (
            self._index_of("summary_opening"),
            self._index_of("summary_question", "summary_again"),
        )
        listed = self.lines[opening or 0 : question or 0]
        return [
            *(line for line in listed if re.fullmatch(say("line"), line)),
            *(line for line in self.lines if re.fullmatch(f"{say('noted')} ?{say('line')}", line)),
            *filter(None, [self.read_back]),
        ]

    def _line_about(self, path: str, value: str = ".+") -> str:
        label = "|".join(re.escape(simplified(each)) for each in self._labels[path])
        return self._phrases.pattern("line", label=label, value=value)

    def _index_of(self, *phrases: str) -> int | None:
        pattern = "|".join(map(self._phrases.pattern, phrases))
        return next((at for at, line in enumerate(self.lines) if re.match(pattern, line)), None)
