"""What each of a list's columns is for."""

from collections.abc import Sequence
from dataclasses import dataclass

from console.data.contacts.cells import squeezed
from console.data.contacts.columns import ListColumn, columns_of, named
from console.data.contacts.consent import ConsentColumn, consent_columns, is_refusal
from console.data.contacts.countries import country_columns, may_give_calling_codes
from console.data.contacts.headings import Headed
from console.data.contacts.languages import LanguageNames
from console.data.contacts.number_column import IsNumber, holds_numbers, number_column
from console.data.contacts.people import ColumnUse
from console.data.contacts.table import UnclearList
from console.data.contacts.zones import zone_column
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.forms.known import needed


@dataclass(frozen=True)
class NamedColumns:
    """What the owner has said of the columns."""

    number: str | None = None
    consent: Sequence[str] = ()
    ignored: Sequence[str] = ()


class Layout:
    def __init__(
        self, file_name: str, table: Headed, form: Form, told: NamedColumns, is_number: IsNumber
    ) -> None:
        self._file_name, self._is_number = file_name, is_number
        names = {squeezed(each.name): each.name for each in form.known}
        in_full = {at for at, heading in enumerate(table.headings) if squeezed(heading) in names}
        self._all = columns_of(table.headings, table.rows(), in_full, is_refusal)
        self._ignored = self._named(told.ignored)
        columns = [each for each in self._all if each not in self._ignored]

        given = [(names[squeezed(each.heading)], each) for each in columns if each.at in in_full]
        self.known = self._known(form, given)
        # A known value, such as a doctor's phone, is not the number to contact.
        self.number = self._number(form, told.number, [each for each in columns if each.at not in in_full])
        others = [each for each in columns if each is not self.number]
        self.consent: list[ConsentColumn] = consent_columns(file_name, others, self._named(told.consent))
        self.countries = country_columns(others)
        self.zone = zone_column(others)
        self.language = LanguageNames(form).column(others)

    def ask_about_calling_codes(self, home: str) -> None:
        """Of a column that stands just before the numbers, as such codes do."""
        for each in self._all:
            is_open = each.at == self.number.at - 1 and each not in (*self._ignored, *self.known.values())
            if is_open and not self.countries and may_give_calling_codes(each, home):
                doubt = f'The column "{each.name}" of {self._file_name} may hold calling codes.'
                raise UnclearList(f'{doubt} If so, head it "country code".', "ignore-column", [each.name])

    def uses(self) -> list[ColumnUse]:
        meanings = [
            (self.number, "the number to contact"),
            *((each, "the country of a number with no +") for each in self.countries),
            (self.language, "the language"),
            (self.zone, "the time zone, for a campaign's hours"),
            *((each.column, each.meaning) for each in self.consent),
            *((column, f"the known value {name}") for name, column in self.known.items()),
        ]
        uses = []
        for column in self._all:
            own = "; ".join(meaning for each, meaning in meanings if each is column)
            uses.append(ColumnUse(column.name, own or self._why_unused(column), bool(own)))
        return uses

    def _why_unused(self, column: ListColumn) -> str:
        if column in self._ignored:
            return "ignored, as you said"
        return (
            "not used: these numbers are not contacted"
            if holds_numbers(column, self._is_number)
            else "not used"
        )

    def _named(self, names: Sequence[str]) -> list[ListColumn]:
        if absent := [name for name in names if not named(self._all, name)]:
            raise VoiceformError(f'{self._file_name} does not have a column headed "{absent[0]}".')
        return [column for name in names for column in named(self._all, name)]

    def _known(self, form: Form, pairs: list[tuple[str, ListColumn]]) -> dict[str, ListColumn]:
        known: dict[str, ListColumn] = {}
        for name, column in pairs:
            if known.setdefault(name, column) is not column:
                raise VoiceformError(
                    f'{self._file_name} has two columns headed "{column.heading}". Remove one.'
                )
        if absent := " or ".join(name for name in needed(form) if name not in known):
            raise VoiceformError(
                f"{self._file_name} has no column headed {absent}, which the form cannot do without."
            )
        return known

    def _number(self, form: Form, wanted: str | None, columns: list[ListColumn]) -> ListColumn:
        if wanted:
            if len(found := named(self._all, wanted)) == 1:
                return found[0]
            has = "has more than one" if found else "does not have a"
            doubt = f'{self._file_name} {has} column headed "{wanted}".'
            raise UnclearList(doubt, "column", [each.name for each in found or self._all])
        if column := number_column(self._file_name, columns, self._is_number):
            return column
        own = " A known value's column is contacted only if --column names it." if form.known else ""
        doubt = f"{self._file_name} does not have a column of phone numbers.{own}"
        raise UnclearList(doubt, "column", [each.name for each in self._all])
