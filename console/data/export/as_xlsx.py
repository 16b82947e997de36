"""An Excel workbook with typed cells."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from typing import Any

from console.data.export.columns import Cell
from console.files import temporary_folder, write_errors_explained
from voiceform.errors import VoiceformError

MAX_ROWS = 1_048_575  # Excel's, less the headings

_PIECE = 64_000
_LONGEST_NAME = 31  # of a sheet
_FIRST_DAY = date(1900, 3, 1)  # Excel has no earlier dates, or has them wrong
_EXACT_BELOW = 10**15
_FORMATS = {datetime: "yyyy-mm-dd hh:mm:ss", date: "yyyy-mm-dd", time: "hh:mm"}


Sheets = Sequence[tuple[str, list[str]]]  # each one's name and headings
Rows = Iterable[tuple[int, list[Cell]]]  # each with the index of its sheet


def as_xlsx(sheets: Sheets, rows: Rows) -> Iterator[bytes]:
    """A workbook is a zip file, so it is built on disk, and then read out."""
    with temporary_folder() as folder:
        path = folder / "export.xlsx"
        with write_errors_explained(f"the workbook in {folder.parent} (TMPDIR)"):
            _build(path, sheets, rows)
        with path.open("rb") as file:
            yield from iter(partial(file.read, _PIECE), b"")


def _build(path: Path, sheets: Sheets, rows: Rows) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    book = Workbook(path, {"constant_memory": True, "tmpdir": path.parent})
    formats = {kind: book.add_format({"num_format": code}) for kind, code in _FORMATS.items()}
    added, counts = [_add_sheet(book, *each) for each in sheets], [0] * len(sheets)
    for index, row in rows:
        counts[index] += 1
        if counts[index] > MAX_ROWS:
            raise VoiceformError(f"Excel holds at most {MAX_ROWS:,} rows. Use --since, or --format csv.")
        for column, cell in enumerate(row):
            if cell is not None and cell != "":
                _write(added[index], counts[index], column, cell, formats)
    for sheet, count, (_, headings) in zip(added, counts, sheets, strict=True):
        sheet.autofilter(0, 0, count, len(headings) - 1)
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None  # the OSError


def _add_sheet(book: Any, name: str, headings: list[str]) -> Any:
    taken = {"history", *(each.get_name().lower() for each in book.worksheets())}  # Excel keeps the first
    name = name[:_LONGEST_NAME]
    sheet = book.add_worksheet(f"{name[: _LONGEST_NAME - 4]} {len(taken)}" if name.lower() in taken else name)
    sheet.set_column(0, len(headings) - 1, 19)
    sheet.freeze_panes(1, 0)
    bold = book.add_format({"bold": True})
    for column, heading in enumerate(headings):
        sheet.write_string(0, column, heading, bold)
    return sheet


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
