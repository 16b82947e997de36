"""What was made of a list: of each column, and of each row."""

from dataclasses import dataclass, field

from voiceform.runtime.campaigns.intake import Listed


@dataclass(frozen=True)
class ColumnUse:
    name: str  # its heading, or its letter where the heading does not tell it from the others
    meaning: str
    is_used: bool


@dataclass
class People:
    usable: list[Listed] = field(default_factory=list)
    repeated: dict[int, int] = field(default_factory=dict)  # the earlier row with the same number and values
    declined: dict[int, str] = field(default_factory=dict)  # how the row withholds consent
    unusable: dict[int, str] = field(default_factory=dict)  # why not, by row
    missing: dict[int, list[str]] = field(default_factory=dict)  # the known values that a usable row lacks
    columns: list[ColumnUse] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on the list as a whole

    def left_out(self) -> dict[int, str]:
        """Why, for each row that is not usable, in the list's order."""
        repeats = {row: f"the same number as row {first}" for row, first in self.repeated.items()}
        return dict(sorted((repeats | self.declined | self.unusable).items()))
