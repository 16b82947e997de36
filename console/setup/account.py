"""The owner's Twilio account: its numbers, and where each sends its calls and texts."""

import ipaddress
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import quote, urlsplit

import requests
from twilio.base.exceptions import TwilioException, TwilioRestException

from voiceform.errors import VoiceformError
from voiceform.settings import Settings
from webhooks.sender import twilio_client

# Where one of these is set, Twilio ignores the number's URLs.
_OVERRIDES = {
    "voice_application_sid": ("calls", "TwiML app"),
    "trunk_sid": ("calls", "SIP trunk"),
    "sms_application_sid": ("texts", "TwiML app"),
}
_MAX_NUMBERS = 200
_MAX_SERVICES = 200

_DIVERTED = (
    'Twilio gives its texts to the Messaging Service "{name}" ({sid}), so none arrives here. '
    "In Twilio's console, open that service's Integration and choose \"Defer to sender's webhook\"."
)
SERVICES_UNSEEN = (
    "Twilio did not list the account's Messaging Services. If one holds the number, have it defer to the "
    "sender's webhook, or no text arrives here."
)


def require_twilio(settings: Settings) -> None:
    if not settings.has_twilio:
        raise VoiceformError(
            "This needs a Twilio account. Set TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN from Twilio's console."
        )


def public_url(settings: Settings) -> str:
    if settings.public_url is None:
        raise VoiceformError(
            "VOICEFORM_PUBLIC_URL is not set. Set it to the https:// address of your tunnel or server."
        )
    return settings.public_url


def why_unfit(settings: Settings) -> str | None:
    """Why Twilio itself cannot use the public URL. A stand-in for Twilio may well be able to."""
    host = urlsplit(public_url(settings)).hostname or ""
    if "_" in host:
        return "Twilio refuses a host name with an underscore. Choose another."
    try:
        is_private = not ipaddress.ip_address(host).is_global
    except ValueError:
        is_private = host == "localhost"
    if is_private and not settings.twilio_api_url:
        return f"Twilio cannot reach {host}. Start a tunnel, and set VOICEFORM_PUBLIC_URL to its address."
    return None


def routes(base: str, form_id: str, *, voice: bool, sms: bool) -> dict[str, str]:
    """A number's settings, by Twilio's names, when it answers with this form."""
    calls, texts = f"{base}/voice/{quote(form_id)}", f"{base}/sms/{quote(form_id)}"
    urls: dict[str, str] = {}
    if voice:
        urls |= {"voice_url": calls, "voice_fallback_url": f"{calls}/fallback"}
        urls |= {"status_callback": f"{calls}/status"}
    if sms:
        urls |= {"sms_url": texts, "sms_fallback_url": texts}
    return urls | {f"{name.removesuffix('_url')}_method": "POST" for name in urls}


class TwilioNumber:
    def __init__(self, resource: Any) -> None:
        self._resource = resource
        self.e164: str = resource.phone_number
        able = {name.lower(): has for name, has in (resource.capabilities or {}).items()}
        self.takes_calls: bool = able.get("voice", True)
        self.takes_texts: bool = able.get("sms", True)

    def setting(self, name: str) -> str:
        return getattr(self._resource, name) or ("POST" if name.endswith("_method") else "")

    def changes(self, base: str, form_id: str) -> dict[str, str]:
        """The settings that differ from what this form needs."""
        wanted = routes(base, form_id, voice=self.takes_calls, sms=self.takes_texts)
        return {name: value for name, value in wanted.items() if self.setting(name) != value}

    def texts_go_to(self, base: str, form_id: str) -> bool:
        return self.setting("sms_url").partition("#")[0].rstrip("/") in (
            f"{base}/sms",
            f"{base}/sms/{quote(form_id)}",
        )

    def overrides(self) -> list[str]:
        return [
            f"Twilio sends its {what} to the {where} {sid} instead. Remove that in Twilio's console."
            for name, (what, where) in _OVERRIDES.items()
            if (sid := self.setting(name))
        ]

    def update(self, changes: dict[str, str]) -> None:
        with _explained():
            self._resource.update(**changes)


class Account:
    def __init__(self, settings: Settings) -> None:
        require_twilio(settings)
        self._client = twilio_client(settings)
        if settings.twilio_api_url:
            self._client.messaging.base_url = settings.twilio_api_url

    def standing(self) -> tuple[str, bool]:
        """Its status, such as `active`, and whether it is a trial account."""
        with _explained():
            account = self._client.api.v2010.accounts(self._client.account_sid).fetch()
        return account.status, account.type == "Trial"

    def numbers(self, only: str | None = None) -> list[TwilioNumber]:
        wanted = {"phone_number": only} if only else {}
        with _explained():
            found = self._client.incoming_phone_numbers.list(**wanted, limit=_MAX_NUMBERS)
        # Twilio's filter also matches part of a number.
        return [TwilioNumber(each) for each in found if only in (None, each.phone_number)]

    def diverted_texts(self, base: str) -> dict[str, str] | None:
        """By number, the Messaging Service that keeps its texts from us. None if Twilio would not say."""
        with suppress(VoiceformError), _explained():
            return {
                number.phone_number: _DIVERTED.format(name=service.friendly_name, sid=service.sid)
                for service in self._client.messaging.v1.services.list(limit=_MAX_SERVICES)
                if not service.use_inbound_webhook_on_number
                and not (service.inbound_request_url or "").startswith(f"{base}/sms")
                for number in service.phone_numbers.list()
            }
        return None


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except TwilioException as error:
        # A failed list carries the response, where other requests carry its status.
        is_rest = isinstance(error, TwilioRestException)
        status = error.status if is_rest else getattr(error.args[-1], "status_code", None)
        if status in (401, 403, 404):
            raise VoiceformError(
                "Twilio refused TWILIO_ACCOUNT_SID or TWILIO_AUTH_TOKEN. Copy both again from Twilio's "
                "console: the live Auth Token, not a test one or an API key."
            ) from error
        said = f"{error.msg} (error {error.code})" if is_rest else f"HTTP {status}"
        raise VoiceformError(f"Twilio answered: {said}. Put that right, or try again later.") from error
    except (requests.RequestException, ValueError) as error:
        raise VoiceformError(
            f"No proper answer came from Twilio ({type(error).__name__}). Check this machine's connection."
        ) from error
