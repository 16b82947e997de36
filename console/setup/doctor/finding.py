"""What one check came to."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "off", "warning", "failed"]  # off: not set up, and not needed
    about: str
    message: str  # after a warning or a failure, the fix as well
