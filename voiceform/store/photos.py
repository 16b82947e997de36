"""Photos, bytes and all, so that whatever copies or deletes a session does the same to them."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from voiceform.store.database import Db, insert, scalar, select

# The types that are taken, each with its file name's ending. None of them can hold a script.
ENDINGS = {
    "image/jpeg": "jpg",
    "image/png": "png",
    "image/gif": "gif",
    "image/webp": "webp",
    "image/heic": "heic",
}

# A message that waits behind an agent has not been read yet, so no answer can hold its photos.
_DELETE_UNHELD = """
    DELETE FROM photos WHERE session_id = :session
        AND NOT EXISTS (
            SELECT 1 FROM answers WHERE session_id = :session AND value LIKE '%' || photos.id || '%'
        )
        AND NOT EXISTS (
            SELECT 1 FROM turns
            WHERE session_id = :session AND status = 'queued' AND input LIKE '%' || photos.id || '%'
        )
"""


@dataclass(frozen=True)
class Photo:
    id: str
    media_type: str
    size: int  # bytes

    @property
    def file_name(self) -> str:
        return f"{self.id}.{ENDINGS[self.media_type]}"


def add(db: Db, session_id: str, media_type: str, content: bytes, now: datetime) -> str:
    # As a session's id does, it begins with a letter for the sake of spreadsheets.
    row = {"id": "p" + secrets.token_hex(16), "session_id": session_id, "media_type": media_type}
    insert(db, "photos", row | {"size": len(content), "created_at": now, "content": content})
    return row["id"]


def of_session(db: Db, session_id: str) -> dict[str, Photo]:
    found = select(db, Photo, "SELECT id, media_type, size FROM photos WHERE session_id = ?", [session_id])
    return {photo.id: photo for photo in found}


def added_after(db: Db, session_id: str, moment: datetime) -> set[str]:
    found = db.execute("SELECT id FROM photos WHERE session_id = ? AND created_at > ?", [session_id, moment])
    return {photo_id for (photo_id,) in found}


def content(db: Db, photo_id: str) -> bytes | None:
    found = scalar(db, "SELECT content FROM photos WHERE id = ?", [photo_id])
    return None if found is None else bytes(found)


def bytes_since(db: Db, since: datetime) -> int:
    return int(scalar(db, "SELECT sum(size) FROM photos WHERE created_at > ?", [since]) or 0)


def delete_unheld(db: Db, session_id: str) -> None:
    """Delete those of the session's photos that no answer holds."""
    db.execute(_DELETE_UNHELD, {"session": session_id})
