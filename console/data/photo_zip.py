"""An export and its photos as one ZIP, in pieces, with one photo in memory at a time."""

import io
from collections.abc import Iterable, Iterator
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

from voiceform.store import photos, submissions
from voiceform.store.database import Database, Db
from voiceform.store.photos import Photo
from voiceform.store.records import Record
from voiceform.store.submissions import Selection

MEDIA_TYPE = "application/zip"


def photos_of(db: Db, record: Record) -> dict[str, list[Photo]]:
    """Those that the record's answers hold, by path."""
    ids = {
        path: value
        for path, value in record.values.items()
        if isinstance(value, list) and record.form.field_at(path).takes_photos
    }
    stored = photos.of_session(db, record.id) if ids else {}
    return {path: [stored[each] for each in held if each in stored] for path, held in ids.items()}


def file_name(path: str, photo: Photo) -> str:
    return f"{path.replace('[', '-').replace('].', '-')}-{photo.file_name}"


def with_photos(
    database: Database, selection: Selection, format: str, table: Iterable[bytes], now: datetime | None = None
) -> Iterator[bytes]:
    """`table` is the export of this selection. A folder has a row's id, and a file the id in its cell."""
    pipe = _Pipe()
    with ZipFile(pipe, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(f"{selection.form_id}.{format}", "w", force_zip64=True) as file:
            for piece in table:
                file.write(piece)
                yield pipe.drain()
        for record in submissions.stream(database, selection, now):
            for name, content in _files(database, record):
                archive.writestr(name, content, compresslevel=0)  # a picture is compressed already
                yield pipe.drain()
    yield pipe.drain()


def _files(database: Database, record: Record) -> Iterator[tuple[str, bytes]]:
    """Each is a read of its own, so that a slow download holds up no checkpoint."""
    with database.read() as db:
        held = [(path, photo) for path, each in photos_of(db, record).items() for photo in each]
    for path, photo in held:
        with database.read() as db:
            content = photos.content(db, photo.id)
        if content is not None:  # or it has just been erased
            yield f"photos/{record.id}/{file_name(path, photo)}", content


class _Pipe(io.RawIOBase):
    """Cannot seek, so `ZipFile` never goes back to what it has written."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._pieces.append(bytes(data))
        return len(data)

    def drain(self) -> bytes:
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)
