"""What a request says of the browser behind it, and URLs that suit that browser."""

import ipaddress
import re
from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from flask import Response, abort, current_app, request, url_for

from voiceform.runtime.visits import Newcomer

DELIVERY_KEY = "delivery-key"

_COOKIE = "voiceform"
_KEY = re.compile("[0-9a-f]{32}")


def language_among(offered: Sequence[str], so_far: str | None = None) -> str:
    """The one picked on the page, else the session's, else the nearest to the browser's own."""
    if (picked := request.args.get("language")) in offered:
        return str(picked)
    if so_far:
        return so_far
    # Werkzeug's best_match would put an exact match far down the list above "ja" for ja-JP at its top.
    for wanted, quality in request.accept_languages:
        language = wanted.lower().partition("-")[0]
        near = [tag for tag in offered if tag.partition("-")[0] == language]
        if near and quality:
            return next((tag for tag in near if tag.lower() == wanted.lower()), near[0])
    return offered[0]


def relative(endpoint: str, **values: Any) -> str:
    """A URL from where the browser is, which holds under any host name and any proxy's path prefix."""
    return from_root(url_for(endpoint, **values).removeprefix(request.script_root))


def from_root(path: str) -> str:
    """As `relative`, for a path that is already written out."""
    return "../" * (request.path.count("/") - 1) + path.lstrip("/")


def wants_a_page() -> bool:
    """As a browser does, and a program or our script does not."""
    return "text/html" in request.accept_mimetypes.values()


def token() -> str:
    return request.cookies.get(_COOKIE, "")


def keep_token(response: Response, token: str, lifetime: timedelta) -> Response:
    """With no path, a cookie set from /f/<form>/... belongs to that form, under whatever prefix."""
    is_public = current_app.config["PUBLIC_URL"].split("/")[:3] == ["https:", "", request.host]
    is_https = request.is_secure or is_public or (request.origin or "").startswith("https:")
    response.set_cookie(_COOKIE, token, lifetime, path=None, secure=is_https, httponly=True, samesite="Lax")
    return response


def forget_token(response: Response) -> Response:
    return keep_token(response, "", timedelta())


def delivery_key() -> str | None:
    key = request.form.get(DELIVERY_KEY, "")
    return key if _KEY.fullmatch(key) else None


def newcomer(language: str) -> Newcomer:
    return Newcomer(network_of(request.remote_addr or ""), language, delivery_key())


def refuse_other_sites(*, may_hide_origin: bool = False) -> None:
    """Under our referrer policy a form's post has the origin "null"; a script's has the true one."""
    site, origin = request.headers.get("Sec-Fetch-Site"), request.origin
    if site:
        is_ours = site == "same-origin"
    elif origin is None or origin == "null":
        is_ours = origin is None or may_hide_origin
    else:
        public = urlsplit(current_app.config["PUBLIC_URL"]).netloc
        is_ours = origin.partition("://")[2] in (request.host, public)
    if not is_ours:
        abort(403)


def network_of(address: str) -> str:
    """One subscriber has a whole /64 of IPv6 addresses."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
