"""Turns an utterance into a Reading: values, a yes or no, a command, or asides. Start at reader.py."""

from voiceform.understand.alarms import is_urgent
from voiceform.understand.declines import read_decline
from voiceform.understand.entries import AboutEntry, Entries, read_entry
from voiceform.understand.menus import pick, spoken_key
from voiceform.understand.messages import (
    backchannel,
    is_auto_reply,
    is_correction,
    is_little_but,
    is_pleasantry,
    is_yes_and_a_word,
    mentions,
    quotes,
)
from voiceform.understand.reader import read_answer, read_confirmation, read_unasked
from voiceform.understand.reading import Command, Reading, SmallTalk
from voiceform.understand.topics import by_topic

__all__ = [
    "AboutEntry",
    "Command",
    "Entries",
    "Reading",
    "SmallTalk",
    "backchannel",
    "by_topic",
    "is_auto_reply",
    "is_correction",
    "is_little_but",
    "is_pleasantry",
    "is_urgent",
    "is_yes_and_a_word",
    "mentions",
    "pick",
    "quotes",
    "read_answer",
    "read_confirmation",
    "read_decline",
    "read_entry",
    "read_unasked",
    "spoken_key",
]
