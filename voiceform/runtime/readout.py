"""A record in words for its owner: notifications, `log` and the console all read it through this."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby

from voiceform.dialogue.privacy import MASK
from voiceform.fields import Context, Field, Value
from voiceform.forms import Form, Path, parts_of
from voiceform.forms.placeholders import filled, with_index
from voiceform.language import locale_for
from voiceform.store.records import Record

OWNERS_LANGUAGE = "en-US"  # the console's


@dataclass(frozen=True)
class ReadoutLine:
    path: Path
    field: Field
    label: str
    entry: str  # the heading of the repeat group's entry that it stands in, if any
    value: str | None  # masked, if it is secret
    is_secret: bool


class Readout:
    def __init__(
        self,
        record: Record,
        language: str | None = None,
        *,
        reveal: bool = False,
        now: datetime | None = None,
    ) -> None:
        """Labels are in the form's first language, and values too unless another is given.

        A day that is not near `now`, or else the session's own time, is written with its year.
        """
        self.record, self.form, self._reveal = record, record.form, reveal
        self._locale = locale_for(self.form.languages[0])
        self._context = self.form.context(
            language or self._locale.tag, now or record.last_input_at, aloud=False
        )

    @property
    def title(self) -> str:
        return self._filled(self.form.title.say(self._locale.tag))

    @cached_property
    def known(self) -> list[ReadoutLine]:
        return [self._line(name, value) for name, value in self.record.known.items()]

    @cached_property
    def lines(self) -> list[ReadoutLine]:
        """Every question and calculated value that applies, whether or not it has a value."""
        plan = self.record.plan
        reported = [each.name for each in plan.fields if each.is_reported and each.name not in plan.entries]
        return [self._line(path, plan.value_at(path)) for path in reported]

    @property
    def alerts(self) -> list[str]:
        """What each `alert` note said."""
        notes = [self.form.field_at(path) for path in self.record.alerts]
        return [self._filled(note.own_question(self._locale), note.name) for note in notes]

    def label(self, path: Path) -> str:
        """With its entry. The Auditor and the owner's system may name a field that does not exist."""
        if not self.form.has(path):
            return path
        label, entry = self.own_label(path), self.entry(path)
        if not parts_of(path).name:
            return self._locale.say("add_entry", entry=entry)
        return self._locale.say("of_entry", label=label, entry=entry) if entry else label

    def own_label(self, path: Path) -> str:
        return self._filled(self.form.field_at(path).title(self._locale), path)

    def entry(self, path: Path) -> str:
        group, index, _ = parts_of(path)
        if group is None:
            return ""
        label = self.form.field_at(group).title(self._locale)
        numbered = with_index(label, index)
        return self._filled(
            numbered if numbered != label else self._locale.say("entry", label=label, index=index)
        )

    def written(self, path: Path, value: Value) -> str:
        if self.form.is_secret(path) and not self._reveal:
            return MASK
        field, hindsight = self.record.field_at(path), self.record.hindsight
        written = field.written(value, self._context)
        return (
            hindsight.text(written) if hindsight and field.takes_a_statement and not self._reveal else written
        )

    def without_secrets(self, text: str) -> str:
        """For words from the owner's system, which may repeat what it was sent."""
        for spelling in sorted(filter(None, self._secret_spellings()), key=len, reverse=True):
            text = text.replace(spelling, MASK)
        return text

    def _secret_spellings(self) -> Iterator[str]:
        for path, value in (self.record.known | self.record.values).items():
            field = self.form.field_at(path)
            if self.form.is_secret(path) and not field.menu(self._locale):
                yield from (field.unparse(value), field.written(value, self._context))

    def _line(self, path: Path, value: Value | None) -> ReadoutLine:
        written = None if value is None else self.written(path, value)
        field, is_secret = self.form.field_at(path), self.form.is_secret(path)
        return ReadoutLine(path, field, self.own_label(path), self.entry(path), written, is_secret)

    def _filled(self, text: str, at: Path = "") -> str:
        def value_of(name: str) -> str | None:
            path = self.form.path_of(name, at) or name
            value = self.record.plan.value_at(path)
            return _stand_in(self.form, name, at) if value is None else self.written(path, value)

        return filled(text, lambda name: _stand_in(self.form, name, at), value_of)


def owners_contexts(form: Form, now: datetime) -> list[Context]:
    """Those in which the owner's typing is read: the form's languages in turn, and last the console's."""
    return [form.context(tag, now, aloud=False) for tag in (*form.languages, OWNERS_LANGUAGE)]


def by_entry(lines: list[ReadoutLine]) -> list[tuple[str, list[ReadoutLine]]]:
    """Runs of lines, each with its heading."""
    runs = [list(run) for _, run in groupby(lines, lambda line: parts_of(line.path)[:2])]
    return [(run[0].entry, run) for run in runs]


def in_general(form: Form, text: str, at: Path = "") -> str:
    """An owner's text apart from any session: "Reminder for [first name]"."""

    def stand_in(name: str) -> str | None:
        return _stand_in(form, name, at)

    return filled(text, stand_in, stand_in)


def general_label(form: Form, path: Path) -> str:
    """A field's label, whichever entry it stands in."""
    locale = locale_for(form.languages[0])
    group, _, name = parts_of(path)
    label = in_general(form, form.item_at(path).field.title(locale), path)
    if group is None:
        return label
    return f"{general_label(form, group)}: {label if name else 'another?'}"


def _stand_in(form: Form, name: str, at: Path) -> str | None:
    return f"[{name.replace('_', ' ')}]" if name == "index" or form.path_of(name, at) else None
