"""Records as rows of typed cells, with a column for every field of every version of the form."""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.store.records import Record

Cell = bool | int | float | str | date | time | datetime | None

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
}
_BY_INPUT_KIND: dict[str, Callable[[str], Cell]] = {"date": date.fromisoformat, "time": time.fromisoformat}


class Table:
    def __init__(self, versions: list[Form]) -> None:
        """The first version sets the order of the columns, and the time zone."""
        self._zone = ZoneInfo(versions[0].timezone) if versions else UTC
        self._kinds = {form.version: _input_kinds(form) for form in versions}
        self._names = list(dict.fromkeys(name for kinds in self._kinds.values() for name in kinds))
        ours = _BEFORE | _AFTER
        fields = [f"answers.{name}" if name.casefold() in ours else name for name in self._names]
        taken = {name.casefold() for name in self._names}
        last = [f"session.{name}" if name in taken else name for name in _LAST]
        self.headings = [*_BEFORE, *fields, *_AFTER, *last]

    def rows(self, records: Iterable[Record]) -> Iterator[list[Cell]]:
        for record in records:
            kinds = self._kinds.get(record.form.version)
            if kinds is None:
                continue  # it began after the headings were written, so it belongs to the next export
            typed = {name: _typed(value, kinds[name]) for name, value in record.values.items()}
            yield [
                *(self._local(cell(record)) for cell in _BEFORE.values()),
                *map(typed.get, self._names),
                *(cell(record) for cell in (_AFTER | _LAST).values()),
            ]

    def _local(self, cell: Cell) -> Cell:
        """Spreadsheets know no time zones."""
        if isinstance(cell, datetime):
            return cell.astimezone(self._zone).replace(tzinfo=None, microsecond=0)
        return cell


def _input_kinds(form: Form) -> dict[str, str]:
    context = form.context("en-US", datetime.now(UTC))
    return {field.name: field.html_input(context).kind for field in form.fields if field.takes_answer}


def _typed(value: Value, kind: str) -> Cell:
    if isinstance(value, list):
        return ", ".join(value)
    return _BY_INPUT_KIND[kind](str(value)) if kind in _BY_INPUT_KIND else value


def _lines(pairs: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"{field}: {text}" for field, text in pairs)
