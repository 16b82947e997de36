"""Which files count as photos, and how many of them may be stored."""

import logging
from contextlib import suppress
from dataclasses import dataclass

import puremagic

from voiceform.dialogue.inputs import PhotoFault
from voiceform.language import Locale
from voiceform.runtime.transactions import Transaction
from voiceform.settings import MAX_PHOTO_BYTES, MEGABYTE, Settings
from voiceform.store import counters, photos

log = logging.getLogger(__name__)

MAX_SESSION_BYTES = 100 * MEGABYTE

_HEADER_BYTES = 32
_MEDIA_TYPES = {f".{ending}": name for name, ending in photos.ENDINGS.items()} | {".heif": "image/heic"}


class PhotoRefused(Exception):
    def __init__(self, fault: PhotoFault) -> None:
        super().__init__(fault)
        self.fault = fault

    def say(self, locale: Locale) -> str:
        return locale.say(f"photo_{self.fault}")


@dataclass(frozen=True)
class Picture:
    """A file that has passed `check`."""

    media_type: str
    content: bytes


def check(content: bytes) -> Picture:
    """Judges by the content alone: a name or a declared type is only the sender's word."""
    if len(content) > MAX_PHOTO_BYTES:
        raise PhotoRefused("too_large")
    with suppress(puremagic.PureError, ValueError):  # it is of no known kind, or empty
        for match in puremagic.magic_string(content[:_HEADER_BYTES]):
            # Sound and video begin with RIFF, as WebP does.
            if match.extension in _MEDIA_TYPES and match.byte_match != b"RIFF":
                return Picture(_MEDIA_TYPES[match.extension], content)
    raise PhotoRefused("not_a_picture")


@dataclass(frozen=True)
class Photos:
    settings: Settings

    def add(self, tx: Transaction, session_id: str, picture: Picture) -> str:
        """Returns an id for the input of a turn in this transaction. It is kept if an answer takes it."""
        counters.take(tx.db, "photos", tx.now)  # others wait for this row, and so see what this one adds
        size = len(picture.content)
        if (
            size + sum(each.size for each in photos.of_session(tx.db, session_id).values())
            > MAX_SESSION_BYTES
        ):
            raise PhotoRefused("no_room")
        if (
            size + photos.bytes_since(tx.db, tx.now - counters.DAY)
            > self.settings.photo_mb_per_day * MEGABYTE
        ):
            log.warning("a photo was refused: VOICEFORM_PHOTO_MB_PER_DAY is used up")
            raise PhotoRefused("no_room")
        return photos.add(tx.db, session_id, picture.media_type, picture.content, tx.now)
