"""Finds the list in a file: its sheet or its separator, and the row of headings under any title."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from console.data.contacts import csv_file, xlsx_file
from console.data.contacts.cells import folded, looks_like_a_number
from console.data.contacts.number_column import IsNumber, heads_numbers
from console.data.contacts.table import ListFile, Row, Table, UnclearList
from voiceform.errors import VoiceformError

_HEADINGS_WITHIN = 30  # rows
_SAMPLE = 100  # rows


@dataclass(frozen=True)
class Headed:
    table: Table
    heading_row: int  # 0 where there is none
    headings: list[str]
    is_recognised: bool  # by a heading such as "phone", or by having only people in it
    fit: tuple[int, int]  # among the first rows, the phone numbers and what looks like one

    def rows(self) -> Iterator[Row]:
        """Without the headings, which a list that was pasted together repeats."""
        return (row for row in self.table() if row[0] > self.heading_row and row[1] != self.headings)


def find_list(file: ListFile, sheet: str | None, column: str | None, is_number: IsNumber) -> Headed:
    found, errors = [], []
    is_workbook = xlsx_file.is_workbook(file)
    for table in _sheet(file, sheet, column, is_number) if is_workbook else csv_file.tables(file):
        try:
            found.append(_headed(table, column, is_number))
        except csv_file.OpenQuote as error:
            errors.append(error)
    best = max(filter(None, found), key=lambda each: (each.is_recognised, each.fit), default=None)
    if errors and not (best and any(best.fit)):
        raise errors[0]
    if best is None:
        wanted = f'a column headed "{column}"' if column else "a column of phone numbers"
        raise VoiceformError(
            f'{file.name} does not have {wanted}. Head it "phone", or give --column its heading.'
        )
    return best


def _sheet(file: ListFile, wanted: str | None, column: str | None, is_number: IsNumber) -> list[Table]:
    """A second list in a workbook may be of those who must not be contacted, so it is never a guess."""
    sheets = xlsx_file.sheets(file)
    if wanted:
        names = [name for name in sheets if name.casefold() == wanted.casefold()]
    else:
        lists = {
            name: found for name, table in sheets.items() if (found := _headed(table, column, is_number))
        }
        names = [name for name, found in lists.items() if found.is_recognised] or list(lists)
    if len(names) > 1 or (wanted and not names):
        doubt = f'has no sheet "{wanted}", but' if wanted else "has more than one list:"
        raise UnclearList(
            f"{file.name} {doubt} {', '.join(names or sheets)}.", "sheet", names or list(sheets)
        )
    return [sheets[name] for name in names]


def _headed(table: Table, column: str | None, is_number: IsNumber) -> Headed | None:
    """Headings count only above the first number."""
    top = list(islice(table(), _HEADINGS_WITHIN + _SAMPLE))
    above = list(takewhile(lambda row: not any(map(is_number, row[1])), top[:_HEADINGS_WITHIN]))
    told = {cell for _, cells in above for cell in cells if column and folded(cell) == folded(column)}
    is_meant = told.__contains__ if told else heads_numbers
    recognised = [row for row in above if any(map(is_meant, row[1]))]
    if not (recognised or len(above) < len(top[:_HEADINGS_WITHIN])):
        return None
    # The fullest wins, since a title may say "phone" too. A row that says "no phone" comes later.
    number, headings = max(recognised or above, key=lambda row: sum(map(bool, row[1])), default=(0, []))
    meant = [at for at, heading in enumerate(headings) if is_meant(heading)]
    below = [cells for row, cells in top if row > number]
    rows = [[cell for at, cell in enumerate(cells) if at in meant or not meant] for cells in below]
    valid, alike = (sum(any(map(test, row)) for row in rows) for test in (is_number, looks_like_a_number))
    return Headed(table, number, headings, bool(recognised or not above), (valid, alike))
