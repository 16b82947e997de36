"""Photos that come with a post from the page or the chat."""

import hashlib

from flask import request
from werkzeug.datastructures import FileStorage

from voiceform.forms import Form
from voiceform.language import Locale
from voiceform.runtime import photos
from voiceform.runtime.photos import Picture
from voiceform.settings import MAX_PHOTO_BYTES, MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES, MEGABYTE
from voiceform.store.photos import ENDINGS

ACCEPT = ",".join(ENDINGS)
MAX_AT_ONCE = MAX_UPLOAD_BYTES - MAX_REQUEST_BYTES  # which leaves room for the rest of the page

_MAX_PARTS = 5000  # Flask's 1,000 are too few for a long repeat group


def allow_for(form: Form) -> None:
    """Lifts the limit on this request's size. It has to come before the body is read."""
    if request.mimetype == "multipart/form-data" and any(field.takes_photos for field in form.every_field):
        request.max_content_length, request.max_form_parts = MAX_UPLOAD_BYTES, _MAX_PARTS


def files(name: str) -> list[FileStorage]:
    """A file input with nothing chosen sends a file with no name."""
    return [file for file in request.files.getlist(name) if file.filename]


def picture(file: FileStorage) -> Picture:
    return photos.check(file.read(MAX_PHOTO_BYTES + 1))


def handle(photo_id: str) -> str:
    """What a page calls a stored photo. No browser is told its id."""
    return hashlib.sha256(photo_id.encode()).hexdigest()[:16]


def limits(locale: Locale) -> str:
    return locale.say("page_photo_limits", size=MAX_PHOTO_BYTES // MEGABYTE)


def too_much(locale: Locale) -> str:
    return locale.say("page_too_much", size=MAX_AT_ONCE // MEGABYTE)
