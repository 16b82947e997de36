"""Reads the JSON with which the owner's system answers."""

import codecs
import json
from datetime import datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from voiceform.dialogue.inputs import printable
from voiceform.dialogue.owner_messages import OwnerReply
from voiceform.forms import Form
from voiceform.forms.known import read_listed
from voiceform.runtime.readout import Readout
from voiceform.runtime.sender import NotSent
from voiceform.store.records import Record

MAX_OPTIONS = 200

Said = Annotated[str, Field(max_length=1000), AfterValidator(lambda text: " ".join(printable(text).split()))]
Word = Annotated[Said, Field(min_length=1, max_length=200)]


class _Json(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _OfferedOption(_Json):
    value: Word
    label: Word | None = None


class _Refusal(_Json):
    field: Word
    say: Said | None = None


class _ReplyBody(_Json):
    known: dict[str, Any] | None = None
    options: Annotated[list[Word | _OfferedOption], Field(max_length=MAX_OPTIONS)] | None = None
    say: Said | None = None
    refuse: _Refusal | None = None


def read_reply(body: bytes, form: Form, now: datetime) -> OwnerReply:
    """An empty body says no more than its status did."""
    try:
        reply = _ReplyBody.model_validate_json(body.removeprefix(codecs.BOM_UTF8).strip() or b"{}")
    except ValidationError as error:
        where = error.errors()[0]["loc"]
        raise (NotSent("receiver_key", where[0]) if where else NotSent("receiver_malformed")) from None
    if not reply.refuse and (problems := read_listed(form, reply.known or {}, now)[1]):
        raise NotSent("receiver_known", ", ".join(problems))
    labels: dict[str, str] = {}
    for each in reply.options or ():
        value, label = (each, each) if isinstance(each, str) else (each.value, each.label or each.value)
        labels.setdefault(value, label)
    refusal = reply.refuse
    return OwnerReply(
        reply.known or {},
        tuple(labels.items()),
        reply.say or "",
        refusal.field if refusal else None,
        refusal.say or "" if refusal else "",
    )


def without_secrets(reply: OwnerReply, record: Record) -> str:
    """The reply as JSON again. A secret known value is null, and one that the words repeat is masked."""
    form, scrubbed = record.form, Readout(record).without_secrets
    known = read_listed(form, reply.known, record.last_input_at)[0]
    body = {
        "known": {name: None if form.is_secret(name) else value for name, value in known.items()},
        "options": [
            value if value == label else {"value": value, "label": label} for value, label in reply.options
        ],
        "say": scrubbed(reply.say),
        "refuse": reply.refused and {"field": reply.refused, "say": scrubbed(reply.why_refused)},
    }
    return json.dumps({key: value for key, value in body.items() if value}, ensure_ascii=False)
