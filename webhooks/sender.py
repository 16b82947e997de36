"""Sends texts through Twilio's REST API."""

from typing import Any

import requests
from twilio.base.exceptions import TwilioRestException
from urllib3.exceptions import NewConnectionError

from voiceform.runtime.sender import NotSent, Refused
from voiceform.settings import Settings

_TIMEOUT_SECONDS = 8
_CAUSES = {
    20003: "credentials",
    20429: "too_fast",
    21211: "invalid_number",
    21408: "geo_permissions",
    21212: "bad_sender",
    21606: "bad_sender",
    21608: "trial_account",
    21610: "opted_out",
    21614: "landline",
    21635: "landline",
    30003: "handset_unreachable",
    30004: "number_blocks_us",
    30005: "unknown_number",
    30006: "landline",
    30007: "spam",
    30034: "unregistered",
    30450: "pumping",
    572006: "trial_account_texts",
}


def cause_of(code: int | None) -> str:
    """Twilio's own messages are not kept, because they quote the number."""
    return _CAUSES.get(code or 0, "carrier_refused")


def twilio_client(settings: Settings) -> Any:
    from twilio.http.http_client import TwilioHttpClient
    from twilio.rest import Client  # slow to import, and needed only with an account

    http = TwilioHttpClient(timeout=_TIMEOUT_SECONDS)
    client = Client(settings.twilio_account_sid, settings.twilio_auth_token[0], http_client=http)
    if settings.twilio_api_url:
        client.api.base_url = settings.twilio_api_url
        client.region = client.edge = None  # either would rewrite the host
    return client


class TwilioSender:
    def __init__(self, settings: Settings, public_url: str) -> None:
        self._messages = twilio_client(settings).messages
        self._public_url = public_url

    def send(self, *, to: str, sender: str, body: str, outbox_id: int) -> str:
        # The callback names our own id, because it can come before Twilio has told us theirs.
        callback = f"{self._public_url}/texts/{outbox_id}/status"
        try:
            return str(self._messages.create(to=to, from_=sender, body=body, status_callback=callback).sid)
        except TwilioRestException as error:
            if error.status == 429:
                raise NotSent(cause_of(error.code), error.code) from error
            if error.status < 500:
                raise Refused(cause_of(error.code), error.code) from error
            raise
        except requests.ConnectionError as error:
            if never_connected(error):
                raise NotSent("carrier_unreachable") from error
            raise


def never_connected(error: requests.ConnectionError) -> bool:
    reason = getattr(error.args[0], "reason", None) if error.args else None
    return isinstance(error, requests.ConnectTimeout) or isinstance(reason, NewConnectionError)
