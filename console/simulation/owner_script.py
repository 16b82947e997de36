"""Stands in for the owner's system, and notes what it was sent."""

import json
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from console.simulation.fixtures.fixture import SUBMIT_TO, OwnerExchange
from voiceform.fields import LookupField
from voiceform.forms import Form, parts_of
from voiceform.owner_files import did_you_mean
from voiceform.runtime.notify import posts
from voiceform.runtime.owner_system import DEADLINE
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.sender import NotSent, SendError
from webhooks.simulator import SimulatorError

Post = dict[str, Any]
Fallback = Callable[[str, Post], OwnerExchange]


def unscripted(to: str, post: Post) -> OwnerExchange:
    """A look-up fails, and a submission is taken."""
    return OwnerExchange(to=to, reply={}) if to == SUBMIT_TO else OwnerExchange(to=to, fail="error")


class OwnerScript:
    def __init__(self, lasting: Iterable[OwnerExchange] = (), fallback: Fallback = unscripted) -> None:
        """Of the `lasting` replies, each name's are given in order, and its last again and again."""
        self._lasting, self._fallback = list(lasting), fallback
        self._for_this_step: list[OwnerExchange] = []
        self._happened: list[OwnerExchange] = []

    def begin(self, replies: Iterable[OwnerExchange]) -> None:
        self._for_this_step = list(replies)

    def take(self) -> list[OwnerExchange]:
        """What has been asked and answered since last time."""
        happened, self._happened = self._happened, []
        return happened

    def __call__(self, post: Post) -> bytes:
        to = post["data"]["name"] or SUBMIT_TO
        exchange = self._scripted(to) or self._fallback(to, post)
        self._happened.append(exchange.model_copy(update={"to": to, "sent": post["data"]["values"]}))
        if exchange.fail:
            raise NotSent("receiver_slow" if exchange.fail == "timeout" else "played")
        reply = exchange.reply or {}
        return (reply if isinstance(reply, str) else json.dumps(reply)).encode()

    def _scripted(self, to: str) -> OwnerExchange | None:
        for replies in (self._for_this_step, self._lasting):
            if own := [each for each in replies if each.to in (to, parts_of(to).name)]:
                if replies is self._for_this_step or len(own) > 1:
                    replies.remove(own[0])
                return own[0]
        return None


def urls(form: Form) -> dict[str, str]:
    """By the name that a script gives each."""
    lookups = {each.own_name: each.url for each in form.every_field if isinstance(each, LookupField)}
    return lookups | ({SUBMIT_TO: form.submit_to} if form.submit_to else {})


def read_replies(form: Form, typed: Iterable[tuple[str, str]]) -> list[OwnerExchange]:
    """As `--reply` takes them: a name, with JSON, `error` or `timeout`."""
    replies = []
    for name, text in typed:
        if name not in (names := urls(form)):
            fix = f"It has {', '.join(names)}." if names else "It never asks your system."
            raise SimulatorError(f'--reply: the form has no "{name}". {did_you_mean(name, names, fix)}')
        try:
            given = {"fail": text} if text.isalpha() else {"reply": json.loads(text)}
            replies.append(OwnerExchange.model_validate({"to": name} | given))
        except (json.JSONDecodeError, ValidationError):
            example = """'{"options": ["19:00"]}'"""
            raise SimulatorError(f"--reply {name}: give error, timeout, or JSON such as {example}.") from None
    return replies


def real_reply(runtime: Runtime, form: Form, to: str, post: Post) -> OwnerExchange:
    """From the owner's own system. It is asked here, so that a recording can hold what it said."""
    key, url = posts.secret(runtime.settings, runtime.database), urls(form)[parts_of(to).name]
    sent = json.dumps(post, ensure_ascii=False).encode()
    try:
        body = posts.ask(key, url, f"trial_{secrets.token_hex(8)}", sent, DEADLINE.total_seconds())
    except SendError as error:
        return OwnerExchange(
            to=to, fail="timeout" if error.cause == "receiver_slow" else "error", note=str(error)
        )
    text = body.decode("utf-8-sig", errors="replace").strip() or "{}"
    with suppress(ValueError):
        return OwnerExchange(to=to, reply=json.loads(text))
    return OwnerExchange(to=to, reply=text)
