"""A list's file, and its rows whatever the format."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from voiceform.errors import VoiceformError

MAX_BYTES = 20_000_000

Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells
Table = Callable[[], Iterator[Row]]  # each call goes through the rows that are not blank


@dataclass(frozen=True)
class ListFile:
    name: str
    content: bytes

    def __post_init__(self) -> None:
        if len(self.content) > MAX_BYTES:
            limit = f"{MAX_BYTES // 1_000_000} MB"
            raise VoiceformError(f"{self.name} is larger than the limit of {limit}. Split it.")

    @classmethod
    def at(cls, path: Path) -> "ListFile":
        with path.open("rb") as file:
            return cls(str(path), file.read(MAX_BYTES + 1))


class UnclearList(VoiceformError):
    """Only the owner can say what is meant: by giving `option` one of the `choices`."""

    def __init__(
        self, doubt: str, option: Literal["column", "sheet", "ignore-column"], choices: Sequence[str]
    ) -> None:
        advice = {
            "column": "Give --column the heading of the numbers to contact.",
            "sheet": "Give --sheet the name of one.",
            "ignore-column": "Otherwise give it to --ignore-column.",
        }
        super().__init__(f"{doubt} {advice[option]}")
        self.doubt, self.option, self.choices = doubt, option, choices


def cell_at(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""
