"""The columns that a form's own fields and known values give, and how each reads its cell from a record."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time
from functools import partial

from voiceform.fields import Field, RepeatField, Value
from voiceform.forms import Form, Path, PathParts
from voiceform.language import locale_for
from voiceform.store.records import Record

Cell = bool | int | float | str | date | time | datetime | None
Columns = dict[str, Callable[[Record, Path], Cell]]  # by heading; the path is the entry's, or empty

_READERS: dict[str, Callable[[str], Cell]] = {"date": date.fromisoformat, "time": time.fromisoformat}
_SHAPES = {"date": re.compile(r"\d{4}-\d\d-\d\d"), "time": re.compile(r"\d\d:\d\d")}


def known_columns(form: Form) -> Columns:
    return {f"known.{field.name}": partial(_value, field.name, _kind(field)) for field in form.known}


def field_columns(form: Form, fields: Iterable[Field]) -> Columns:
    """A repeat group's own column counts its entries. A decline has its own, so numbers stay numbers."""
    columns: Columns = {}
    for field in fields:
        name = field.name
        if isinstance(field, RepeatField):
            columns[name] = partial(_count, name)
        elif field.is_reported:
            columns[name] = partial(_value, name, _kind(field))
        if field.allow:
            columns[f"{name}.declined"] = partial(_declined, name)
        if field.is_shuffled:
            columns[f"{name}.order"] = partial(_order, name)
    return columns


def groups_of(form: Form) -> Iterator[RepeatField]:
    return (field for field in form.fields if isinstance(field, RepeatField))


def entry_path(group: str, entry: int) -> Path:
    return PathParts(group, entry, "").path + "."


def _kind(field: Field) -> str | None:
    """None for a calculated value, which has no type but its shape."""
    return field.scale if field.takes_answer else None


def _value(name: str, kind: str | None, record: Record, entry: Path) -> Cell:
    return typed_cell(record.plan.value_at(entry + name), kind)


def typed_cell(value: Value | None, kind: str | None) -> Cell:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    if isinstance(value, str):
        kind = kind or next((each for each, shape in _SHAPES.items() if shape.fullmatch(value)), "")
        with suppress(KeyError, ValueError):
            return _READERS[kind](value)
    return value


def _count(group: str, record: Record, entry: Path) -> Cell:
    return len(record.plan.entries[group]) if group in record.plan.entries else None


def _declined(name: str, record: Record, entry: Path) -> Cell:
    return record.declined.get(entry + name)


def _order(name: str, record: Record, entry: Path) -> Cell:
    if entry + name not in record.plan.paths:
        return None
    menu = record.field_at(entry + name).menu(locale_for(record.language))
    return ", ".join(str(item.value) for item in menu)
