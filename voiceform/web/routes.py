"""Puts the respondent's pages on an app."""

from functools import partial

from flask import Blueprint, Flask, request
from werkzeug.exceptions import NotFound
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.wrappers import Response

from voiceform.forms import Form
from voiceform.language import Locale, locale_for
from voiceform.runtime.runtime import Runtime
from voiceform.web.browser import relative
from voiceform.web.chat import chat_blueprint
from voiceform.web.notices import notice_for
from voiceform.web.page import page_blueprint
from voiceform.web.site import Site

SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # a link's URL is its credential
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
}


def add_pages(app: Flask, runtime: Runtime) -> None:
    site = Site(runtime)
    web = Blueprint(
        "web", __name__, template_folder="templates", static_folder="static", static_url_path="/assets"
    )
    web.register_blueprint(page_blueprint(site))
    web.register_blueprint(chat_blueprint(site))
    web.register_error_handler(Exception, partial(notice_for, site))
    web.app_context_processor(lambda: {"relative": relative, "locales_of": _locales_of})
    web.after_request(_protect)
    web.before_app_request(partial(_unknown_page, site))
    app.register_blueprint(web)
    if proxies := runtime.settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies)  # type: ignore[method-assign]


def _unknown_page(site: Site) -> Response | None:
    """Not a handler for 404, which would outrank the webhooks' and the console's own."""
    if isinstance(request.routing_exception, NotFound) and request.method in ("GET", "HEAD"):
        return _protect(notice_for(site, request.routing_exception))
    return None


def _locales_of(form: Form) -> list[Locale]:
    return [locale_for(tag) for tag in form.languages]


def _protect(response: Response) -> Response:
    response.headers.update(SECURITY_HEADERS)
    if request.endpoint != "web.static":
        response.headers["Cache-Control"] = "no-store"
    return response
