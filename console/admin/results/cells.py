"""A session's row: in words for the page, or typed for a spreadsheet."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from console.admin import display
from console.admin.results.columns import Column
from console.data.export.columns import Cell, typed_cell
from voiceform.forms import Form, Path, parts_of
from voiceform.runtime.readout import OWNERS_LANGUAGE, Readout
from voiceform.store.records import Record


class CellLine(NamedTuple):
    """A cell, or one entry's line in it."""

    text: str
    is_doubtful: bool = False


class ResultRow:
    def __init__(self, record: Record, form: Form, now: datetime) -> None:
        """`form` gives the time zone."""
        self.record, self._form = record, form
        self._readout = Readout(record, OWNERS_LANGUAGE, now=now)

    def lines(self, column: Column) -> list[CellLine]:
        if column.source.own:
            return [CellLine(text)] if (text := self._own(column)) else []
        lines = [(parts_of(path).entry, said) for path in self._paths(column) if (said := self._said(path))]
        return [said._replace(text=f"{entry}. {said.text}") if entry else said for entry, said in lines]

    def cells(self, columns: Sequence[Column]) -> list[Cell]:
        return [self._cell(column) for column in columns]

    def _cell(self, column: Column) -> Cell:
        record, paths = self.record, column.source.paths
        if column.source.own == "number":  # with spaces, CSV would have to guard it as a formula
            return record.number
        if column.source.own == "started_at":
            return self._form.local(record.started_at).replace(tzinfo=None, second=0, microsecond=0)
        if (
            column.has_range
            and record.form.version in column.source.versions
            and not parts_of(paths[0]).entry
        ):
            value = self._value(paths[0])
            if value is not None and paths[0] not in record.unconfirmed:
                return typed_cell(value, column.source.scale)
        return "\n".join(line.text for line in self.lines(column)) or None

    def _paths(self, column: Column) -> Iterator[Path]:
        if self.record.form.version in column.versions:
            yield from (
                path
                for path in column.source.paths
                if path in self.record.plan.paths or path in self.record.known
            )

    def _value(self, path: Path) -> Any:
        plan = self.record.plan
        return len(plan.entries[path]) if path in plan.entries else plan.value_at(path)

    def _said(self, path: Path) -> CellLine | None:
        record = self.record
        if path in record.plan.entries:
            return CellLine(str(self._value(path)))
        if (value := record.plan.value_at(path)) is not None:
            text, is_doubtful = self._readout.written(path, value), path in record.unconfirmed
            return CellLine(f"{text} (not confirmed)" if is_doubtful else text, is_doubtful)
        if path in record.unresolved:
            words = record.unresolved[path]
            return CellLine(f"Unresolved: “{words}”" if words else "Unresolved", is_doubtful=True)
        return CellLine(display.DECLINES[record.declined[path]]) if path in record.declined else None

    def _own(self, column: Column) -> str:
        record, zone = self.record, self._form.timezone
        match column.source.own:
            case "reference":
                return display.reference(record.reference)
            case "outcome":
                return display.outcome(record.outcome) if record.outcome else display.status(record)
            case "started_at":
                began = record.started_at
                return f"{display.day(began, zone)}, {display.clock(began, zone, '%H:%M')}"
        return display.phone_number(number) if (number := record.number) else ""
