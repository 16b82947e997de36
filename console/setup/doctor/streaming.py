"""Streamed calls: whether the socket can be reached as Twilio would reach it, and each form's voices."""

import asyncio
from collections.abc import Iterator

from twilio.request_validator import RequestValidator
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException

from console.setup.doctor.diagnosis import Diagnosis, failed, off, ok, warning
from voiceform.forms import Form
from voiceform.settings import Settings
from webhooks.relay.markup import unstreamable
from webhooks.relay.service import socket_url

_TIMEOUT_SECONDS = 10


def check_streaming(settings: Settings, forms: list[Form]) -> Iterator[Diagnosis]:
    if settings.calls != "stream":
        yield off("Calls use <Gather>. VOICEFORM_CALLS=stream would stream them.")
        return
    for form in forms:
        for locale in unstreamable(form):
            cause = f"{form.id} will use <Gather>, since a stream cannot speak as {locale.voice}."
            yield warning(f"{cause} Give {locale.tag} a Polly. or Google. voice.")
    if settings.speech == "gtts":
        yield warning("A stream plays no recordings, so VOICEFORM_SPEECH=gtts changes the voice at the end.")
    if not (settings.has_twilio and settings.public_url):
        yield off("The socket is checked once Twilio and VOICEFORM_PUBLIC_URL are set.")
        return
    url = socket_url(settings.public_url)
    if problem := _probe(url, settings.twilio_auth_token[0]):
        yield failed(problem)
        return
    unseen = "Whether the account may use ConversationRelay shows only on a call."
    yield ok(f"{url} took a signed handshake. {unseen}")
    if url.startswith("ws://"):
        yield warning(
            "Twilio streams only to wss://, so its calls will use <Gather>. Use an https:// address."
        )


def _probe(url: str, token: str) -> str | None:
    signature = RequestValidator(token).compute_signature(url, {})
    try:
        asyncio.run(_shake_hands(url, signature))
    except InvalidStatus as refusal:
        status = refusal.response.status_code
        if status == 403:
            return (
                "The socket refused a signed handshake. Restart the server with the settings that are here."
            )
        return (
            f"{url} answered with HTTP {status}, and opened no socket. Run `voiceform serve` and no WSGI "
            "server, and have the proxy pass the Upgrade and Connection headers."
        )
    except (OSError, WebSocketException):
        return (
            f"No socket opens at {url}. Start `voiceform serve`, and let the proxy or tunnel pass WebSockets."
        )
    return None


async def _shake_hands(url: str, signature: str) -> None:
    """Over TLS, the library's threaded client now and then hangs before its request is sent."""
    headers = {"X-Twilio-Signature": signature}
    async with connect(url, additional_headers=headers, open_timeout=_TIMEOUT_SECONDS):
        pass
