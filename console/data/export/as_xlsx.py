"""An Excel workbook with typed cells."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from console.data.export.columns import Cell
from console.files import temporary_folder, write_errors_explained
from voiceform.errors import VoiceformError

MAX_ROWS = 1_048_575  # Excel's, less the headings

_PIECE = 64_000
_LONGEST_NAME = 31  # of a sheet
_FIRST_DAY = date(1900, 3, 1)  # Excel has no earlier dates, or has them wrong
_EXACT_BELOW = 10**15
_WIDEST = 50  # characters; longer text wraps
_FITTED_ROWS = 200
_LINE_HEIGHT, _MOST_LINES = 15, 27  # points; Excel's rows are at most 409 high
_FORMATS: dict[type, dict[str, object]] = {
    datetime: {"num_format": "yyyy-mm-dd hh:mm:ss"},
    date: {"num_format": "yyyy-mm-dd"},
    time: {"num_format": "hh:mm"},
    bool: {"num_format": '"TRUE";"TRUE";"FALSE"'},  # or LibreOffice may show 1 and 0
    float: {"align": "right", "indent": 1},
    str: {"text_wrap": True},  # or only the last of several lines shows
}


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
    formats = {
        kind: book.add_format({"align": "left", "valign": "top"} | own) for kind, own in _FORMATS.items()
    }
    added, counts = [_add_sheet(book, *each) for each in sheets], [0] * len(sheets)
    widths = [[_width(each) for each in headings] for _, headings in sheets]
    for index, row in rows:
        counts[index] += 1
        if counts[index] > MAX_ROWS:
            raise VoiceformError(f"Excel holds at most {MAX_ROWS:,} rows. Use --since, or --format csv.")
        # LibreOffice does not fit a row to its text. Each height is kept in memory, so not all get one.
        if counts[index] <= _FITTED_ROWS and (lines := max(map(_lines, row), default=1)) > 1:
            added[index].set_row(counts[index], min(lines, _MOST_LINES) * _LINE_HEIGHT)
        for column, cell in enumerate(row):
            if cell is not None and cell != "":
                _write(added[index], counts[index], column, cell, formats)
                widths[index][column] = max(widths[index][column], _width(str(cell)))
    for sheet, count, own in zip(added, counts, widths, strict=True):
        sheet.autofilter(0, 0, count, len(own) - 1)
        for column, width in enumerate(own):
            sheet.set_column(column, column, min(width, _WIDEST) + 4)  # with room for the filter's button
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None  # the OSError


def _add_sheet(book: Any, name: str, headings: list[str]) -> Any:
    taken = {"history", *(each.get_name().lower() for each in book.worksheets())}  # Excel keeps the first
    name = name[:_LONGEST_NAME]
    sheet = book.add_worksheet(f"{name[: _LONGEST_NAME - 4]} {len(taken)}" if name.lower() in taken else name)
    sheet.freeze_panes(1, 0)
    bold = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
    for column, heading in enumerate(headings):
        _write(sheet, 0, column, heading, {str: bold})
    return sheet


def _width(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def _lines(cell: Cell) -> int:
    return sum(-(-_width(line) // _WIDEST) or 1 for line in cell.split("\n")) if isinstance(cell, str) else 1


def _write(sheet: Any, row: int, column: int, cell: Cell, formats: dict[type, Any]) -> None:
    if isinstance(cell, bool):
        sheet.write_boolean(row, column, cell, formats[bool])
    elif isinstance(cell, int | float) and abs(cell) < _EXACT_BELOW:
        sheet.write_number(row, column, cell, formats[float])
    elif isinstance(cell, datetime | time) or (isinstance(cell, date) and cell >= _FIRST_DAY):
        sheet.write_datetime(row, column, cell, formats[type(cell)])
    elif (text := str(cell)).startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and write it unescaped.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], formats[str])
    else:
        sheet.write_string(row, column, text, formats[str])
