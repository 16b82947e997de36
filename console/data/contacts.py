"""Who a list names: each row's phone number, language and known values, or why the row cannot be used."""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from console.data import xlsx_file
from console.data.cells import is_rounded, phone_number
from console.data.csv_file import readings
from console.data.known_columns import KnownColumns
from voiceform.errors import VoiceformError
from voiceform.fields import PhoneField
from voiceform.forms import Form
from voiceform.forms.known import needed
from voiceform.forms.written_dates import Order
from voiceform.language import locale_for
from voiceform.runtime.invitations import Invitee

Rows = list[list[str]]

# Headings, as `_folded` writes them. Where a list has several, the earlier kind wins.
_NUMBER_HEADINGS = (
    re.compile(r"\b(mobile?|cell|cellphone|sms|movil|celular|portable|handy)(nummer)?\b|携帯"),
    re.compile(r"\b(phone(number)?|tel|telephone|telefono?|telefonnummer|rufnummer|msisdn)\b|電話"),
    re.compile(r"^(number|numero|nummer|to|recipient|from number|contact( number)?)$"),
)
_LANGUAGE_HEADING = re.compile(r"\b(language|lang|locale|idioma|langue|sprache)\b|言語")
_HEADINGS_WITHIN = 30  # rows, since a title may stand above them
_NO_LANGUAGE = ("", "-", "n a", "na", "null", "none")


@dataclass(frozen=True, kw_only=True)
class Person(Invitee):
    row: int  # as a spreadsheet numbers it


@dataclass
class People:
    usable: list[Person] = field(default_factory=list)
    repeated: dict[int, int] = field(default_factory=dict)  # the earlier row with the same number and values
    unusable: dict[int, str] = field(default_factory=dict)  # why not, by row
    missing: dict[int, list[str]] = field(default_factory=dict)  # the known values that a usable row lacks
    notes: list[str] = field(default_factory=list)  # on the list as a whole


@dataclass(frozen=True)
class _Layout:
    first: int  # the index of the first person's row
    numbers: list[int]  # more than one column is ambiguous
    language: int | None = None


def read_people(
    path: Path,
    form: Form,
    country: str,
    column: str | None = None,
    *,
    sheet: str | None = None,
    dates: Order | None = None,
    now: datetime | None = None,
) -> People:
    """`country` is for numbers with no country code. `column` is the heading of the numbers."""
    reader = _ListReader(path, form, country, dates, now or datetime.now(UTC))
    tables = _sheet(path, sheet, reader, column) if xlsx_file.is_workbook(path) else readings(path)
    laid_out = [(rows, layout) for rows in tables if (layout := reader.layout(rows, column))]
    if not laid_out:
        wanted = f'a column headed "{column}"' if column else "a column of phone numbers"
        own = (
            " A known value's column is texted only if --column names it."
            if form.known and not column
            else ""
        )
        raise VoiceformError(
            f'{path} does not have {wanted}. Head it "phone", or give --column its heading.{own}'
        )
    rows, layout = max(laid_out, key=lambda pair: reader.fit(*pair))
    if len(layout.numbers) > 1:
        raise VoiceformError(f"{path} has more than one column of phone numbers. Give --column its heading.")
    people = reader.people(rows, layout)
    if not (people.usable or people.unusable):
        raise VoiceformError(f"{path} has nobody under its headings. Check that it is the right file.")
    return people


def _sheet(path: Path, wanted: str | None, reader: "_ListReader", column: str | None) -> list[Rows]:
    """A second list in a workbook may be of those who must not be texted, so it is never a guess."""
    sheets = xlsx_file.sheets(path)
    if wanted:
        names = [name for name in sheets if name.casefold() == wanted.casefold()]
    else:
        names = [name for name, rows in sheets.items() if reader.layout(rows, column)]
    if len(names) > 1 or (wanted and not names):
        raise VoiceformError(f"Give --sheet the name of one sheet of {path}: {', '.join(names or sheets)}.")
    return [sheets[name] for name in names]


