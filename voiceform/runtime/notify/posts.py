"""Posts to the owner's URL, signed as Standard Webhooks lays down."""

import base64
from datetime import UTC, datetime
from http import HTTPStatus

import requests
from standardwebhooks import Webhook
from standardwebhooks.webhooks import EmptyWebhookSecretError

from voiceform.runtime.sender import NotSent, Refused
from voiceform.settings import Settings
from voiceform.store import secrets
from voiceform.store.sqlite import Database

MAX_ANSWER = 100_000  # bytes
_TIMEOUTS = (4, 15)  # seconds to connect, and to wait for the answer


def secret(settings: Settings, database: Database) -> str:
    """The owner's own; or one that is generated on first use, and kept in the database."""
    if settings.webhook_secret:
        return settings.webhook_secret
    return "whsec_" + base64.b64encode(bytes.fromhex(secrets.get(database, "webhooks"))).decode()


def signer(key: str) -> Webhook:
    try:
        return Webhook(key)
    except (ValueError, EmptyWebhookSecretError):
        raise Refused("bad_secret") from None


def send(key: str, url: str, id: str, body: bytes) -> None:
    _post(key, url, id, body, _TIMEOUTS).close()


def ask(key: str, url: str, id: str, body: bytes, seconds: float) -> bytes:
    """Post, and return the answer's body."""
    try:
        with _post(key, url, id, body, (min(_TIMEOUTS[0], seconds), seconds)) as response:
            answer = next(response.iter_content(MAX_ANSWER + 1), b"")
    except requests.RequestException as error:
        raise NotSent("no_answer", type(error).__name__) from None
    if len(answer) > MAX_ANSWER:
        raise NotSent("receiver_too_long")
    return bytes(answer)


def _post(key: str, url: str, id: str, body: bytes, timeouts: tuple[float, float]) -> requests.Response:
    """No error quotes the URL, which may hold a token."""
    now = datetime.now(UTC).replace(microsecond=0)  # the receiver holds it against a real clock
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "voiceform",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer(key).sign(id, now, body),
    }
    try:
        # Streamed, so that the answer's body is waited for only if it is wanted.
        response = requests.post(
            url, data=body, headers=headers, timeout=timeouts, allow_redirects=False, stream=True
        )
    except requests.exceptions.SSLError:
        raise NotSent("receiver_tls") from None
    status = response.status_code
    if status // 100 == 2:
        return response
    response.close()
    if status == HTTPStatus.GONE:
        raise Refused("receiver_gone")
    raise NotSent("receiver_redirects" if status // 100 == 3 else "receiver_status", status)
