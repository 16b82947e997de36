"""An Excel workbook with typed cells."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from typing import Any

from console.data.export.table import Cell
from console.files import temporary_folder, write_errors_explained
from voiceform.errors import VoiceformError

MAX_ROWS = 1_048_575  # Excel's, less the headings

_PIECE = 64_000
_FIRST_DAY = date(1900, 3, 1)  # Excel has no earlier dates, or has them wrong
_EXACT_BELOW = 10**15
_FORMATS = {datetime: "yyyy-mm-dd hh:mm:ss", date: "yyyy-mm-dd", time: "hh:mm"}


def as_xlsx(headings: list[str], rows: Iterable[list[Cell]]) -> Iterator[bytes]:
    """A workbook is a zip file, so it is built on disk, and then read out."""
    with temporary_folder() as folder:
        path = folder / "export.xlsx"
        with write_errors_explained(f"the workbook in {folder.parent} (TMPDIR)"):
            _build(path, headings, rows)
        with path.open("rb") as file:
            yield from iter(partial(file.read, _PIECE), b"")


def _build(path: Path, headings: list[str], rows: Iterable[list[Cell]]) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    book = Workbook(path, {"constant_memory": True, "tmpdir": path.parent})
    sheet = book.add_worksheet("Submissions")
    formats = {kind: book.add_format({"num_format": code}) for kind, code in _FORMATS.items()}
    bold = book.add_format({"bold": True})
    sheet.set_column(0, len(headings) - 1, 19)
    sheet.freeze_panes(1, 0)
    for column, heading in enumerate(headings):
        sheet.write_string(0, column, heading, bold)
    number = 0
    for number, row in enumerate(rows, start=1):
        if number > MAX_ROWS:
            raise VoiceformError(f"Excel holds at most {MAX_ROWS:,} rows. Use --since, or --format csv.")
        for column, cell in enumerate(row):
            if cell is not None and cell != "":
                _write(sheet, number, column, cell, formats)
    sheet.autofilter(0, 0, number, len(headings) - 1)
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None  # the OSError


def _write(sheet: Any, row: int, column: int, cell: Cell, formats: dict[type, Any]) -> None:
    if isinstance(cell, bool):
        sheet.write_boolean(row, column, cell)
    elif isinstance(cell, int | float) and abs(cell) < _EXACT_BELOW:
        sheet.write_number(row, column, cell)
    elif isinstance(cell, datetime | time) or (isinstance(cell, date) and cell >= _FIRST_DAY):
        sheet.write_datetime(row, column, cell, formats[type(cell)])
    elif (text := str(cell)).startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and write it unescaped.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, column, text)
