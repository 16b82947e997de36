"""Sends texts through Twilio's REST API."""

from typing import Any

import requests
from twilio.base.exceptions import TwilioRestException
from urllib3.exceptions import NewConnectionError

from voiceform.runtime.ports import NotSent, OptedOut, Refused
from voiceform.settings import Settings
from voiceform.store.outbox import LANDLINE

OPTED_OUT_CODE = 21610

_TIMEOUT_SECONDS = 8
_MEANINGS = {
    20003: "Twilio refused TWILIO_ACCOUNT_SID or TWILIO_AUTH_TOKEN",
    20429: "too many requests at once",
    21211: "not a valid number",
    21408: "the country is not enabled in Twilio's geo permissions",
    21608: "a trial account can text only verified numbers",
    21610: "the number has opted out",
    21614: LANDLINE,
    21635: LANDLINE,
    30003: "the handset cannot be reached",
    30004: "the number blocks our texts",
    30005: "the carrier does not know the number",
    30006: LANDLINE,
    30007: "the carrier filtered it as spam",
    30034: "the sender is not registered for US texting (A2P 10DLC)",
    30450: "Twilio suspects SMS pumping",
}


def explain(code: int | None) -> str:
    """An error code in words. Twilio's own messages are not kept, because they quote the number."""
    return f"{_MEANINGS.get(code or 0, 'Twilio refused it')} (error {code})"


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
                raise NotSent(explain(error.code)) from error
            if error.status < 500:
                raise (OptedOut if error.code == OPTED_OUT_CODE else Refused)(explain(error.code)) from error
            raise
        except requests.ConnectionError as error:
            if _never_connected(error):
                raise NotSent("Twilio could not be reached") from error
            raise


def _never_connected(error: requests.ConnectionError) -> bool:
    reason = getattr(error.args[0], "reason", None) if error.args else None
    return isinstance(error, requests.ConnectTimeout) or isinstance(reason, NewConnectionError)
