"""A path names a field's slot: `day`, or inside a repeat group `people[2].age`. Entries count from 1."""

from functools import lru_cache
from typing import NamedTuple

Path = str


class PathParts(NamedTuple):
    group: str | None
    entry: int
    name: str  # empty for the entry itself

    @property
    def path(self) -> Path:
        if self.group is None:
            return self.name
        return f"{self.group}[{self.entry}]" + (f".{self.name}" if self.name else "")


@lru_cache(maxsize=8192)
def parts_of(path: Path) -> PathParts:
    group, bracket, rest = path.partition("[")
    if not bracket:
        return PathParts(None, 0, path)
    entry, _, name = rest.partition("]")
    return PathParts(group, int(entry), name.removeprefix("."))
