"""CSV for a spreadsheet, which will run whatever looks like a formula and convert whatever it can."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import time
from decimal import Decimal

from console.data.export.columns import Cell

_PIECE = 64_000

# Where the list separator is a semicolon, Excel also begins a cell after one, and after a line break.
_BEFORE_A_FORMULA = re.compile(r"(?:^|(?<=[;\r\n]))(?=[\s\"]{0,100}[=+\-@＝＋－＠])")
_PHONE = re.compile(r"\+[0-9]+")
_HARMLESS_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_CONVERTIBLE = re.compile(
    rf"true|false|(?=.*\d)(?:[\d\s.,:/%$€£¥()+\-年月日時分]|(?<=\d)e(?=[\d+-])|[ap]m\b|{_MONTH})++",
    re.IGNORECASE,
)


def as_csv(headings: list[str], rows: Iterable[list[Cell]]) -> Iterator[bytes]:
    yield codecs.BOM_UTF8  # or Excel assumes the computer's own code page
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(_BEFORE_A_FORMULA.sub("'", each) for each in headings)
    for row in rows:
        writer.writerow(map(_written, row))
        if buffer.tell() > _PIECE:
            yield buffer.getvalue().encode()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue().encode()


def _written(cell: Cell) -> str:
    match cell:
        case str():
            return _kept_as_text(cell)
        case None:
            return ""
        case bool():
            return "true" if cell else "false"
        case float():
            return format(Decimal(repr(cell)), "f")
        case time():
            return cell.isoformat("minutes")
    return str(cell)


def _kept_as_text(text: str) -> str:
    """An apostrophe stops a formula. A leading tab keeps 02134, +1202… and 3/4 from being converted."""
    if not _PHONE.fullmatch(text):
        text = _BEFORE_A_FORMULA.sub("'", text)
    return f"\t{text}" if _CONVERTIBLE.fullmatch(text) and not _HARMLESS_NUMBER.fullmatch(text) else text
