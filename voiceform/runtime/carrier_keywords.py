"""The words that the carrier answers itself."""

import unicodedata
from typing import Literal

OPT_OUT = frozenset({"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"})
OPT_IN = frozenset({"START", "UNSTOP"})  # and YES, but only from someone who has opted out
HELP = frozenset({"HELP", "INFO"})
CARRIER_KEYWORDS = OPT_OUT | OPT_IN | HELP


def keyword(body: str) -> Literal["opt_out", "opt_in", "yes", "help"] | None:
    """What the carrier makes of a message. Case, spaces and marks are ignored, to err towards stopping."""
    word = "".join(char for char in unicodedata.normalize("NFKC", body) if char.isalnum()).upper()
    if word in OPT_OUT:
        return "opt_out"
    if word in OPT_IN:
        return "opt_in"
    return "help" if word in HELP else "yes" if word == "YES" else None
