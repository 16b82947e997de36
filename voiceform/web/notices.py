"""What the respondent reads when a request cannot be met."""

import logging

from flask import make_response, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response

from voiceform.language import BUILT_IN, locale_for
from voiceform.runtime.visits import ExpiredLink, TooOften, UnknownLink
from voiceform.web import browser
from voiceform.web.site import Site

log = logging.getLogger(__name__)

_STATUSES: dict[type[Exception], int] = {UnknownLink: 404, ExpiredLink: 410, TooOften: 429}
_NOTICES = {404: "unknown", 410: "expired", 413: "too_large", 429: "too_often", 503: "trouble"}
_RETRY_SECONDS = {429: 3600, 503: 5}


def notice_for(site: Site, error: Exception) -> Response:
    status = _status_of(error)
    form_id = error.form_id if isinstance(error, ExpiredLink) else (request.view_args or {}).get("form_id")
    form = site.forms.get(form_id) if form_id else None
    locale = locale_for(browser.language_among(form.languages if form else BUILT_IN))
    notice = _NOTICES.get(status, "refused")
    words = {"heading": locale.say(f"notice_{notice}"), "advice": locale.say(f"notice_{notice}_advice")}
    if request.accept_mimetypes.best == "application/json":
        response = make_response(words, status)
    else:
        again = form and status == 410 and browser.relative("web.chat.show", form_id=form.id)
        response = make_response(
            render_template("web/notice.html", locale=locale, again=again, **words), status
        )
    response.retry_after = _RETRY_SECONDS.get(status)
    return response


def _status_of(error: Exception) -> int:
    status = error.code if isinstance(error, HTTPException) else _STATUSES.get(type(error))
    if status is None:
        # Flask's own log line would give the path, and so the token.
        log.error("%s failed", request.endpoint, exc_info=error)
    return status or 503
