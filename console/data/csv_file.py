"""The cells of a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from contextlib import suppress
from pathlib import Path

from charset_normalizer import from_bytes

from voiceform.errors import VoiceformError

MAX_BYTES = 20_000_000

# Digits are the same in all of Excel's older encodings, so Latin-1 serves for those that are not listed.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "cp1252", "latin_1"]
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]+', re.IGNORECASE)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def readings(path: Path) -> list[list[list[str]]]:
    """Each way in which the file can be read as rows, likeliest first. Their content tells which is right."""
    with path.open("rb") as file:
        raw = file.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise VoiceformError(f"{path} is larger than the limit of {MAX_BYTES // 1_000_000} MB. Split it.")
    if raw.startswith(_WORKBOOKS):
        raise VoiceformError(f"{path} is an old or damaged workbook. Save it as .xlsx, or save it as CSV.")
    found, errors = [], []
    # A list is not prose, so no text is rejected for looking too disorderly.
    matches = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    # Bytes are seldom valid UTF-8 by chance, while a few names in it often pass for Japanese.
    for text in map(str, sorted(matches, key=lambda each: "utf_8" not in each.could_be_from_charset)):
        separators = [each for each in _SEPARATORS if each in text] or [","]
        if declared := _DECLARED.match(text):
            text, separators = text[declared.end() :], [declared[1]]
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
