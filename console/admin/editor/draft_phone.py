"""Lets the browser's phone stand in the editor's page, and play a draft that nobody else can reach."""

from contextlib import ExitStack

from flask import Blueprint, Response, abort, g, request

from voiceform.runtime.runtime import Runtime
from voiceform.store import form_versions
from voiceform.web.routes import SECURITY_HEADERS

_POLICY = "Content-Security-Policy"


def add_draft_phone(console: Blueprint, runtime: Runtime) -> None:
    @console.before_request
    def serve_the_draft() -> None:
        if request.endpoint in ("admin.phone", "admin.use_phone") and (version := request.args.get("draft")):
            with runtime.database.read() as db:
                if not (version.isalnum() and form_versions.is_kept(db, version)):
                    abort(404, "There is no such draft.")
                draft = form_versions.get(db, version)
            g.trying = ExitStack()
            g.trying.enter_context(runtime.forms.trying(draft))

    @console.after_request
    def allow_in_a_frame(response: Response) -> Response:
        if "trying" in g:
            policy = SECURITY_HEADERS[_POLICY]
            response.headers[_POLICY] = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        return response

    @console.teardown_request
    def serve_the_form_again(_: BaseException | None) -> None:
        if "trying" in g:
            g.pop("trying").close()


def allow_frames(response: Response) -> Response:
    response.headers[_POLICY] = f"{SECURITY_HEADERS[_POLICY]}; frame-src 'self'"
    return response
