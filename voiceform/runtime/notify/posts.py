"""Posts to the owner's URL, signed as Standard Webhooks lays down."""

import base64
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, datetime
from http import HTTPStatus

import requests
import urllib3
from standardwebhooks import Webhook
from standardwebhooks.webhooks import EmptyWebhookSecretError

from voiceform.retry_after import retry_after
from voiceform.runtime.sender import NotSent, Refused
from voiceform.settings import Settings
from voiceform.store import secrets
from voiceform.store.database import Database

MAX_ANSWER = 100_000  # bytes, once it is unpacked
_CONNECT_SECONDS = 4
_NOTICE_SECONDS = 15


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
    """Post, and wait for no more than the answer's status."""

    def post() -> bytes:
        with _post(key, url, id, body, _NOTICE_SECONDS):
            return b""

    _within(_NOTICE_SECONDS, post)


def ask(key: str, url: str, id: str, body: bytes, seconds: float) -> bytes:
    """Post, and return the answer's body."""
    give_up, answer = time.monotonic() + seconds, bytearray()

    def post() -> bytes:
        with _post(key, url, id, body, seconds) as response:
            while piece := response.raw.read1(MAX_ANSWER + 1, decode_content=True):
                answer.extend(piece)
                if len(answer) > MAX_ANSWER:
                    raise NotSent("receiver_too_long")
                if time.monotonic() > give_up:
                    raise NotSent("receiver_slow")
        return bytes(answer)

    return _within(seconds, post)


def _within(seconds: float, post: Callable[[], bytes]) -> bytes:
    """On a thread of its own, since a socket's timeout starts again with every byte that arrives.

    No error quotes the URL, which may hold a token.
    """
    if seconds <= 0:
        raise NotSent("receiver_slow")
    answer: Future[bytes] = Future()

    def run() -> None:
        try:
            answer.set_result(post())
        except BaseException as error:
            answer.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return answer.result(seconds)
    except (TimeoutError, requests.ReadTimeout, urllib3.exceptions.ReadTimeoutError):
        raise NotSent("receiver_slow") from None
    except requests.exceptions.SSLError:
        raise NotSent("receiver_tls") from None
    except urllib3.exceptions.DecodeError:
        raise NotSent("receiver_malformed") from None
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise NotSent("no_answer", type(error).__name__) from None


def _post(key: str, url: str, id: str, body: bytes, seconds: float) -> requests.Response:
    now = datetime.now(UTC).replace(microsecond=0)  # the receiver holds it against a real clock
    headers = {
        "Accept-Encoding": "gzip",
        "Content-Type": "application/json",
        "User-Agent": "voiceform",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer(key).sign(id, now, body),
    }
    # The check is a hook because requests reads a redirect's whole body even when it does not follow it.
    return requests.post(
        url,
        data=body,
        headers=headers,
        timeout=(_CONNECT_SECONDS, seconds),
        allow_redirects=False,
        stream=True,
        hooks={"response": _check_status},
    )


def _check_status(response: requests.Response, **_: object) -> None:
    status = response.status_code
    if status // 100 == 2:
        return
    response.close()
    if status == HTTPStatus.GONE:
        raise Refused("receiver_gone")
    cause = "receiver_redirects" if status // 100 == 3 else "receiver_status"
    raise NotSent(cause, status, retry_after=retry_after(response.headers))
