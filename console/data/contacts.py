"""Who a list names: each row's phone number and language, or why the row cannot be used."""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from console.data.csv_file import readings
from console.data.phone_numbers import e164
from voiceform.errors import VoiceformError
from voiceform.fields import PhoneField
from voiceform.forms import Form
from voiceform.language import locale_for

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

# What a spreadsheet does to a phone number.
_AS_TEXT = re.compile(r"""^(?:'|=")|"$""")
_AS_AMOUNT = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{7,})(?:[.,]00?)?")
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?E\+?[0-9]+", re.IGNORECASE)


@dataclass(frozen=True)
class Person:
    row: int  # as a spreadsheet numbers it
    number: str
    language: str | None


@dataclass
class People:
    usable: list[Person] = field(default_factory=list)
    repeated: dict[int, int] = field(default_factory=dict)  # the earlier row with the same number
    unusable: dict[int, str] = field(default_factory=dict)  # why not, by row


@dataclass(frozen=True)
class _Layout:
    first: int  # the index of the first person's row
    numbers: list[int]  # more than one column is ambiguous
    language: int | None = None


def read_people(path: Path, form: Form, country: str, column: str | None = None) -> People:
    """`country` is for numbers with no country code. `column` is the heading of the numbers."""
    reader = _ListReader(form, country)
    laid_out = [(rows, layout) for rows in readings(path) if (layout := reader.layout(rows, column))]
    if not laid_out:
        wanted = f'a column headed "{column}"' if column else "a column of phone numbers"
        raise VoiceformError(f'{path} does not have {wanted}. Head it "phone", or give --column its heading.')
    rows, layout = max(laid_out, key=lambda pair: reader.fit(*pair))
    if len(layout.numbers) > 1:
        raise VoiceformError(f"{path} has more than one column of phone numbers. Give --column its heading.")
    people = reader.people(rows, layout)
    if not (people.usable or people.unusable):
        raise VoiceformError(f"{path} has nobody under its headings. Check that it is the right file.")
    return people


class _ListReader:
    def __init__(self, form: Form, country: str) -> None:
        self._form = form
        self._country = country
        self._phone = PhoneField(name="phone", country=country)
        self._context = form.context(form.languages[0], datetime.now(UTC), aloud=False)
        self._languages = _language_names(form)

    def layout(self, rows: Rows, column: str | None) -> _Layout | None:
        """Headings count only above the first number. The lowest win, since a title may say "phone" too."""
        top = rows[:_HEADINGS_WITHIN]
        first = next((index for index, row in enumerate(top) if self._number_columns(row)), len(top))
        patterns = [re.compile(f"^{re.escape(_folded(column))}$")] if column else _NUMBER_HEADINGS
        found = [
            _Layout(index + 1, columns, next(iter(_headed(row, _LANGUAGE_HEADING)), None))
            for index, row in enumerate(top[:first])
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
        people, seen = People(), dict[str, int]()
        headings = rows[layout.first - 1] if layout.first else None
        for row, cells in enumerate(rows[layout.first :], start=layout.first + 1):
            if not any(cells) or cells == headings:
                continue
            typed, spoken = _cell(cells, layout.numbers[0]), _cell(cells, layout.language)
            number, language = self._number(typed), self._language(spoken)
            if number is None:
                people.unusable[row] = self._why_not(typed)
            elif language is None and _folded(spoken) not in _NO_LANGUAGE:
                known = ", ".join(self._form.languages)
                people.unusable[row] = f'"{spoken[:40]}" is not one of the form\'s languages ({known})'
            elif seen.setdefault(number, row) != row:
                people.repeated[row] = seen[number]
            else:
                people.usable.append(Person(row, number, language))
        return people

    def _number_columns(self, row: list[str]) -> list[int]:
        return [index for index, cell in enumerate(row) if self._number(cell)]

    def _number(self, cell: str) -> str | None:
        typed = _AS_TEXT.sub("", cell)
        if amount := _AS_AMOUNT.fullmatch(typed):
            typed = amount[1].replace(",", "")
        number = e164(typed, self._country) or e164(typed)
        return number if number and not self._phone.problem(number, self._context) else None

    def _why_not(self, typed: str) -> str:
        if not typed:
            return "it has no phone number"
        if _ROUNDED.fullmatch(typed):
            return (
                f"the spreadsheet has rounded the number to {typed}. Format the column as text, and retype it"
            )
        return f'"{typed[:40]}" is not a phone number in {self._country}, nor one with + and a country code'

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


def _folded(text: str) -> str:
    """Lower-case words without accents: `Teléfono_Móvil` and `phoneNumber` are two words each."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", spaced).casefold()))
