"""A form's sessions as a file: all that `voiceform export` gives, or just what a table shows."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import chain
from urllib.parse import quote

from flask import Blueprint, Response, abort, request

from console.admin.results.request import BadRequest
from console.admin.results.table import ResultsTable, given_in_url
from console.data import photo_zip
from console.data.export import MEDIA_TYPES, NoSuchGroup, export, parse_since
from console.data.export.as_csv import as_csv
from console.data.export.as_xlsx import as_xlsx
from voiceform.errors import VoiceformError
from voiceform.runtime.runtime import Runtime
from voiceform.store.submissions import Selection

_OPTIONS = ("form", "format", "partial", "since", "group", "photos", "columns")  # any other is a table's


def add_downloads(console: Blueprint, runtime: Runtime) -> None:
    console.get("/download", endpoint="download")(partial(_download, runtime))


def _download(runtime: Runtime) -> Response:
    given, now = request.args, runtime.clock()
    if (format := given["format"]) not in MEDIA_TYPES:
        abort(404, "There is no such format.")
    table = ResultsTable(runtime, given["form"], given_in_url(*_OPTIONS))
    form, group = table.form, given.get("group") if format != "jsonl" else None
    try:
        selection = (
            table.selection()
            if table.given
            else Selection(form.id, "partial" in given, _since(form.timezone))
        )
        if table.given and not (format == "jsonl" or group or given.get("columns") == "all"):
            pieces = _as_shown(table, selection, format)
        else:
            pieces = export(runtime.database, selection, format, form, now, group)
    except BadRequest as error:
        abort(400, str(error))
    except NoSuchGroup as error:
        abort(404, str(error))
    media_type = MEDIA_TYPES[format]
    if "photos" in given:
        pieces = photo_zip.with_photos(runtime.database, selection, format, pieces, now)
        format, media_type = "zip", photo_zip.MEDIA_TYPE
    name = f"{form.id}{f'-{group}' if group else ''}-{form.local(now):%Y-%m-%d}.{format}"
    return attachment(name, media_type, pieces)


def attachment(name: str, media_type: str, pieces: Iterator[bytes]) -> Response:
    disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    first = next(pieces, b"")  # a workbook is built now, while a failure can still be a page
    return Response(chain([first], pieces), content_type=media_type, headers=disposition)


def _as_shown(table: ResultsTable, selection: Selection, format: str) -> Iterator[bytes]:
    with_ids = "photos" in request.args  # each photo's folder is named by one
    headings = [each.label for each in table.columns] + ["id"] * with_ids
    rows = ([*row.cells(table.columns), *[row.record.id] * with_ids] for row in table.rows(selection))
    if format == "csv":
        return as_csv(headings, rows)
    return as_xlsx([("Results", headings)], ((0, row) for row in rows))


def _since(zone: str) -> datetime | None:
    try:
        return parse_since(text, zone) if (text := request.args.get("since")) else None
    except VoiceformError:
        abort(400, "Give the first day like 2027-03-05.")
