"""The owner's terminal: printing other people's text safely, and asking before a change."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click
from rich import get_console
from rich.text import Text

from voiceform.errors import VoiceformError

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str, style: str = "") -> Text:
    """Text for rich that is read as neither markup nor escape codes."""
    return Text(_CONTROLS.sub("\ufffd", text), style=style)


def fit_for_output(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """An export, as it is for a file, and with no escape codes for a terminal."""
    if not sys.stdout.isatty():
        return pieces
    return (plain(piece.decode().replace("\r", "")).plain.encode() for piece in pieces)


def confirm(question: str, *, undone: str) -> None:
    """Returns only on a yes. Where there is nobody to ask, it says what was left `undone`."""
    if not sys.stdin.isatty():
        raise VoiceformError(f"{undone} Add --yes to go ahead.")
    click.confirm(question, abort=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@contextmanager
def logs_hidden(up_to: int = logging.CRITICAL) -> Iterator[None]:
    logging.disable(up_to)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def say(text: str | Text = "", style: str = "") -> None:
    """Prints a line, which the terminal itself wraps, so that a path or a command can be copied."""
    get_console().print(plain(text, style) if isinstance(text, str) else text, soft_wrap=True)
