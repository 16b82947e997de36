"""Logs as JSON lines, which hold no answers, whole phone numbers or tokens."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime

from voiceform.errors import VoiceformError

_CONTEXT = ("session", "call", "channel")
# Our own messages leave these out. This catches a library's, such as Flask naming a failed URL.
_PHONE = re.compile(r"(?:\+|%2B)[0-9]{5,13}([0-9]{2})")
_TOKEN = re.compile(r"(?<![0-9A-Za-z])[0-9a-f]{32,}")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": _TOKEN.sub("…", _PHONE.sub(r"+…\1", record.getMessage())),
        }
        line |= {key: value for key in _CONTEXT if (value := getattr(record, key, None))}
        if record.exc_info and (error := record.exc_info[1]):
            line |= _described(error)
        return json.dumps(line)


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    # Libraries speak at INFO of URLs and numbers, so only our own packages may.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("voiceform", "agents", "webhooks", "console"):
        logging.getLogger(package).setLevel(logging.INFO)


def _described(error: BaseException) -> dict[str, object]:
    """An unexpected error's message may quote a respondent, so its type and place have to do."""
    if isinstance(error, VoiceformError):
        return {"error": str(error)}
    frames = traceback.extract_tb(error.__traceback__)
    return {"error": type(error).__name__, "at": [f"{f.filename}:{f.lineno} {f.name}" for f in frames]}
