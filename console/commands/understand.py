"""`voiceform understand`: JSON lines in, one reading out for each."""

import json
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Any

import click
import pydantic

from voiceform.errors import VoiceformError
from voiceform.fields import FIELD_TYPES, Context, Field
from voiceform.locales import locale_for
from voiceform.understand import read_answer


class Line(pydantic.BaseModel):
    locale: str = "en-US"
    now: datetime = pydantic.Field(default_factory=datetime.now)
    fields: Annotated[list[dict[str, Any]], pydantic.Field(min_length=1)]
    text: str


@click.command("understand")
def command() -> None:
    """Show how the rules read answers."""
    out = click.get_binary_stream("stdout")
    for number, raw in enumerate(click.get_binary_stream("stdin"), start=1):
        if raw.strip():
            try:
                shown = _read(raw)
            except (ValueError, VoiceformError) as error:
                raise VoiceformError(f"Line {number}: {error}") from error
            out.write(json.dumps(shown, ensure_ascii=False).encode() + b"\n")
            out.flush()


def _read(raw: bytes) -> dict[str, object]:
    line = Line.model_validate(json.loads(raw))
    asked, *others = (_field(json.dumps(settings)) for settings in line.fields)
    now = line.now if line.now.tzinfo else line.now.astimezone()
    reading = read_answer(line.text, asked, others, Context(locale_for(line.locale), now))
    return {"values": reading.values, "sure": reading.sure, "command": reading.command}


@lru_cache(maxsize=256)
def _field(dumped: str) -> Field:
    settings = json.loads(dumped)
    if settings.get("type") not in FIELD_TYPES:
        raise VoiceformError(f"a field's type must be one of {', '.join(FIELD_TYPES)}.")
    return FIELD_TYPES[settings["type"]].model_validate(settings)
