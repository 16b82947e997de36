"""The console's URLs are all relative, so they hold behind a proxy's path prefix and on loopback alike."""

from typing import Any

from flask import redirect
from werkzeug import Response

from voiceform.web.browser import relative


def link(view: str, /, **values: Any) -> str:
    return relative(f"admin.{view}", **values)


def go_to(view: str, /, **values: Any) -> Response:
    return redirect(link(view, **values), 303)
