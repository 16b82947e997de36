"""A list's columns, each with enough of its cells to judge it by."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from console.data.contacts.cells import folded
from console.data.contacts.table import Row, cell_at

_SAMPLE_CELLS = 200  # different ones, of each column
_MOST_COLUMNS = 1000


@dataclass(frozen=True, eq=False)
class ListColumn:
    at: int
    heading: str
    words: str  # the heading, folded
    name: str  # the heading, or the letter where that does not tell it from the others
    cells: set[str]  # none is empty

    def of(self, cells: list[str]) -> str:
        return cell_at(cells, self.at)


def columns_of(
    headings: list[str], rows: Iterable[Row], in_full: set[int], is_telling: Callable[[str], bool]
) -> list[ListColumn]:
    """Reads every row, since a column may be empty at the top. A telling cell is kept wherever it is."""
    samples = defaultdict[int, set[str]](set)
    for _, cells in rows:
        for at, cell in enumerate(cells[:_MOST_COLUMNS]):
            if cell and (len(samples[at]) < _SAMPLE_CELLS or at in in_full or is_telling(cell)):
                samples[at].add(cell)
    uses, columns = Counter(map(folded, headings)), []
    for at in sorted({*samples, *(at for at, heading in enumerate(headings[:_MOST_COLUMNS]) if heading)}):
        heading = cell_at(headings, at)
        words = folded(heading)
        name = heading if words and uses[words] == 1 else _letter(at)
        columns.append(ListColumn(at, heading, words, name, samples[at]))
    return columns


def named(columns: list[ListColumn], name: str) -> list[ListColumn]:
    """By their heading, or else by a spreadsheet's letter."""
    headed = [each for each in columns if each.words and each.words == folded(name)]
    return headed or [each for each in columns if _letter(each.at) == name.upper()]


def listed(columns: list[ListColumn], joiner: str) -> str:
    return f" {joiner} ".join(f'"{each.name[:60]}"' for each in columns)


def _letter(at: int) -> str:
    return (_letter(at // 26 - 1) if at >= 26 else "") + ascii_uppercase[at % 26]
