"""The media of a simulated picture message, which travels inside the webhook."""

import mimetypes
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from webhooks.simulator.wire import SimulatorError

PictureSource = bytes | Path | str  # a picture's content, or its file


def media_parameters(photos: Sequence[PictureSource]) -> dict[str, str]:
    parameters = {"NumMedia": str(len(photos))}
    for index, photo in enumerate(photos):
        guessed = None if isinstance(photo, bytes) else mimetypes.guess_type(photo)[0]
        media_type = parameters[f"MediaContentType{index}"] = guessed or "application/octet-stream"
        parameters[f"MediaUrl{index}"] = f"data:{media_type};base64,{b64encode(_content(photo)).decode()}"
    return parameters


def _content(photo: PictureSource) -> bytes:
    try:
        return photo if isinstance(photo, bytes) else Path(photo).expanduser().read_bytes()
    except OSError as error:
        raise SimulatorError(f"Cannot read {photo!s}: {error.strerror}.") from None