class _ListReader:
    def __init__(self, path: Path, form: Form, country: str, dates: Order | None, now: datetime) -> None:
        self._path, self._form, self._country, self._dates, self._now = path, form, country, dates, now
        self._known = {_squeezed(known.name): known.name for known in form.known}
        self._phone = PhoneField(name="phone", country=country)
        self._context = form.context(form.languages[0], now, aloud=False)
        self._languages = _language_names(form)

    def layout(self, rows: Rows, column: str | None) -> _Layout | None:
        """Headings count only above the first number. The lowest win, since a title may say "phone" too."""
        top = rows[:_HEADINGS_WITHIN]
        first = next((index for index, row in enumerate(top) if self._number_columns(row)), len(top))
        patterns = [re.compile(f"^{re.escape(_folded(column))}$")] if column else _NUMBER_HEADINGS
        found = [
            _Layout(index + 1, columns, next(iter(_headed(row, _LANGUAGE_HEADING)), None))
            for index, row in enumerate(top[:first] if column else map(self._without_known, top[:first]))
            if (columns := next(filter(None, (_headed(row, pattern) for pattern in patterns)), None))
        ]
        if found:
            # A row of data, such as "no phone", must not pass for the headings.
            return max(found, key=lambda each: (_filled(top[each.first - 1]), -each.first))
        # Under headings that we do not know, a column of digits may be anything.
        if column or first == len(top) or any(_filled(row) for row in top[:first]):
            return None
        return _Layout(first, self._number_columns(top[first]))

    def fit(self, rows: Rows, layout: _Layout) -> int:
        sample = rows[layout.first :][:100]
        return sum(self._number(_cell(row, layout.numbers[0])) is not None for row in sample)

    def people(self, rows: Rows, layout: _Layout) -> People:
        headings = rows[layout.first - 1] if layout.first else []
        listed = {
            row: cells
            for row, cells in enumerate(rows[layout.first :], start=layout.first + 1)
            if any(cells) and cells != headings
        }
        places = self._known_places(headings)
        columns = {name: [_cell(cells, at) for cells in listed.values()] for name, at in places.items()}
        is_workbook = xlsx_file.is_workbook(self._path)
        known = KnownColumns(
            self._form, columns, self._country, self._dates, self._now, is_workbook=is_workbook
        )
        people, seen = People(), dict[tuple[str, str], int]()
        for row, cells in listed.items():
            typed, spoken = _cell(cells, layout.numbers[0]), _cell(cells, layout.language)
            number, language = self._number(typed), self._language(spoken)
            given = known.read({name: _cell(cells, at) for name, at in places.items()})
            if places and any(cells[len(headings) :]) and not is_workbook:
                people.unusable[row] = (
                    "it has more cells than headings. Put quotes around a value with a comma"
                )
            elif number is None:
                people.unusable[row] = self._why_not(typed)
            elif language is None and _folded(spoken) not in _NO_LANGUAGE:
                tags = ", ".join(self._form.languages)
                people.unusable[row] = (
                    f"{self._quoted(spoken, 'language')} is not one of the form's languages ({tags})"
                )
            elif given.problems:
                people.unusable[row] = "; ".join(given.problems)
            elif (first := seen.setdefault((number, str(given.values).casefold()), row)) != row:
                people.repeated[row] = first
            else:
                people.usable.append(Person(number, language, given.values, row=row))
                people.missing |= {row: given.missing} if given.missing else {}
        if absent := [name for name in self._known.values() if name not in places]:
            people.notes.append(f"No column gives {', '.join(absent)}.")
        people.notes += known.notes.values()
        return people

    def _known_places(self, headings: list[str]) -> dict[str, int]:
        places: dict[str, int] = {}
        for at, heading in enumerate(headings):
            if (name := self._known.get(_squeezed(heading))) and places.setdefault(name, at) != at:
                raise VoiceformError(f'{self._path} has two columns headed "{heading}". Remove one.')
        if absent := [name for name in needed(self._form) if name not in places]:
            raise VoiceformError(
                f"{self._path} has no column headed {' or '.join(absent)}, which the form cannot do without."
            )
        return places

    def _without_known(self, headings: list[str]) -> list[str]:
        """A known value, such as a doctor's phone, is not the number to text."""
        return ["" if _squeezed(heading) in self._known else heading for heading in headings]

    def _number_columns(self, row: list[str]) -> list[int]:
        return [index for index, cell in enumerate(row) if self._number(cell)]

    def _number(self, cell: str) -> str | None:
        number = phone_number(cell, self._country)
        return number if number and not self._phone.problem(number, self._context) else None

    def _why_not(self, typed: str) -> str:
        if not typed:
            return "it has no phone number"
        if is_rounded(typed):
            return "the spreadsheet has rounded the number. Format the column as text, and retype it"
        number = self._quoted(typed, "number")
        return f"{number} is not a phone number in {self._country}, nor one with + and a country code"

    def _quoted(self, cell: str, otherwise: str) -> str:
        """With cells out of line, any of them may hold a sensitive value."""
        return (
            f"its {otherwise}" if any(map(self._form.is_secret, self._known.values())) else f'"{cell[:40]}"'
        )

    def _language(self, cell: str) -> str | None:
        words = _folded(cell)
        return self._languages.get(words) or self._languages.get(words.partition(" ")[0])


def _language_names(form: Form) -> dict[str, str]:
    """Each language by its tag, its code, its own name and its name in the others. The first wins a tie."""
    locales = [locale_for(tag) for tag in form.languages]
    return {
        _folded(name): locale.tag
        for locale in reversed(locales)
        for name in (
            locale.tag,
            locale.language,
            locale.name,
            *(each.babel.languages.get(locale.language) for each in (*locales, locale_for("en-US"))),
        )
        if name
    }


def _headed(row: list[str], pattern: re.Pattern[str]) -> list[int]:
    return [index for index, cell in enumerate(row) if pattern.search(_folded(cell))]


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _cell(row: list[str], index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def _squeezed(heading: str) -> str:
    return _folded(heading).replace(" ", "")


def _folded(text: str) -> str:
    """Lower-case words without accents: `Teléfono_Móvil` and `phoneNumber` are two words each."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", spaced).casefold()))
