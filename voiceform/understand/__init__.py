"""Turns an utterance into a Reading: values, a yes or no, or a command."""

from voiceform.understand.answers import read_answer, read_unasked
from voiceform.understand.confirmations import read_confirmation
from voiceform.understand.menus import pick, spoken_key
from voiceform.understand.messages import (
    is_auto_reply,
    is_correction,
    is_little_but,
    is_pleasantry,
    mentions,
    quotes,
)
from voiceform.understand.reading import Command, Reading

__all__ = [
    "Command",
    "Reading",
    "is_auto_reply",
    "is_correction",
    "is_little_but",
    "is_pleasantry",
    "mentions",
    "pick",
    "quotes",
    "read_answer",
    "read_confirmation",
    "read_unasked",
    "spoken_key",
]
