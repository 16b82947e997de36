"""What is wrong with a form file, and where."""

from collections.abc import Iterable

from voiceform.owner_files import FileError

# The keys and indexes that lead to a value, such as ("fields", 2, "min").
Place = tuple[str | int, ...]


class FormError(FileError):
    """Every problem of one form file."""


def some_of(names: Iterable[str], most: int = 15) -> str:
    listed = list(names)
    return ", ".join(listed[:most]) + (f" and {len(listed) - most} more" if len(listed) > most else "")
