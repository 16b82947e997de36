"""A form's submissions as JSON lines, CSV or XLSX, in pieces, so that memory stays flat."""

import json
from collections.abc import Iterator
from datetime import datetime

from console.data.export.as_csv import as_csv
from console.data.export.as_xlsx import as_xlsx
from console.data.export.table import Table
from voiceform.forms import Form
from voiceform.store import submissions
from voiceform.store.database import Database, Db
from voiceform.store.records import Record

__all__ = ["MEDIA_TYPES", "export", "last_used"]

MEDIA_TYPES = {
    "jsonl": "application/x-ndjson",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

# JSON allows these in a string, but they end a line for some readers, or drive a terminal.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}


def export(
    database: Database,
    form_id: str,
    format: str,
    *,
    partial: bool = False,
    since: datetime | None = None,
    trials: bool = False,
    current: Form | None = None,
    now: datetime | None = None,
) -> Iterator[bytes]:
    """`format` is a key of MEDIA_TYPES. The `current` form, if there is one, puts the columns in order."""
    records = submissions.stream(database, submissions.Selection(form_id, partial, since, trials), now)
    if format == "jsonl":
        return (_line(record) for record in records)
    with database.read() as db:
        versions = submissions.versions(db, form_id, trials=trials)
    table = Table([current, *versions] if current else versions)
    return {"csv": as_csv, "xlsx": as_xlsx}[format](table.headings, table.rows(records))


def last_used(db: Db, form_id: str) -> Form | None:
    """What stands in for a form's file. A trial may have been of a draft, so real sessions come first."""
    real = submissions.versions(db, form_id)
    return real[0] if real else submissions.newest_version(db, form_id)


def _line(record: Record) -> bytes:
    return json.dumps(record.as_json(), ensure_ascii=False).translate(_ESCAPES).encode() + b"\n"
