"""A session's photos, to look at or to save."""

from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, request, send_file

from console.data.photo_zip import file_name, photos_of
from voiceform.runtime.runtime import Runtime
from voiceform.store import photos, submissions

# A respondent chose these bytes. The style is that of the browser's own picture viewer.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"


def add_photos(console: Blueprint, runtime: Runtime) -> None:
    console.get("/sessions/<session_id>/photos/<photo_id>", endpoint="photo")(partial(_photo, runtime))


def _photo(runtime: Runtime, session_id: str, photo_id: str) -> Response:
    with runtime.database.read() as db:
        record = submissions.get(db, session_id, runtime.clock())
        held = photos_of(db, record) if record else {}
        found = [(path, photo) for path, each in held.items() for photo in each if photo.id == photo_id]
        if not found:
            abort(404, "There is no such photo. It may have been replaced or erased.")
        (path, photo), content = found[0], photos.content(db, photo_id) or b""
    response = send_file(
        BytesIO(content), photo.media_type, "download" in request.args, file_name(path, photo)
    )
    response.headers.update({"Cache-Control": "no-store", "Content-Security-Policy": _POLICY})
    return response
