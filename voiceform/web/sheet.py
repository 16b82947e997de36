"""The plain form as it is drawn: sections of rows and repeat groups, and the button below them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from voiceform.dialogue.inputs import MAX_WORDS
from voiceform.dialogue.page_layout import awaits_count, counted_by, has_more, is_closed, shown_fields
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
from voiceform.fields import Field, RepeatField
from voiceform.forms import Path, PathParts, parts_of
from voiceform.understand import is_urgent
from voiceform.web.post import Entries
from voiceform.web.rows import SheetRow, row_for


@dataclass(frozen=True)
class GroupEntry:
    path: Path
    title: str
    rows: list[SheetRow]


@dataclass(frozen=True)
class SheetGroup:
    name: str
    title: str
    entries: list[GroupEntry]
    remark: str | None
    error: str | None
    adds: Path | None  # the entry that the Add button makes
    may_remove: bool


@dataclass(frozen=True)
class Sheet:
    view: View  # it may be a draft, with entries laid over the answers
    typed: Entries  # shown in place of the answers
    errors: Mapping[Path, str]
    stored: State

    @cached_property
    def paths(self) -> list[Path]:
        return [field.name for field in self._fields]

    def applying(self) -> list[Path]:
        return [path for path in self.paths if self.view.applies(path)]

    def is_urgent(self) -> bool:
        urgent, typed = self.view.form.urgent, self.typed.values()
        words = "\n".join(text[:MAX_WORDS] for texts in typed for text in texts)
        return self.stored.heard_urgent_words or bool(
            urgent and is_urgent(words, urgent.all_words, self.view.locale)
        )

    @property
    def has_more(self) -> bool:
        is_outdated = any(row.is_outdated for row in self._rows.values())
        return is_outdated or has_more(self.view, shown_fields(self.view))

    @property
    def takes_photos(self) -> bool:
        return any(field.takes_photos for field in self._fields)

    @property
    def has_buttons(self) -> bool:
        """Whether any comes before Send, and so would be the one that Enter presses."""
        return self.takes_photos or any(
            field.options_source or isinstance(field, RepeatField) for field in self._fields
        )

    @property
    def echoes_entries(self) -> bool:
        """Whether a text on the page is worded from what is entered on it."""
        form = self.view.form
        asked = {field.own_name for field in self._fields if field.can_be_said}
        return any(asked & form.item_at(path).placeholders for path in self.paths)

    @property
    def is_live(self) -> bool:
        """Whether typing can change the page."""
        form = self.view.form
        return bool(form.urgent or form.has_placeholders) or any(
            field.expressions().keys() - {"valid_if"} or field.leads_to for field in self._fields
        )

    @cached_property
    def wrong(self) -> list[tuple[Path, str, str]]:
        """The path, title and error of all that is wrong."""
        rows = {row.name: row.error for row in self._rows.values()}
        errors = ((path, rows.get(path) or self.errors.get(path)) for path in self.paths)
        return [(path, self._title(path), error) for path, error in errors if error]

    def first_open(self) -> Path | None:
        """Where the respondent goes on: the required question that is next, or the notes that lead to it."""
        start = None
        for row in (row for row in self._rows.values() if row.applies and row.question):
            start = start or row.name
            if row.input and not row.optional and self.view.state.is_open(row.name):
                return start
            start = None if row.input else start
        return None

    def sections(self) -> list[tuple[str, list[SheetRow | SheetGroup]]]:
        """What stands under each `group` heading."""
        view, parts = self.view, list[tuple[str, SheetRow | SheetGroup]]()
        for field in self._fields:
            part = self._group(field) if isinstance(field, RepeatField) else self._rows.get(field.name)
            if part and not parts_of(field.name).group:
                heading = view.fill(field.group.say(view.locale.tag), needed=True) if field.group else ""
                parts.append((heading, part))
        return [(name, [part for _, part in run]) for name, run in groupby(parts, key=lambda pair: pair[0])]

    @cached_property
    def _fields(self) -> list[Field]:
        """A repeat group has no entries to draw until it applies, and a calculation has nothing at all."""
        return [
            field
            for field in shown_fields(self.view)
            if not field.holds_a_value
            or field.takes_answer
            or (self.view.applies(field.name) and (isinstance(field, RepeatField) or not field.is_reported))
        ]

    @cached_property
    def _rows(self) -> dict[Path, SheetRow]:
        rows, may_have_ended = {}, False
        for field in self._fields:
            if not isinstance(field, RepeatField):
                path, sometimes = field.name, may_have_ended or bool(field.ask_if)
                rows[path] = row_for(self.view, path, self.typed.get(path), self.errors.get(path), sometimes)
            may_have_ended |= field.leads_to is not None
        return rows

    def _group(self, group: RepeatField) -> SheetGroup:
        view, name = self.view, group.name
        inside = (row for path, row in self._rows.items() if parts_of(path).group == name)
        entries = [
            GroupEntry(path := PathParts(name, entry, "").path, self._title(path), list(rows))
            for entry, rows in groupby(inside, key=lambda row: parts_of(row.name).entry)
        ]
        count, last = len(entries), self._fields[-1]
        # The rest of the group lies behind a look-up in one of its entries.
        is_cut = parts_of(last.name).group == name and is_closed(view, last)
        is_awaited = awaits_count(view, group)
        may_add = not (is_cut or is_awaited) and self._may_have(group, count + 1)
        is_full = count == group.max and not group.count
        adds = PathParts(name, count + 1, "").path if may_add else None
        remark = None
        if is_awaited or is_full:
            remark = view.locale.say("page_most_entries" if is_full else "page_awaits_count", count=group.max)
        elif adds and group.question and not group.count:
            remark = view.field_at(adds).own_question(view.locale)
        return SheetGroup(
            name,
            self._title(name),
            entries,
            remark,
            self.errors.get(name),
            adds,
            may_remove=self._may_have(group, len(view.plan.entries.get(name, ())) - 1),
        )

    def _may_have(self, group: RepeatField, count: int) -> bool:
        """Whether a button may bring the group to this many entries."""
        if not group.count:
            return group.required <= count <= group.max
        question = counted_by(self.view, group.name)
        value = question.parse(str(count), self.view.context) if question else None
        return bool(
            question and value is not None and count <= group.max and not self.view.problem(question, value)
        )

    def _title(self, path: Path) -> str:
        group, entry, name = parts_of(path)
        locale, title = self.view.locale, self.view.field_at(path).title(self.view.locale)
        if group is None:
            return title
        whose = locale.say("entry", label=self._title(group), index=entry)
        return locale.say("of_entry", label=title, entry=whose) if name else whose
