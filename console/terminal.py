"""Printing other people's text without letting it drive the terminal."""

import re

from rich.text import Text

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str, style: str = "") -> Text:
    """Text for rich that is read as neither markup nor escape codes."""
    return Text(_CONTROLS.sub("\ufffd", text), style=style)
