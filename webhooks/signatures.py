"""Proves that a request came from Twilio. There is no way to turn this off."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import closing
from urllib.parse import quote

from flask import abort, current_app, request
from twilio.request_validator import RequestValidator

from voiceform.settings import Settings
from voiceform.store import secrets
from voiceform.store.engines import open_database

log = logging.getLogger(__name__)

_PATH_MARKS = "/:@!$&'()*+,;=~"


def signing_tokens(settings: Settings) -> tuple[str, ...]:
    """Twilio's tokens; or, with no account, one generated for the simulator and kept in the database."""
    if settings.has_twilio:
        return settings.twilio_auth_token
    with closing(open_database(settings)) as database:
        return (secrets.get(database, "simulator"),)


def require_signature() -> None:
    # Twilio signed the public URL and the query as written, not what a proxy or Flask makes of them.
    url = current_app.config["PUBLIC_URL"] + quote(request.path, safe=_PATH_MARKS)
    if request.query_string:
        url += "?" + request.query_string.decode("latin-1")
    signature = request.headers.get("X-Twilio-Signature", "")
    if not is_signed(current_app.config["TWILIO_TOKENS"], url, request.form, signature):
        log.warning("refused a bad signature: check TWILIO_AUTH_TOKEN and VOICEFORM_PUBLIC_URL")
        abort(403, "The request's signature does not match.")


def is_signed(tokens: Iterable[str], url: str, parameters: Mapping[str, str], signature: str) -> bool:
    try:
        return any(RequestValidator(token).validate(url, parameters, signature) for token in tokens)
    except (TypeError, ValueError):
        return False
