"""Reads a case given as a line of JSON: a text, with the fields and the moment that it is read against."""

import json
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Any, TypeVar

import pydantic

from voiceform.errors import VoiceformError
from voiceform.fields import FIELD_TYPES, Context, Field
from voiceform.forms import Fact
from voiceform.forms.document import fold_key
from voiceform.forms.leniency import Leniency
from voiceform.forms.refusals import refusals
from voiceform.language import locale_for
from voiceform.language.catalogue import supported_tag
from voiceform.understand.reader import read_answer
from voiceform.understand.reading import Reading

M = TypeVar("M", bound=pydantic.BaseModel)

_EXAMPLE = '{"text": "four", "fields": [{"name": "guests", "type": "integer"}]}'
_YEARS = range(1900, 2200)


class _CaseLine(pydantic.BaseModel):
    locale: str = "en-US"
    now: str | None = None
    fields: Annotated[list[dict[str, Any]], pydantic.Field(min_length=1)]
    text: str
    facts: list[dict[str, Any]] = []


def read_case(line: bytes) -> Reading:
    """The reading of `text` as an answer to the first of `fields`."""
    case = _validated(_CaseLine, _json_object(line), "")
    tag = supported_tag(case.locale)
    asked, *others = (_field(json.dumps(each), number, tag) for number, each in enumerate(case.fields, 1))
    facts = [_fact(json.dumps(each), number, tag) for number, each in enumerate(case.facts, 1)]
    return read_answer(case.text, asked, others, Context(locale_for(tag), _moment(case.now)), facts=facts)


def _json_object(line: bytes) -> dict[str, Any]:
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise VoiceformError("This is not UTF-8. Save the input as UTF-8.") from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise VoiceformError(f"This is not a JSON object. Write each case on one line, like {_EXAMPLE}")
    return data


def _moment(written: str | None) -> datetime:
    """A time with no offset is local."""
    try:
        now = datetime.fromisoformat(written) if written else datetime.now()
    except ValueError:
        now = datetime.min
    if now.year not in _YEARS:
        raise VoiceformError('now: Write a moment from 1900 to 2199, such as "2027-03-01T09:00".')
    return now if now.tzinfo else now.astimezone()


@lru_cache(maxsize=256)
def _field(dumped: str, number: int, tag: str) -> Field:
    data = {fold_key(key): value for key, value in json.loads(dumped).items()}
    kind = fold_key(str(data.get("type")))
    if kind not in FIELD_TYPES:
        raise VoiceformError(f'Field {number} needs a "type", one of {", ".join(FIELD_TYPES)}.')
    settings = Leniency([tag]).settings(data | {"type": kind}, FIELD_TYPES[kind], ())
    return _validated(FIELD_TYPES[kind], settings, f"Field {number}: ")


@lru_cache(maxsize=256)
def _fact(dumped: str, number: int, tag: str) -> Fact:
    data = {fold_key(key): value for key, value in json.loads(dumped).items()}
    return _validated(Fact, Leniency([tag]).settings(data, Fact, ()), f"Fact {number}: ")


def _validated(model: type[M], data: dict[str, Any], place: str) -> M:
    try:
        return model.model_validate(data)
    except pydantic.ValidationError as error:
        raise VoiceformError(
            place + " ".join(message for _, message in refusals(error, model, data))
        ) from None
