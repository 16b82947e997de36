"""A form's submissions as JSON lines, CSV or XLSX, in pieces, so that memory stays flat."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from console.data.export.as_csv import as_csv
from console.data.export.as_xlsx import as_xlsx
from console.data.export.table import Table
from console.terminal import counted
from voiceform.errors import VoiceformError
from voiceform.forms import Form, FormError, find_form, load_form
from voiceform.forms.folder import OWN_FOLDER, form_files
from voiceform.owner_files import did_you_mean
from voiceform.store import submissions
from voiceform.store.database import Db
from voiceform.store.records import Record
from voiceform.store.sqlite import Database
from voiceform.store.submissions import Selection

MEDIA_TYPES = {
    "jsonl": "application/x-ndjson",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

# JSON allows these in a string, but they end a line for some readers, or drive a terminal.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}


def export(
    database: Database,
    selection: Selection,
    format: str,
    current: Form | None = None,
    now: datetime | None = None,
) -> Iterator[bytes]:
    """`format` is a key of MEDIA_TYPES. The `current` form, if there is one, puts the columns in order."""
    records = submissions.stream(database, selection, now)
    if format == "jsonl":
        return (_line(record) for record in records)
    with database.read() as db:
        versions = submissions.versions(db, selection.form_id, trials=selection.trials)
    table = Table([current, *versions] if current else versions)
    return {"csv": as_csv, "xlsx": as_xlsx}[format](table.headings, table.rows(records))


def last_used(db: Db, form_id: str) -> Form | None:
    """What stands in for a form's file. A trial may have been of a draft, so real sessions come first."""
    real = submissions.versions(db, form_id)
    return real[0] if real else submissions.newest_version(db, form_id)


def _line(record: Record) -> bytes:
    return json.dumps(record.as_json(), ensure_ascii=False).translate(_ESCAPES).encode() + b"\n"


def form_to_export(db: Db, given: str, folder: Path | None) -> Form:
    """The owner's served file or, if that is broken or gone, the form as it was last used."""
    stored = submissions.form_ids(db)
    form_id = given if given in stored else Path(given).stem
    if form_id in stored:
        if served := form_files(folder or OWN_FOLDER).get(form_id):
            with suppress(FormError):
                return load_form(served)
        if used := last_used(db, form_id):
            return used
    try:
        return load_form(find_form(given, folder))
    except VoiceformError:
        if fix := did_you_mean(given, set(stored) - {given}):
            raise VoiceformError(f'No session has used a form "{given}". {fix}') from None
        raise


def parse_since(text: str, zone: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
        moment = moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone))
        return moment.astimezone(UTC)
    except (ValueError, OverflowError):
        fix = "Write it like 2027-03-05 or 2027-03-05T18:30."
        raise VoiceformError(f'--since "{text}" is not a date. {fix}') from None


def why_empty(db: Db, selection: Selection) -> str | None:
    if submissions.count(db, selection):
        return None
    hints = [f"{selection.form_id} has no submissions{' since then' if selection.since else ''}."]
    if unfinished := submissions.count(db, replace(selection, partial=True)):
        hints.append(f"--partial adds {counted(unfinished, 'unfinished session')}.")
    if trials := submissions.count(db, replace(selection, trials=True)):
        hints.append(f"--trials adds {counted(trials, 'trial')} from the simulator.")
    elif not unfinished and (trials := submissions.count(db, replace(selection, trials=True, partial=True))):
        hints.append(f"--trials --partial adds {counted(trials, 'unfinished trial')} from the simulator.")
    return " ".join(hints)
