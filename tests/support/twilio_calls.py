"""The Calls part of the fake Twilio. A call rings until the test says what becomes of it.

(call,) = twilio.calls.wait_for(1)
callee = call.callee(app)              # or a Wire; a `Caller` whose callbacks also update the listing
callee.pick_up(); callee.say("four"); callee.hang_up()
callee.report("busy")                  # send it twice, late or out of order, as you please
call.status = "no-answer"              # the callback is lost, and only a listing tells
twilio.fail(20429); twilio.hang(); twilio.bad_gateway()   # meet the next request, as for texts
"""

import re
import secrets
import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import format_datetime

from webhooks.dialler import CallUrls
from webhooks.simulator.callee import Callee

ENDED = ("completed", "busy", "no-answer", "failed", "canceled")


@dataclass
class FakeCall:
    fields: dict
    created_at: datetime
    sid: str = field(default_factory=lambda: "CA" + secrets.token_hex(16))
    status: str = "ringing"
    duration: str | None = None
    redirects: list = field(default_factory=list)  # the URLs that it was sent to

    @property
    def to(self):
        return self.fields["To"]

    def callee(self, service):
        return _ListedCallee(self, service)

    def as_json(self):
        created = format_datetime(self.created_at.astimezone(UTC))
        ends = {"to": self.to, "from": self.fields["From"]}
        return {
            "sid": self.sid,
            "status": self.status,
            "duration": self.duration,
            "date_created": created,
        } | ends


class _ListedCallee(Callee):
    def __init__(self, call, service):
        sent = call.fields
        urls = CallUrls(
            sent["Url"], sent["StatusCallback"], sent["AsyncAmdStatusCallback"], sent["Url"] + "/voicemail"
        )
        super().__init__(service, urls, call.sid, number=call.to, our_number=sent["From"], trial=False)
        self.call = call

    def pick_up(self, **raw):
        self.call.status = "in-progress"
        return super().pick_up(**raw)

    def redirect(self):
        assert self.call.redirects == [self.urls.voicemail]
        return super().redirect()

    def report(self, status, **raw):
        if self.call.status not in ENDED:
            self.call.status, self.call.duration = status, raw.get("CallDuration")
        super().report(status, **raw)


class FakeCalls:
    def __init__(self):
        self.placed = []
        self.refusals = {}  # error codes, by the number called
        self.clock = lambda: datetime.now(UTC)
        self.on_placed = lambda call: None  # runs before the 201 is sent, as an early callback does
        self._by_sid, self._by_number = {}, {}
        self._changed = threading.Condition()

    def to(self, number):
        return list(self._by_number.get(number, ()))

    def wait_for(self, count, seconds=10):
        with self._changed:
            arrived = self._changed.wait_for(lambda: len(self.placed) >= count, seconds)
            assert arrived, f"{len(self.placed)} of {count} calls were placed"
            return list(self.placed)

    def process(self, method, sid, fields):
        """A status and a body, or one of Twilio's error codes."""
        if sid:
            return self._update(self._by_sid[sid], fields) if sid in self._by_sid else 20404
        if method == "POST":
            return self._place(fields)
        between = [call for call in self.to(fields.get("To")) if call.fields["From"] == fields.get("From")]
        calls = [call.as_json() for call in reversed(between)]
        return 200, {"calls": calls, "page": 0, "next_page_uri": None, "uri": "/Calls.json"}

    def _place(self, fields):
        if not re.fullmatch(r"\+[1-9][0-9]{6,14}", fields.get("To", "")):
            return 21211
        if code := self.refusals.get(fields["To"]):
            return code
        call = FakeCall(fields, self.clock())
        with self._changed:
            self.placed.append(call)
            self._by_sid[call.sid] = call
            self._by_number.setdefault(call.to, []).append(call)
            self._changed.notify_all()
        self.on_placed(call)
        return 201, call.as_json() | {"status": "queued", "queue_time": "0"}

    def _update(self, call, fields):
        if "Url" in fields:
            if call.status != "in-progress":
                return 21220
            call.redirects.append(fields["Url"])
        elif call.status not in ENDED:
            call.status = fields.get("Status", call.status)
        return 200, call.as_json()
