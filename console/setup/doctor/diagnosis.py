"""What one check came to. A warning or a failure says the fix as well."""

from functools import partial
from typing import Literal, NamedTuple


class Diagnosis(NamedTuple):
    level: Literal["ok", "off", "warning", "failed"]  # off: not set up, and not needed
    message: str


ok = partial(Diagnosis, "ok")
off = partial(Diagnosis, "off")
warning = partial(Diagnosis, "warning")
failed = partial(Diagnosis, "failed")
