"""The cells of a CSV file, however a spreadsheet saved it."""

import codecs
import csv
import io
import re
from contextlib import suppress
from pathlib import Path

from voiceform.errors import VoiceformError

MAX_BYTES = 20_000_000

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]+', re.IGNORECASE)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def readings(path: Path) -> list[list[list[str]]]:
    """The file's rows by each separator that it may be using. Only their content can tell which is right."""
    text = _text(path)
    separators = [each for each in _SEPARATORS if each in text] or [","]
    if declared := _DECLARED.match(text):
        text, separators = text[declared.end() :], [declared[1]]
    found, errors = [], []
    for separator in separators:
        try:
            found.append(_rows(text, separator))
        except csv.Error as error:
            errors.append(error)
    if not found:
        raise VoiceformError(f"{path}: {errors[0]} Mend it, or save the file again from a spreadsheet.")
    return found


def _rows(text: str, separator: str) -> list[list[str]]:
    # A last row of our own shows whether an open quote has swallowed the rest of the file.
    lines = io.StringIO(text.rstrip("\x1a\r\n") + "\nend", newline="")
    rows: list[list[str]] = []
    with suppress(csv.Error):
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            rows.append([cell.strip().lstrip("\ufeff") for cell in row])
        if rows.pop() == ["end"]:
            return rows
    raise csv.Error(f"row {len(rows) + 1} has a quote that is never closed.")


def _text(path: Path) -> str:
    with path.open("rb") as file:
        raw = file.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise VoiceformError(f"{path} is larger than the limit of {MAX_BYTES // 1_000_000} MB. Split it.")
    if raw.startswith(_WORKBOOKS):
        raise VoiceformError(f"{path} is a workbook. In the spreadsheet, save it as CSV.")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    if 0 in raw[:2]:
        return raw.decode("utf-16-le" if raw[0] else "utf-16-be", "replace")
    with suppress(UnicodeDecodeError):
        return raw.decode("utf-8-sig")
    # Digits are the same in Excel's older encodings, so a wrong guess can at worst hide a heading.
    with suppress(UnicodeDecodeError):
        if re.search("電話|携帯|[ぁ-ん]|[０-９]", japanese := raw.decode("cp932")):
            return japanese
    return raw.decode("cp1252", "replace")
