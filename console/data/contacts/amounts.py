"""Numbers in a list's column, where a point or a comma may mark either the decimals or the thousands."""

import re
from collections.abc import Iterable

_NUMERAL = re.compile(r"[0-9](?:[0-9.,]|[\s'’](?=[0-9]{3}))*[0-9]")
_NUMERAL_BY_MARK = {
    mark: re.compile(rf"([0-9]+|[1-9][0-9]{{0,2}}(?:[{other}\s'’][0-9]{{3}})+)(?:[{mark}]([0-9]+))?")
    for mark, other in ((".", ","), (",", "."))
}


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The one mark that fits the whole column, as 12,5 or 1,234.50 shows."""
    telling = [ways for cell in cells if (ways := amounts_by_mark(cell))]
    fitting = [mark for mark in _NUMERAL_BY_MARK if all(mark in ways for ways in telling)]
    return fitting[0] if len(fitting) == 1 else None


def amounts_by_mark(cell: str) -> dict[str, str]:
    """For each decimal mark that fits, the cell with its number written plainly. A unit stays beside it."""
    numeral = _NUMERAL.search(cell)
    if numeral is None:
        return {}
    before, after = cell[: numeral.start()], cell[numeral.end() :]
    return {
        mark: before + re.sub("[^0-9]", "", match[1]) + (f".{match[2]}" if match[2] else "") + after
        for mark, pattern in _NUMERAL_BY_MARK.items()
        if (match := pattern.fullmatch(numeral[0]))
    }
