"""The console's URLs are all relative, so they hold behind a proxy's path prefix and on loopback alike."""

from typing import Any

from flask import redirect, request, url_for
from werkzeug import Response


def relative(path: str) -> str:
    """A path from the service's root, as seen from the page being served."""
    return ("../" * (request.path.count("/") - 1) or "./") + path.lstrip("/")


def link(view: str, **values: Any) -> str:
    return relative(url_for(f"admin.{view}", **values).removeprefix(request.script_root))


def go_to(view: str, **values: Any) -> Response:
    return redirect(link(view, **values), 303)
