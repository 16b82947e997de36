"""What a rehearsal makes up besides answers: the time of day, and what the owner's system says."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from console.simulation.fixtures.fixture import SUBMIT_TO, OwnerExchange
from console.simulation.owner_script import urls
from voiceform.dialogue.owner_messages import OwnerReply
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.forms.known import read_listed
from voiceform.runtime.owner_replies import read_reply
from voiceform.runtime.sender import SendError

_MADE_UP = {"options": ["Amber", "Violet", "Silver"]}
_QUARTER_HOURS = 7 * 24 * 4  # in a week


@dataclass(frozen=True)
class GivenByOwner:
    """By the owner, on the command line."""

    known: Mapping[str, Value] = field(default_factory=dict)
    replies: Sequence[OwnerExchange] = ()


def moments(form: Form, now: datetime) -> list[datetime]:
    """Now, and others at which the form may go another way."""
    found = [now]
    if hours := form.hours:
        later = (now + timedelta(minutes=15 * step) for step in range(_QUARTER_HOURS))
        is_open = hours.include(form.local(now))
        found += filter(None, [next((at for at in later if hours.include(form.local(at)) != is_open), None)])
    if any("now()" in source for each in form.every_field for source in each.expressions().values()):
        found += [now + timedelta(hours=step) for step in range(4, 24, 4)]
    return found


def replies(form: Form, given: GivenByOwner, *, is_down: bool) -> list[OwnerExchange]:
    if is_down:
        return [OwnerExchange(to=name, fail="timeout") for name in urls(form)]
    left = [name for name in urls(form) if name not in (SUBMIT_TO, *(each.to for each in given.replies))]
    return [*given.replies, *(OwnerExchange(to=name, reply=_MADE_UP) for name in left)]


def findings(form: Form, script: Sequence[OwnerExchange], now: datetime) -> dict[str, OwnerReply]:
    """What each look-up comes to, once any refusals are past. One that fails is left out."""
    found: dict[str, OwnerReply | None] = {}
    for each in script:
        reply = None
        with suppress(SendError):
            reply = None if each.fail else read_reply(json.dumps(each.reply).encode(), form, now)
        if each.to != SUBMIT_TO and not (reply and reply.refused):
            found.setdefault(each.to, reply)
    return {name: reply for name, reply in found.items() if reply}


def known_from(form: Form, found: Mapping[str, OwnerReply], now: datetime) -> dict[str, Value]:
    return {
        name: value
        for reply in found.values()
        for name, value in read_listed(form, reply.known, now)[0].items()
    }
