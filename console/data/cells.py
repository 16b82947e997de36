"""Undoes what a spreadsheet does to a cell that holds digits."""

import re

from console.data.phone_numbers import e164

_AS_TEXT = re.compile(r"""'(?=[+0-9])(.*)|="(.*)\"""", re.DOTALL)
_AS_AMOUNT = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{7,})(?:[.,]00?)?")
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?E\+[0-9]+|[0-9][.,][0-9]+E[0-9]+", re.IGNORECASE)


def unwrapped(cell: str) -> str:
    """Without the apostrophe or the formula that keeps digits as text."""
    match = _AS_TEXT.fullmatch(cell)
    return (match[1] or match[2] or "").strip() if match else cell


def is_rounded(cell: str) -> bool:
    return bool(_ROUNDED.fullmatch(cell))


def phone_number(cell: str, country: str) -> str | None:
    typed = unwrapped(cell)
    if amount := _AS_AMOUNT.fullmatch(typed):
        typed = amount[1].replace(",", "")
    return e164(typed, country) or e164(typed)
