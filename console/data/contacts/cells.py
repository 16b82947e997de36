"""What one cell holds, once what a spreadsheet does to digits is undone."""

import re
import unicodedata

from console.data.phone_numbers import e164

_AS_TEXT = re.compile(r"""'(?=[+0-9])(.*)|="(.*)\"""", re.DOTALL)
_AS_AMOUNT = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{7,})(?:[.,]00?)?")
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?E\+[0-9]+|[0-9][.,][0-9]+E[0-9]+", re.IGNORECASE)
_DIGITS_AND_MARKS = re.compile(
    r"(?:tel:)?\W*(?:\d[^\w\t,;|:]*){9,17}(?:[.,]00?|(?:x|ext)\W*\d+)?", re.IGNORECASE
)
_DATE = re.compile(r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d)(?:[T ].*)?")
_BLANKS = ("", "n a", "null", "none", "nan")


def unwrapped(cell: str) -> str:
    """Without the apostrophe or the formula that keeps digits as text."""
    match = _AS_TEXT.fullmatch(cell)
    return (match[1] or match[2] or "").strip() if match else cell


def is_rounded(cell: str) -> bool:
    return bool(_ROUNDED.fullmatch(cell))


def phone_number(cell: str, country: str | None) -> str | None:
    typed = unwrapped(cell)
    if amount := _AS_AMOUNT.fullmatch(typed):
        typed = amount[1].replace(",", "")
    return e164(typed, country) or e164(typed)


def looks_like_a_number(cell: str) -> bool:
    """Also one that is rounded, foreign or mistyped: it still shows what its column is for."""
    typed = unwrapped(cell)
    is_amount = bool(_AS_AMOUNT.fullmatch(typed)) and sum(map(str.isdigit, typed)) >= 9
    return is_rounded(typed) or is_amount or bool(_DIGITS_AND_MARKS.fullmatch(typed) and not is_date(typed))


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_blank(cell: str) -> bool:
    return folded(cell) in _BLANKS


def folded(text: str) -> str:
    """Lower-case words without accents: `Teléfono_Móvil` and `phoneNumber` are two words each."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKD", text))
    bare = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", spaced))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


def squeezed(text: str) -> str:
    return folded(text).replace(" ", "")
