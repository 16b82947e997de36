"""A form's submissions as JSON lines, CSV or XLSX, in pieces, so that memory stays flat."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from console.authoring.form_finder import FormFinder
from console.data.export.as_csv import as_csv
from console.data.export.as_xlsx import as_xlsx
from console.data.export.table import GroupTable, SessionTable, group_names
from console.terminal import counted
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.forms.problems import some_of
from voiceform.owner_files import did_you_mean
from voiceform.store import corrections, submissions
from voiceform.store.database import Database, Db
from voiceform.store.records import Record
from voiceform.store.submissions import Selection

MEDIA_TYPES = {
    "jsonl": "application/x-ndjson",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

# JSON allows these in a string, but they end a line for some readers, or drive a terminal.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}


class NoSuchGroup(VoiceformError):
    pass


def export(
    database: Database,
    selection: Selection,
    format: str,
    current: Form | None = None,
    now: datetime | None = None,
    group: str | None = None,
) -> Iterator[bytes]:
    """`format` is a key of MEDIA_TYPES. The `current` form, if there is one, puts the columns in order.

    With a repeat `group`, the rows are its entries.
    """
    records = submissions.stream(database, selection, now)
    if format == "jsonl":
        if group:
            raise VoiceformError(
                "One group's rows are for CSV and Excel. JSON lines hold every entry already."
            )
        return (json_line(record.as_json()) for record in records)
    with database.read() as db:
        versions = submissions.versions(db, selection.form_id, trials=selection.trials)
        corrected = corrections.exist(db, selection.form_id)
    versions = [current, *versions] if current else versions
    groups = group_names(versions)
    tables: list[tuple[str, SessionTable | GroupTable]]
    if group and group not in groups:
        raise NoSuchGroup(f'There is no repeat group "{group}". The form has {some_of(groups) or "none"}.')
    if group:
        tables = [(group, GroupTable(versions, group))]
    elif format == "xlsx":
        tables = [
            ("Submissions", SessionTable(versions, corrected=corrected)),
            *((name, GroupTable(versions, name)) for name in groups),
        ]
    else:
        entries = _most_entries(submissions.stream(database, selection, now), groups)
        tables = [("", SessionTable(versions, entries, corrected=corrected))]
    rows = (
        (at, row) for record in records for at, (_, table) in enumerate(tables) for row in table.rows(record)
    )
    if format == "xlsx":
        return as_xlsx([(name, table.headings) for name, table in tables], rows)
    return as_csv(tables[0][1].headings, (row for _, row in rows))


def _most_entries(records: Iterable[Record], groups: list[str]) -> dict[str, int]:
    """A first pass over the sessions, since the headings come before the rows."""
    most = dict.fromkeys(groups, 1)
    for record in records if groups else ():
        for group in most.keys() & record.plan.entries:
            most[group] = max(most[group], len(record.plan.entries[group]))
    return most


def last_used(db: Db, form_id: str) -> Form | None:
    """What stands in for a form's file. A trial may have been of a draft, so real sessions come first."""
    real = submissions.versions(db, form_id)
    return real[0] if real else submissions.newest_version(db, form_id)


def json_line(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).translate(_ESCAPES).encode() + b"\n"


def form_to_export(db: Db, given: str, finder: FormFinder) -> Form:
    """The owner's served form or, if that is broken or gone, the form as it was last used."""
    stored = submissions.form_ids(db)
    form_id = given if given in stored else Path(given).stem
    if form_id in stored and (form := finder.own(form_id) or last_used(db, form_id)):
        return form
    try:
        return finder.form(given)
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
