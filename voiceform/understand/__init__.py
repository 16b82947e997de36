"""Turns an utterance into a Reading: values, a yes or no, or a command."""

from voiceform.understand.answers import (
    is_auto_reply,
    is_pleasantry,
    mentions,
    pick,
    quotes,
    read_answer,
    read_confirmation,
    read_unasked,
    spoken_key,
)
from voiceform.understand.reading import Command, Reading

__all__ = [
    "Command",
    "Reading",
    "is_auto_reply",
    "is_pleasantry",
    "mentions",
    "pick",
    "quotes",
    "read_answer",
    "read_confirmation",
    "read_unasked",
    "spoken_key",
]
