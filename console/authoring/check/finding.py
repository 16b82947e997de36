"""One thing that a check found."""

from typing import NamedTuple

from voiceform.forms.problems import Place


class Finding(NamedTuple):
    place: Place
    message: str  # the cause, then the fix
    is_error: bool = False  # nobody could finish the form this way
