"""Keys arrive one at a time. This makes entries of them, as <Gather> does."""

import math

GAP_SECONDS = 4.0  # with no key, which end an entry
STAR_SECONDS = 1.0  # a * alone asks for the menu, but it may also begin a decimal
LATE_HASH_SECONDS = 3.0
MAX_KEYS = 64


class KeyEntry:
    def __init__(self) -> None:
        self.due: float | None = None  # when the keys so far make an entry
        self._keys = ""
        self._ended_at = -math.inf  # of the last entry, if it had no #

    def press(self, key: str, length: int | None, now: float) -> str | None:
        """The entry, if this key ends it."""
        if key == "#":
            is_late = not self._keys and now - self._ended_at < LATE_HASH_SECONDS
            entry = self.finish(-math.inf)
            return None if is_late else entry or "#"
        self._keys += key
        if len(self._keys) >= (length or MAX_KEYS):
            return self.finish(now)
        self.due = now + (STAR_SECONDS if self._keys == "*" else GAP_SECONDS)
        return None

    def finish(self, now: float) -> str:
        entry, self._keys, self.due, self._ended_at = self._keys, "", None, now
        return entry

    def clear(self) -> None:
        self._keys, self.due = "", None
