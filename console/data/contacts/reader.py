"""Who a list names: each row's phone number, language and known values, or why the row is left out."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from console.data.contacts import xlsx_file
from console.data.contacts.cells import is_blank, is_rounded, phone_number
from console.data.contacts.countries import country_in
from console.data.contacts.headings import find_list
from console.data.contacts.known_columns import KnownColumns
from console.data.contacts.languages import LanguageNames, is_unstated
from console.data.contacts.layout import Layout, NamedColumns
from console.data.contacts.people import People
from console.data.contacts.table import ListFile
from console.data.contacts.zones import zone_in
from voiceform.errors import VoiceformError
from voiceform.fields import PhoneField
from voiceform.forms import Form
from voiceform.forms.written_dates import Order
from voiceform.runtime.campaigns.intake import Listed


class BadRow(Exception):
    pass


def read_people(
    file: Path | ListFile,
    form: Form,
    country: str,
    column: str | None = None,
    *,
    sheet: str | None = None,
    dates: Order | None = None,
    consent: Sequence[str] = (),
    ignored: Sequence[str] = (),
    now: datetime | None = None,
) -> People:
    """`country` is for a number whose row gives none. `column`, `consent` and `ignored` name columns."""
    file = ListFile.at(file) if isinstance(file, Path) else file
    told = NamedColumns(column, consent, ignored)
    people = _ListReader(file, form, country, sheet, told, dates, now or datetime.now(UTC)).people()
    if not (people.usable or people.unusable or people.declined):
        raise VoiceformError(f"{file.name} has nobody under its headings. Check that it is the right file.")
    return people


class _ListReader:
    def __init__(
        self,
        file: ListFile,
        form: Form,
        country: str,
        sheet: str | None,
        told: NamedColumns,
        dates: Order | None,
        now: datetime,
    ) -> None:
        self._form, self._country = form, country
        self._phone = PhoneField(name="phone", country=country)
        self._context = form.context(form.languages[0], now, aloud=False)
        self._languages = LanguageNames(form)
        self._has_secrets = any(form.is_secret(each.name) for each in form.known)
        self._table = find_list(file, sheet, told.number, self._is_number)
        self._layout = layout = Layout(file.name, self._table, form, told, self._is_number)
        layout.ask_about_calling_codes(country)
        is_workbook = xlsx_file.is_workbook(file)
        cells = {name: column.cells for name, column in layout.known.items()}
        self._known = KnownColumns(form, cells, country, dates, now, is_workbook=is_workbook)
        # In a CSV file, a comma without quotes moves the cells after it under the wrong headings.
        needs_columns = layout.known or layout.consent or layout.countries
        self._most_cells = len(self._table.headings) if needs_columns and not is_workbook else None

    def people(self) -> People:
        people = People(columns=self._layout.uses())
        first_rows, refusals = dict[tuple[str, str], int](), dict[str, int]()
        for row, cells in self._table.rows():
            try:
                if refusal := self._refusal(cells):
                    people.declined[row] = refusal
                    refusals |= dict.fromkeys(self._numbers(cells), row)
                    continue
                person, missing = self._person(row, cells)
            except BadRow as error:
                people.unusable[row] = str(error)
                continue
            if (first := first_rows.setdefault((person.number, str(person.known).casefold()), row)) != row:
                people.repeated[row] = first
            else:
                people.usable.append(person)
                if missing:
                    people.missing[row] = missing
        for person in people.usable:
            if person.number in refusals:
                people.declined[person.row] = (
                    f"row {refusals[person.number]} gives no consent for this number"
                )
        people.usable = [person for person in people.usable if person.number not in refusals]
        if absent := [each.name for each in self._form.known if each.name not in self._layout.known]:
            people.notes.append(f"No column gives {', '.join(absent)}.")
        people.notes += self._known.notes.values()
        return people

    def _refusal(self, cells: list[str]) -> str | None:
        verdicts = {each.verdict(cells): each.column for each in self._layout.consent}
        if column := verdicts.get("declined"):
            said = f"has {self._quoted(column.of(cells), 'a refusal')}" if column.of(cells) else "is empty"
            return f'no consent: "{column.name}" {said}'
        if column := verdicts.get("unclear"):
            raise BadRow(
                f'{self._quoted(column.of(cells), "its cell")} in "{column.name}" is neither yes nor no'
            )
        return None

    def _person(self, row: int, cells: list[str]) -> tuple[Listed, list[str]]:
        """With the known values that they lack."""
        layout = self._layout
        if self._most_cells and any(cells[self._most_cells :]):
            raise BadRow("it has more cells than headings. Put quotes around a value with a comma")
        if len(numbers := self._numbers(cells)) != 1:
            raise BadRow(self._why_not(cells, numbers))
        ((number, country),) = numbers.items()
        spoken = layout.language.of(cells) if layout.language else ""
        language = self._languages.tag(spoken) if spoken else None
        if spoken and language is None and not is_unstated(spoken):
            tags = ", ".join(self._form.languages)
            raise BadRow(
                f"{self._quoted(spoken, 'its language')} is not one of the form's languages ({tags})"
            )
        given = self._known.read({name: column.of(cells) for name, column in layout.known.items()}, country)
        if given.problems:
            raise BadRow("; ".join(given.problems))
        zone = zone_in(layout.zone.of(cells)) if layout.zone else None
        return Listed(number, language, given.values, row=row, zone=zone), given.missing

    def _numbers(self, cells: list[str]) -> dict[str, str]:
        """Each number that the row may mean, with the country that makes it so."""
        typed = self._layout.number.of(cells)
        countries = [country_in(cell) for cell in self._countries(cells)] or [self._country]
        return {number: each or self._country for each in countries if (number := self._number(typed, each))}

    def _countries(self, cells: list[str]) -> list[str]:
        return [cell for column in self._layout.countries if not is_blank(cell := column.of(cells))]

    def _number(self, cell: str, country: str | None) -> str | None:
        number = phone_number(cell, country)
        return number if number and not self._phone.problem(number, self._context) else None

    def _is_number(self, cell: str) -> bool:
        return self._number(cell, self._country) is not None

    def _why_not(self, cells: list[str], numbers: dict[str, str]) -> str:
        typed, stated = self._layout.number.of(cells), self._countries(cells)
        if not typed:
            return "it has no phone number"
        if is_rounded(typed):
            return "the spreadsheet has rounded the number. Format the column as text, and retype it"
        if numbers:
            return f"the number may be in {' or '.join(numbers.values())}. Write it with + and a country code"
        if unknown := [cell for cell in stated if not country_in(cell)]:
            return f"{self._quoted(unknown[0], 'its country')} is not a country's name or code"
        where = " or ".join(str(country_in(cell)) for cell in stated) or self._country
        number = self._quoted(typed, "its number")
        return f"{number} is not a phone number in {where}, nor one with + and a country code"

    def _quoted(self, cell: str, otherwise: str) -> str:
        """With cells out of line, any of them may hold a sensitive value."""
        return otherwise if self._has_secrets else f'"{cell[:40]}"'
