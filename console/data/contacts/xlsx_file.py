"""The cells of an Excel workbook, as the text that each one stands for."""

import io
import re
import warnings
import zipfile
from contextlib import closing
from datetime import date, datetime, time, timedelta
from typing import Any

from console.data.contacts.table import ListFile, Row, Table
from voiceform.errors import VoiceformError

MAX_UNPACKED = 200_000_000
MAX_ROWS = 200_000
MAX_COLUMNS = 200

_PADDED = re.compile(r'0[0\\" ().-]*')  # a format such as 00000 or 000\-0000, which shows leading zeros
_EXACT_DIGITS = 15  # of a number, in a spreadsheet


def is_workbook(file: ListFile) -> bool:
    return zipfile.is_zipfile(io.BytesIO(file.content))


def sheets(file: ListFile) -> dict[str, Table]:
    """The rows of each sheet that is not hidden, by its name."""
    import openpyxl  # slow to load

    try:
        _refuse_oversized(file)
        with (
            warnings.catch_warnings(action="ignore"),  # about styles that it does not read
            closing(openpyxl.load_workbook(io.BytesIO(file.content), read_only=True, data_only=True)) as book,
        ):
            return {
                each.title: _rows(file, each).__iter__
                for each in book.worksheets
                if each.sheet_state == "visible"
            }
    except VoiceformError:
        raise
    except Exception:  # the zip, the XML and the workbook each fail in ways of their own
        raise VoiceformError(
            f"{file.name} cannot be read as a workbook. Save it again as .xlsx or CSV."
        ) from None


def _refuse_oversized(file: ListFile) -> None:
    with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > MAX_UNPACKED:
        limit = f"{MAX_UNPACKED // 1_000_000} MB unpacked"
        raise VoiceformError(f"{file.name} is larger than the limit of {limit}. Split it.")


def _rows(file: ListFile, sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some programs state a size that leaves rows out
    rows: list[Row] = []
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        row = [_text(cell) for cell in cells[:MAX_COLUMNS]]
        if not any(row):  # formatting alone may reach a sheet's last row
            continue
        rows.append((number, row))
        if number > MAX_ROWS:
            raise VoiceformError(f"{file.name} has more rows than the limit of {MAX_ROWS:,}. Split it.")
    return rows


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case datetime():
            return (
                value.date().isoformat()
                if value.time() == time()
                else f"{value.date()} {_clock(value.time())}"
            )
        case date():
            return value.isoformat()
        case time():
            return _clock(value)
        case timedelta() if timedelta() <= value < timedelta(days=1):
            return _clock((datetime.min + value).time())
        case int() | float():
            digits = cell.number_format.count("0") if _PADDED.fullmatch(cell.number_format) else 0
            return f"{value:.{_EXACT_DIGITS}G}".zfill(0 if "." in cell.number_format else digits)
    return str(value).strip()


def _clock(moment: time) -> str:
    """To the nearest minute, since a sum of times may fall a hair short."""
    return f"{datetime.combine(date.min, moment) + timedelta(seconds=30):%H:%M}"
