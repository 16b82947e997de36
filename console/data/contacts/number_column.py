"""Which column holds the numbers to contact. Its heading proposes it, and its cells decide."""

import re
from collections.abc import Callable

from console.data.contacts.cells import folded, looks_like_a_number
from console.data.contacts.columns import ListColumn, listed
from console.data.contacts.consent import holds_yes_or_no
from console.data.contacts.table import UnclearList

# Headings, as `folded` writes them. Where a list has several, the earlier kind wins.
_KINDS = (
    re.compile(r"\b(mobile?|mob|cell|cellphone|sms|movil|celular|portable|handy)(nummer)?\b|携帯"),
    re.compile(r"\b(phone(number)?|tel|telephone|telefono?|telefonnummer|rufnummer|msisdn)\b|電話"),
    re.compile(r"^(number|numero|nummer|to|recipient|whats ?app|from number|contact( number| no)?)$"),
)
# Words that leave no doubt of whose number it is.
_OWN = re.compile(
    r"\b(number|num|no|nr|numero|nummer|de|s|e164|text|primary|main|preferred|best|personal|private|privat"
    r"|home|contact|patient|customer|client|member|respondent|participant|employee|tenant|guest|user)\b|番号"
)
_SECOND_BEST = re.compile(
    r"\b(alt|alternate|alternative|secondary|backup|other|old|previous|former|spouse|partner|wife|husband"
    r"|doctor|gp|physician|pharmacy|manager|employer|landlord|agent|referrer|id|imei|account)\b"
)
_NEVER = re.compile(r"\b(emergency|ice|kin|nok|fax|urgence|emergencia)\b|notfall|緊急")
_WRITTEN_OUT = re.compile(r"\W*\+.*|\(\d+\).*|\d+([ .-]\d+){2,}")  # as no account number is

IsNumber = Callable[[str], bool]


def heads_numbers(heading: str) -> bool:
    return _kind(heading) is not None


def number_column(file_name: str, columns: list[ListColumn], is_number: IsNumber) -> ListColumn | None:
    """Raises UnclearList where the owner could mean another."""
    holding = [each for each in columns if holds_numbers(each, is_number)]
    headed = [each for each in columns if heads_numbers(each.heading) and not _is(_NEVER, each)]
    if meant := [each for each in headed if each in holding]:
        return _only(file_name, _likeliest(meant))
    if not any(each.heading for each in columns):
        return _only(file_name, holding) if holding else None
    written_out = [each for each in holding if all(map(_WRITTEN_OUT.fullmatch, _with_digits(each)))]
    if plain := _likeliest([each for each in headed if _is_plain(each) and not holds_yes_or_no(each)]):
        return plain[0]  # so that each row is told what is wrong with its cell
    if len(holding) == len(written_out) == 1 and not (
        _is(_NEVER, holding[0]) or _is(_SECOND_BEST, holding[0])
    ):
        return holding[0]
    if holding:
        names = listed(holding, "or")
        doubt = f"{file_name} does not have a column of phone numbers, unless it is {names}."
        raise UnclearList(doubt, "column", [each.name for each in holding])
    return None


def holds_numbers(column: ListColumn, is_number: IsNumber) -> bool:
    """Cells such as "none" do not count against it."""
    cells = _with_digits(column)
    fitting = sum(looks_like_a_number(cell) or is_number(cell) for cell in cells)
    return fitting > 0 and (2 * fitting >= len(cells) or (_is_plain(column) and any(map(is_number, cells))))


def _likeliest(columns: list[ListColumn]) -> list[ListColumn]:
    """A mobile comes before a phone, unless it may be someone else's."""
    columns = [each for each in columns if not _is(_SECOND_BEST, each)] or columns
    kinds = [_kind(each.heading) or 0 for each in columns]
    best = [each for each, kind in zip(columns, kinds, strict=True) if kind == min(kinds)]
    return best if all(map(_is_plain, best)) else columns


def _only(file_name: str, columns: list[ListColumn]) -> ListColumn:
    if len(columns) > 1:
        doubt = f"{file_name} has more than one column of phone numbers: {listed(columns, 'and')}."
        raise UnclearList(doubt, "column", [each.name for each in columns])
    return columns[0]


def _kind(heading: str) -> int | None:
    words = folded(heading)
    return next((index for index, kind in enumerate(_KINDS) if kind.search(words)), None)


def _is(pattern: re.Pattern[str], column: ListColumn) -> bool:
    return bool(pattern.search(column.words))


def _is_plain(column: ListColumn) -> bool:
    rest = column.words
    for pattern in (*reversed(_KINDS), _OWN):
        rest = pattern.sub("", rest)
    return heads_numbers(column.heading) and not rest.strip()


def _with_digits(column: ListColumn) -> list[str]:
    return [cell for cell in column.cells if any(map(str.isdigit, cell))]
