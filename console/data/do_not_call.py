"""Reads a do-not-call list. Every number in a row counts, whatever its column or a consent column says."""

from pathlib import Path

from console.data.contacts import ListFile
from console.data.contacts.cells import is_blank, is_date, phone_number
from console.data.contacts.columns import columns_of
from console.data.contacts.countries import country_columns, country_in
from console.data.contacts.headings import find_list


def read_numbers(file: Path, country: str | None, sheet: str | None) -> tuple[set[str], list[int]]:
    """With the rows that hold none. `country` is for a number whose row gives no other."""
    table = find_list(ListFile.at(file), sheet, None, lambda cell: bool(phone_number(cell, country)))
    countries = country_columns(columns_of(table.headings, table.rows(), set(), lambda cell: False))
    numbers, unread = set[str](), []
    for row, cells in table.rows():
        stated = [country_in(cell) for each in countries if not is_blank(cell := each.of(cells))]
        found = {
            phone_number(cell, each) for cell in cells if not is_date(cell) for each in stated or [country]
        }
        numbers.update(filter(None, found))
        if not any(found):
            unread.append(row)
    return numbers, unread
