"""What the respondent reads when a request cannot be met."""

import logging

from flask import make_response, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response

from voiceform.locales import locale_for
from voiceform.runtime.visits import ExpiredLink, TooOften, UnknownLink
from voiceform.web import browser
from voiceform.web.site import Site

log = logging.getLogger(__name__)

_STATUSES: dict[type[Exception], int] = {UnknownLink: 404, ExpiredLink: 410, TooOften: 429}
_NOTICES = {404: "unknown", 410: "expired", 413: "too_large", 429: "too_often", 503: "trouble"}
_RETRY_SECONDS = {429: 3600, 503: 5}


def notice_for(site: Site, error: Exception) -> Response:
    status = error.code if isinstance(error, HTTPException) else _STATUSES.get(type(error))
    if status is None:
        # Flask's own log line would give the path, and so the token.
        log.error("%s failed", request.endpoint, exc_info=error)
        status = 503
    languages = site.languages((request.view_args or {}).get("form_id", ""))
    locale, notice = locale_for(browser.language_among(languages)), _NOTICES.get(status, "refused")
    heading, advice = locale.say(f"notice_{notice}"), locale.say(f"notice_{notice}_advice")
    if request.accept_mimetypes.best == "application/json":
        response = make_response({"heading": heading, "advice": advice}, status)
    else:
        page = render_template("web/notice.html", locale=locale, heading=heading, advice=advice)
        response = make_response(page, status)
    response.retry_after = _RETRY_SECONDS.get(status)
    return response
