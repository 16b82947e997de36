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
        # Streamed, so that the answer's body is never waited for.
        with requests.post(
            url, data=body, headers=headers, timeout=_TIMEOUTS, allow_redirects=False, stream=True
        ) as response:
            status = response.status_code
    except requests.exceptions.SSLError:
        raise NotSent("receiver_tls") from None
    if status == HTTPStatus.GONE:
        raise Refused("receiver_gone")
    if status // 100 != 2:
        raise NotSent("receiver_redirects" if status // 100 == 3 else "receiver_status", status)
