"""The cells of a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from charset_normalizer import from_bytes

from console.data.contacts.table import ListFile, Row, Table
from voiceform.errors import VoiceformError

# Digits are the same in all of Excel's older encodings, so Latin-1 serves for those that are not listed.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "cp1252", "latin_1"]
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]+', re.IGNORECASE)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class OpenQuote(VoiceformError):
    pass


def tables(file: ListFile) -> Iterator[Table]:
    """Each way in which the file can be read as rows, likeliest first. Their content tells which is right."""
    if file.content.startswith(_WORKBOOKS):
        raise VoiceformError(
            f"{file.name} is an old or damaged workbook. Save it as .xlsx, or save it as CSV."
        )
    # A list is not prose, so no text is rejected for looking too disorderly.
    matches = from_bytes(file.content, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    # Bytes are seldom valid UTF-8 by chance, while a few names in it often pass for Japanese.
    for text in map(str, sorted(matches, key=lambda each: "utf_8" not in each.could_be_from_charset)):
        separators = [each for each in _SEPARATORS if each in text] or [","]
        if declared := _DECLARED.match(text):
            text, separators = text[declared.end() :], [declared[1]]
        # A last row of our own shows whether an open quote has swallowed the rest of the file.
        text = text.rstrip("\x1a\r\n") + "\nend"
        for separator in separators:
            yield partial(_rows, file.name, text, separator)


def _rows(name: str, text: str, separator: str) -> Iterator[Row]:
    lines, number = io.StringIO(text, newline=""), 0
    blank = re.compile(r'(?:[\s{0}]++|""(?=[\r\n{0}]))*+'.format(re.escape(separator)))
    with suppress(csv.Error):
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if lines.tell() == len(text):
                if row == ["end"]:
                    return
                break
            number += 1
            if any(cells := [cell.strip().lstrip("\ufeff") for cell in row]):
                yield number, cells
            elif run := blank.match(text, lines.tell()):
                # A spreadsheet may save millions of blank rows, so they are passed in one step.
                passed = run[0][: max(run[0].rfind("\n"), run[0].rfind("\r")) + 1]
                number += passed.count("\n") + passed.count("\r") - passed.count("\r\n")
                lines.seek(run.start() + len(passed))
    raise OpenQuote(
        f"{name}: row {number + 1} has a quote that is never closed. "
        "Mend it, or save the file again from a spreadsheet."
    )
