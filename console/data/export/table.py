"""Records as rows of typed cells, with a column for every field of every version of the form."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from console.data.export.columns import Cell, Columns, entry_path, field_columns, groups_of, known_columns
from voiceform.fields import Note
from voiceform.forms import Form, Path
from voiceform.store.records import Correction, Record

# Our own columns, either side of the answers.
_BEFORE: dict[str, Callable[[Record], Cell]] = {
    "id": lambda record: record.id,
    "status": lambda record: record.status,
    "reference": lambda record: record.reference,
    "started_at": lambda record: record.started_at,
    "completed_at": lambda record: record.completed_at,
}
_AFTER: dict[str, Callable[[Record], Cell]] = {
    "urgent": lambda record: record.urgent,
    "unconfirmed": lambda record: ", ".join(record.unconfirmed),
    "unresolved": lambda record: _lines(record.unresolved.items()),
    "audit_summary": lambda record: record.report.summary if record.report else None,
    "audit_problems": lambda record: _lines(
        (each.field, each.problem) for each in (record.report.problems if record.report else ())
    ),
    "fallback": lambda record: record.fallback.cause if record.fallback else None,
    "channel": lambda record: record.channel,
    "language": lambda record: record.language,
    "from_number": lambda record: record.number,
    "form_version": lambda record: record.form.version,
    "trial": lambda record: record.trial,
}
# These give way to a field of the same name, whose heading an owner's script may rely on.
_LAST: dict[str, Callable[[Record], Cell]] = {
    "outcome": lambda record: record.outcome,
    "remarks": lambda record: "\n".join(remark.text for remark in record.remarks),
    "alerts": lambda record: ", ".join(record.alerts),
    "delivery": lambda record: record.delivery,
    "corrections": lambda record: _lines((each.field, _before(record, each)) for each in record.corrections),
}
_JOINS = ("id", "reference", "entry")  # the first columns of a repeat group's table


class SessionTable:
    """A row for each session."""

    def __init__(
        self, versions: list[Form], entries: Mapping[str, int] | None = None, *, corrected: bool = False
    ) -> None:
        """The first version sets the order of the columns, and the time zone.

        With `entries`, so many of each repeat group's follow at the right. Only where some session has been
        `corrected` is there a column for that.
        """
        self._zone = ZoneInfo(versions[0].timezone) if versions else UTC
        self._known = _ByVersion({form.version: known_columns(form) for form in versions})
        self._fields = _ByVersion({form.version: field_columns(form, form.fields) for form in versions})
        self._last = [
            name for name in _LAST if (corrected if name == "corrections" else _is_used(name, versions))
        ]
        self._entries = entries or {}
        self._beside = [
            (entry_path(group, entry), columns)
            for group, most in self._entries.items()
            for columns in [_of_group(versions, group)]
            for entry in range(1, most + 1)
        ]
        taken = {name.casefold() for name in self._fields.names}
        self.headings = [
            *_BEFORE,
            *self._known.names,
            *_apart_from([*_BEFORE, *_AFTER], self._fields.names),
            *_AFTER,
            *(f"session.{name}" if name in taken else name for name in self._last),
            *(entry + name for entry, columns in self._beside for name in columns.names),
        ]

    def rows(self, record: Record) -> Iterator[list[Cell]]:
        has_grown = any(
            len(record.plan.entries.get(group, ())) > most for group, most in self._entries.items()
        )
        if has_grown or not self._fields.has(record):
            return  # it came after the headings were written, so it belongs to the next export
        yield [
            *(self._local(cell(record)) for cell in _BEFORE.values()),
            *self._known.cells(record),
            *self._fields.cells(record),
            *(cell(record) for cell in _AFTER.values()),
            *(_LAST[name](record) for name in self._last),
            *(cell for entry, columns in self._beside for cell in columns.cells(record, entry)),
        ]

    def _local(self, cell: Cell) -> Cell:
        """Spreadsheets know no time zones."""
        if isinstance(cell, datetime):
            return cell.astimezone(self._zone).replace(tzinfo=None, microsecond=0)
        return cell


class GroupTable:
    """A row for each entry of one repeat group."""

    def __init__(self, versions: list[Form], group: str) -> None:
        self._group, self._columns = group, _of_group(versions, group)
        self.headings = [*_JOINS, *_apart_from(_JOINS, self._columns.names)]

    def rows(self, record: Record) -> Iterator[list[Cell]]:
        entries = record.plan.entries.get(self._group, ()) if self._columns.has(record) else ()
        for entry in range(1, len(entries) + 1):
            yield [
                record.id,
                record.reference,
                entry,
                *self._columns.cells(record, entry_path(self._group, entry)),
            ]


def group_names(versions: Iterable[Form]) -> list[str]:
    return list(dict.fromkeys(group.name for form in versions for group in groups_of(form)))


class _ByVersion:
    """The columns of all versions together. A record fills those that its own version has."""

    def __init__(self, columns: dict[str, Columns]) -> None:
        self._columns = columns
        self.names = list(dict.fromkeys(name for own in columns.values() for name in own))

    def has(self, record: Record) -> bool:
        return record.form.version in self._columns

    def cells(self, record: Record, entry: Path = "") -> list[Cell]:
        own = self._columns.get(record.form.version, {})
        return [own[name](record, entry) if name in own else None for name in self.names]


def _of_group(versions: list[Form], name: str) -> _ByVersion:
    found = ((form, group) for form in versions for group in groups_of(form) if group.name == name)
    return _ByVersion({form.version: field_columns(form, group.fields) for form, group in found})


def _is_used(column: str, versions: list[Form]) -> bool:
    if column == "alerts":
        return any(isinstance(field, Note) and field.alert for form in versions for field in form.every_field)
    return column != "delivery" or any(form.submit_to for form in versions)


def _apart_from(ours: Iterable[str], names: list[str]) -> list[str]:
    taken = set(ours)
    return [f"answers.{name}" if name.casefold() in taken else name for name in names]


def _before(record: Record, correction: Correction) -> str:
    was = (
        correction.stood
        if correction.was is None
        else record.field_at(correction.field).unparse(correction.was)
    )
    said = f' ("{correction.words}")' if correction.words else ""
    return f"was {was}{said} until {record.form.local(correction.at):%Y-%m-%d %H:%M}"


def _lines(pairs: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"{field}: {text}" for field, text in pairs)
