"""One post to the owner's system, for a look-up or a submission, and the checks on its reply."""

import json
import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from voiceform.dialogue.owner_messages import OwnerReply, OwnerRequest
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.runtime.notify import posts
from voiceform.runtime.owner_replies import read_reply
from voiceform.runtime.sender import NotSent, SendError
from voiceform.settings import Settings
from voiceform.store.database import Database
from voiceform.store.owner_posts import OwnerPost

log = logging.getLogger(__name__)

DEADLINE = timedelta(seconds=8)  # for the whole reply
_LONGEST_HOLD = 3  # seconds of Retry-After that are sat out within it

# Plays the owner's system for trials: a post's body in, and the reply's body out, or None for a failure.
StandIn = Callable[[dict[str, Any]], bytes | None]


def takes_everything(post: dict[str, Any]) -> bytes | None:
    """The usual stand-in: a look-up fails, and a submission is taken."""
    return None if post["type"] == "lookup" else b"{}"


def post_id(session_id: str, request: OwnerRequest) -> str:
    """The same for every try at one request."""
    return f"{'lookup' if request.lookup else 'submitting'}_{session_id}_{request.as_of}"


@dataclass(frozen=True)
class Enquiry:
    """What is posted. It is never stored, since its values may be sensitive."""

    id: str
    url: str
    form: Form
    session_id: str
    number: str | None
    lookup: str | None
    at: datetime  # of the first try
    values: Mapping[str, Any]
    known: Mapping[str, Value]

    def as_json(self) -> dict[str, Any]:
        data = {
            "id": self.session_id,
            "form": self.form.id,
            "name": self.lookup,
            "from_number": self.number,
            "values": self.values,
        }
        known = {each.name: self.known[each.name] for each in self.form.known if each.name in self.known}
        return {
            "type": "lookup" if self.lookup else "session.submitting",
            "timestamp": self.at.isoformat(timespec="seconds"),
            "data": data if self.lookup else data | {"known": known},
        }


@dataclass(frozen=True)
class OwnerSystem:
    settings: Settings
    database: Database

    def ask(
        self, enquiry: Enquiry, now: datetime, seconds: float, stand_in: StandIn | None = None
    ) -> tuple[OwnerReply | SendError, OwnerPost]:
        """The reply or what went wrong, and the record of this try."""
        began = time.monotonic()
        try:
            reply = read_reply(self._body(enquiry, seconds, stand_in), enquiry.form, now)
        except SendError as error:
            log.warning("the owner's system failed: %s", error, extra={"session": enquiry.session_id})
            failure = {"cause": error.cause, "detail": error.detail, "retry_after": error.retry_after}
            return error, _tried(enquiry, now, began, **failure)
        return reply, _tried(enquiry, now, began, refused=reply.refused)

    def _body(self, enquiry: Enquiry, seconds: float, stand_in: StandIn | None) -> bytes:
        if stand_in is None:
            return self._post(enquiry, seconds)
        if (body := stand_in(enquiry.as_json())) is None:
            raise NotSent("trial")
        return body

    def _post(self, enquiry: Enquiry, seconds: float) -> bytes:
        """A server that asks for a short wait gets one more try, if that leaves it a second to answer."""
        sent, give_up = json.dumps(enquiry.as_json(), ensure_ascii=False).encode(), time.monotonic() + seconds
        ask = partial(posts.ask, posts.secret(self.settings, self.database), enquiry.url, enquiry.id, sent)
        try:
            return ask(seconds)
        except NotSent as error:
            wait = error.retry_after
            if wait is None or wait > min(_LONGEST_HOLD, give_up - time.monotonic() - 1):
                raise
        time.sleep(wait)
        return ask(give_up - time.monotonic())


def _tried(enquiry: Enquiry, now: datetime, began: float, **outcome: Any) -> OwnerPost:
    return OwnerPost(enquiry.session_id, enquiry.id, enquiry.lookup, now, time.monotonic() - began, **outcome)
