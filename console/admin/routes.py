"""Puts the console on an app, with the guards that every one of its pages shares."""

from functools import partial

from flask import Blueprint, Flask, Response, abort, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import ValidationError, generate_csrf, validate_csrf
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from agents.model import Model
from console.admin import display
from console.admin.attention.asked import add_asked
from console.admin.attention.queue import add_queue
from console.admin.campaigns.draft import CreateApp, add_new_campaign, make_room_for_a_list
from console.admin.campaigns.progress import add_campaigns
from console.admin.corrections import add_corrections
from console.admin.designer import add_designer
from console.admin.downloads import add_downloads
from console.admin.editor.draft_phone import add_draft_phone
from console.admin.editor.page import add_editor, make_room_for_a_form
from console.admin.editor.versions import add_versions
from console.admin.forms import add_forms
from console.admin.phone import add_phone
from console.admin.photos import add_photos
from console.admin.results.table import add_results
from console.admin.sessions import add_sessions
from console.admin.sign_in import add_sign_in
from console.admin.urls import link
from console.data import campaign_report
from voiceform.errors import VoiceformError
from voiceform.runtime.runtime import Runtime
from voiceform.store import agent_calls, sessions
from voiceform.web.browser import from_root, relative
from voiceform.web.routes import SECURITY_HEADERS


def add_console(app: Flask, runtime: Runtime, model: Model | None, create_app: CreateApp) -> None:
    """`create_app` makes the sandbox in which a campaign is tried."""
    console = Blueprint(
        "admin", __name__, url_prefix="/admin", static_folder="static", template_folder="templates"
    )
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # a token lasts as long as its sign-in
    add_sign_in(app, console, runtime)
    console.before_request(make_room_for_a_list)
    console.before_request(make_room_for_a_form)
    console.before_request(_require_csrf_token)
    console.before_request(
        lambda: None if request.endpoint == "admin.static" else runtime.follow_sensitive_names()
    )
    console.after_request(_with_headers)
    console.register_error_handler(HTTPException, _explain)
    console.register_error_handler(VoiceformError, lambda error: _explain(ServiceUnavailable(str(error))))
    for_templates = {
        "link": link,
        "relative": relative,
        "from_root": from_root,
        "csrf_token": generate_csrf,
        "display": display,
        "words": campaign_report,
        "form_errors": runtime.forms.errors,
        "model_error": partial(_model_error, runtime),
    }
    console.context_processor(lambda: for_templates)

    add_sessions(console, runtime)
    add_queue(console, runtime)
    add_asked(console, runtime)
    add_corrections(console, runtime)
    add_results(console, runtime)
    add_downloads(console, runtime)
    add_photos(console, runtime)
    add_forms(console, runtime)
    add_editor(console, runtime)
    add_versions(console, runtime)
    add_draft_phone(console, runtime)
    add_campaigns(console, runtime)
    add_new_campaign(console, runtime, create_app)
    add_phone(app, console, runtime)
    add_designer(console, runtime, model)
    app.register_blueprint(console)


def _require_csrf_token() -> None:
    # Not `CSRFProtect`, which would guard the webhooks and the respondent's pages too.
    if request.method == "POST":
        try:
            validate_csrf(request.form.get("csrf_token"))
        except ValidationError:
            abort(400, "This page is out of date. Reload it and try again.")


def _with_headers(response: Response) -> Response:
    for name, value in (SECURITY_HEADERS | {"Cache-Control": "no-store"}).items():
        response.headers.setdefault(name, value)
    return response


def _explain(error: HTTPException) -> ResponseReturnValue:
    if request.accept_mimetypes.best == "application/json":
        return {"problem": error.description}, error.code or 500
    return render_template("admin/problem.html", error=error), error.code or 500


def _model_error(runtime: Runtime) -> str | None:
    if runtime.turns.mode == "off":
        return None
    with runtime.database.read() as db:
        if not agent_calls.is_set_up_wrongly(db):
            return None
        return sessions.latest_setup_failure(db) or "Its provider refused the latest request."
