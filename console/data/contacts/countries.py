"""The column that says which country each row's number is in."""

import re
from functools import cache, lru_cache

import babel
import phonenumbers
from babel.core import get_global

from console.data.contacts.cells import folded, is_blank, unwrapped
from console.data.contacts.columns import ListColumn

_SURELY = re.compile(
    r"((phone|mobile|tel) )?(country ?(code|name|iso\w*( code)?|prefix)?|(country )?(calling|dial\w*) code)"
    r"|lander(vorwahl|code|kennzahl)|pays|pais|(code|indicatif) pays|codigo (de )?pais|国|国名|国番号"
)
_PERHAPS = re.compile(r"\b(country|land|cc|isd|idd|prefix|prefijo|indicatif|intl|(phone|tel|mobile) code)\b")
_ANOTHER_MATTER = re.compile(r"\b(birth|born|origin|citizen\w*|nationality|passport|destination|issu\w+)\b")
_CALLING_CODE = re.compile(r"(?:[^\d+]*\+|00)?\s*([1-9]\d{0,2})(?:\.0|\))?")  # also "UK (+44)"
_NAMED_IN = ("en", "es", "fr", "de", "ja")
_ALSO = {
    "GB": ("uk", "u k", "great britain", "britain", "england", "scotland", "wales", "northern ireland"),
    "US": ("u s", "u s a", "united states of america", "america"),
    "NL": ("holland", "the netherlands"),
}


def country_columns(columns: list[ListColumn]) -> list[ListColumn]:
    """A calling code belongs to the number, while a country's name may be that of an address."""
    found = [each for each in columns if _gives_countries(each)]
    return [each for each in found if any(map(_by_calling_code, each.cells))] or found


def may_give_calling_codes(column: ListColumn, home: str) -> bool:
    """Under a heading that says little, a 44 may as well be an age or a branch."""
    countries = set(map(_by_calling_code, column.cells))
    at_home = _by_calling_code(str(phonenumbers.country_code_for_region(home)))
    return column.words in ("", "code") and None not in countries and bool(countries - {at_home})


@lru_cache(maxsize=1024)
def country_in(cell: str) -> str | None:
    """From a calling code, an ISO code or a name. Countries that share a code write numbers alike."""
    return _by_calling_code(cell) or _names().get(folded(cell))


def _gives_countries(column: ListColumn) -> bool:
    cells = [cell for cell in column.cells if not is_blank(cell)]
    if not cells or _ANOTHER_MATTER.search(column.words):
        return False
    if _SURELY.fullmatch(column.words):
        return True
    if _PERHAPS.search(column.words):
        return 2 * sum(bool(country_in(cell)) for cell in cells) > len(cells)
    return all(unwrapped(cell).startswith("+") and _by_calling_code(cell) for cell in cells)


def _by_calling_code(cell: str) -> str | None:
    code = _CALLING_CODE.fullmatch(unwrapped(cell))
    country = phonenumbers.region_code_for_country_code(int(code[1])) if code else None
    return country if country in phonenumbers.SUPPORTED_REGIONS else None


@cache
def _names() -> dict[str, str]:
    names = {name: code for each in _NAMED_IN for code, name in babel.Locale(each).territories.items()}
    names |= {name: codes[0] for name, codes in get_global("territory_aliases").items() if name.isalpha()}
    names |= {name: code for code, others in _ALSO.items() for name in others}
    names |= {code: code for code in phonenumbers.SUPPORTED_REGIONS}
    return {folded(name): code for name, code in names.items() if code in phonenumbers.SUPPORTED_REGIONS}
