"""Places calls through Twilio's REST API."""

from dataclasses import dataclass
from urllib.parse import quote

import requests
from twilio.base.exceptions import TwilioRestException

from voiceform.runtime.campaigns.dialler import CallOrder, CallReport, CallStatus
from voiceform.runtime.sender import NotSent, Refused
from voiceform.settings import Settings
from webhooks.sender import never_connected, twilio_client

_RING_SECONDS = 30
_MOST_LISTED = 20
_STATUSES: dict[str, CallStatus] = {
    "ringing": "ringing",
    "initiated": "ringing",
    "in-progress": "in_progress",
    "completed": "completed",
    "busy": "busy",
    "no-answer": "no_answer",
    "failed": "failed",
    "canceled": "cancelled",
}
# Any other refusal pauses the campaign, as these do but for the contact's own two.
_CAUSES = {
    **dict.fromkeys((21211, 21214, 21217, 13223, 13224), "invalid_number"),
    **dict.fromkeys((21216, 13225), "blocked_number"),
    **dict.fromkeys((21210, 21212, 21213), "bad_sender"),
    **dict.fromkeys((21215, 13227), "geo_permissions"),
    20003: "credentials",
    21205: "bad_public_url",
    21219: "trial_account_calls",
}
_TOO_MANY_AT_ONCE = 10004


@dataclass(frozen=True)
class CallUrls:
    """Each names the attempt, because Twilio may use it before it has told us its own id for the call."""

    answer: str
    status: str
    machine: str
    voicemail: str


def call_urls(public_url: str, order: CallOrder) -> CallUrls:
    base = f"{public_url}/voice/{quote(order.form_id)}/attempts/{order.attempt_id}"
    return CallUrls(base, f"{base}/status", f"{base}/machine", f"{base}/voicemail")


def status_of(word: str) -> CallStatus:
    return _STATUSES.get(word, "queued")


def seconds_of(duration: str | None) -> int | None:
    return int(duration) if duration and duration.isdecimal() and len(duration) < 9 else None


class TwilioDialler:
    def __init__(self, settings: Settings, public_url: str) -> None:
        self._calls = twilio_client(settings).calls
        self._public_url = public_url

    def place(self, order: CallOrder) -> str:
        urls = call_urls(self._public_url, order)
        try:
            call = self._calls.create(
                to=order.to,
                from_=order.sender,
                url=urls.answer,
                fallback_url=f"{urls.answer}/fallback",
                status_callback=urls.status,
                status_callback_event=["ringing", "completed"],
                timeout=_RING_SECONDS,
                # Asynchronous, so that a person hears us at once.
                machine_detection="DetectMessageEnd",
                async_amd="true",
                async_amd_status_callback=urls.machine,
            )
        except TwilioRestException as error:
            if error.status == 429 or error.code == _TOO_MANY_AT_ONCE:
                raise NotSent("too_fast", error.code) from error
            if error.status < 500:
                raise Refused(_CAUSES.get(error.code or 0, "carrier_refused"), error.code) from error
            raise
        except requests.ConnectionError as error:
            if never_connected(error):
                raise NotSent("carrier_unreachable") from error
            raise
        return str(call.sid)

    def listing(self, order: CallOrder) -> list[CallReport]:
        """Not by start time, which is empty until a call has been dialled."""
        return [
            CallReport(call.sid, status_of(call.status), seconds_of(call.duration), call.date_created)
            for call in self._calls.list(to=order.to, from_=order.sender, limit=_MOST_LISTED)
        ]

    def cancel(self, carrier_id: str) -> None:
        self._calls(carrier_id).update(status="canceled")

    def leave_message(self, order: CallOrder, carrier_id: str) -> None:
        self._calls(carrier_id).update(url=call_urls(self._public_url, order).voicemail, method="POST")
