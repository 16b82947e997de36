"""The API, with which an owner's own code begins sessions and reads them."""

import json
import logging
from dataclasses import asdict
from functools import partial

from flask import Blueprint, Flask, request
from pydantic import BaseModel
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge, Unauthorized
from werkzeug.wrappers import Response

from voiceform.forms.known import needed
from voiceform.runtime.campaigns.service import CannotCall
from voiceform.runtime.invitations import CannotText, Invitations, KeyReused, RequestKey
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.transactions import Transaction
from voiceform.store import submissions
from voiceform.web.api_messages import (
    MAX_BYTES,
    MAX_KEY,
    ApiError,
    ExportLine,
    SessionCreated,
    SessionRequest,
    Waiting,
)
from voiceform.web.api_requests import BadValues, invitee_of, parsed
from voiceform.web.bearer import has_bearer
from voiceform.web.openapi import openapi

log = logging.getLogger(__name__)

_KEY = "Idempotency-Key"
# By the cause. Any other is the carrier's.
_CANNOT_REACH = {
    **dict.fromkeys(
        ("opted_out", "landline", "country", "invalid_number", "wrong_number", "unverified"), 422
    ),
    **dict.fromkeys(("texts_per_number", "texts_per_day", "calls_per_number"), 429),
    **dict.fromkeys(("no_sender", "no_twilio", "no_public_url"), 503),
    **dict.fromkeys(("do_not_call", "premium", "over_quota", "no_hours"), 422),
}


def add_api(app: Flask, runtime: Runtime) -> None:
    """Before the pages are added, so that a wrong address under /api gets JSON rather than a page."""
    views, api = ApiViews(runtime), Blueprint("api", __name__, url_prefix="/api")
    api.add_url_rule("/forms/<form_id>/sessions", view_func=views.create, methods=["POST"])
    api.add_url_rule("/sessions/<session_id>", view_func=views.read)
    api.add_url_rule("/openapi.json", "openapi", partial(openapi, runtime.public_url))
    api.register_error_handler(Exception, _error)
    api.before_app_request(_wrong_address)
    app.register_blueprint(api)


class ApiViews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._invitations = runtime, Invitations(runtime)

    def create(self, form_id: str) -> Response:
        self._authorise()
        request.max_content_length = MAX_BYTES
        asked = parsed(request.get_data())
        created = self._runtime.transactions.run(
            partial(self._open, form_id, asked, _request_key(form_id, asked))
        )
        if asked.by == "text" and (delay := self._invitations.follow(created.id)):
            created.waiting = Waiting(**asdict(delay))
        response = _json(created, 201)
        response.location = f"{self._runtime.public_url}/api/sessions/{created.id}"
        return response

    def read(self, session_id: str) -> Response:
        self._authorise()
        with self._runtime.transactions.read() as tx:
            record = submissions.get(tx.db, session_id, tx.now)
        if record is None or record.id != session_id:  # a reference is not unique
            raise NotFound("There is no session with this id. It may have been erased.")
        return _json(ExportLine(**record.as_json()), 200, with_nulls=True)

    def _authorise(self) -> None:
        if not has_bearer(self._runtime.settings.api_key):
            raise Unauthorized(
                "Send Authorization: Bearer, with the key that the server has in VOICEFORM_API_KEY.",
                www_authenticate=WWWAuthenticate("Bearer"),
            )

    def _open(
        self, form_id: str, asked: SessionRequest, request_key: RequestKey | None, tx: Transaction
    ) -> SessionCreated:
        """A repeat is answered first: the form, the date or the texting rules may have changed since."""
        settings, form = self._runtime.settings, self._runtime.forms.get(form_id)
        invitation = self._invitations.repeated(tx, request_key) if request_key else None
        waiting = None
        if invitation is None:
            if form is None:
                raise NotFound("There is no such form. Its id is its file's name without .yaml.")
            invitee, sender = invitee_of(asked, form, tx.now)
            if asked.by == "text" and not settings.has_twilio:
                raise CannotText("no_twilio")
            sender = None if asked.by == "link" else sender or settings.sms_from
            if asked.by == "call":
                invitation, until = self._runtime.campaigns.call_one(tx, form, invitee, sender, request_key)
                waiting = Waiting(reason="quiet_hours", until=until) if until else None
            else:
                invitation = self._invitations.open(tx, form, invitee, asked.by, sender, request_key)
        given = {
            name for name, value in (asked.known or {}).items() if value is not None and str(value).strip()
        }
        return SessionCreated(
            id=invitation.session_id,
            link=self._invitations.link(tx, invitation) if asked.by == "link" else None,
            waiting=waiting,
            missing=[name for name in (needed(form) if form else ()) if name not in given] or None,
        )


def _request_key(form_id: str, asked: SessionRequest) -> RequestKey | None:
    key = request.headers.get(_KEY)
    if key is None:
        return None
    if not 1 <= len(key) <= MAX_KEY:
        raise BadValues({_KEY: f"Give 1 to {MAX_KEY} characters."})
    return RequestKey(key, json.dumps([form_id, asked.model_dump(exclude_none=True)], sort_keys=True))


def _wrong_address() -> Response | None:
    error = request.routing_exception
    return _error(error) if error and request.path.startswith("/api/") and (error.code or 0) >= 400 else None


def _error(error: Exception) -> Response:
    match error:
        case BadValues(problems=problems):
            return _json(ApiError(error="invalid", message=str(error), problems=problems), 422)
        case KeyReused():
            return _json(
                ApiError(error="key_reused", message=f"{_KEY}: {error}", problems={_KEY: str(error)}), 422
            )
        case CannotText(cause=cause, session_id=session_id) | CannotCall(cause=cause, session_id=session_id):
            status = _CANNOT_REACH.get(cause, 502)
            about = {"to": str(error)} if status == 422 else None
            return _json(ApiError(error=cause, message=str(error), problems=about, id=session_id), status)
        case HTTPException(code=int(status)):
            is_too_large = isinstance(error, RequestEntityTooLarge)
            message = (
                f"The body is over the limit of {MAX_BYTES:,} bytes." if is_too_large else error.description
            )
            response = _json(
                ApiError(error=error.name.lower().replace(" ", "_"), message=message or ""), status
            )
            response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
            return response
    log.error("%s failed", request.endpoint, exc_info=error)
    message = f"The server could not do this just now. Try again, with the same {_KEY}."
    return _json(ApiError(error="service_unavailable", message=message), 503)


def _json(body: BaseModel, status: int, *, with_nulls: bool = False) -> Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(body.model_dump_json(exclude_none=not with_nulls), status, headers, "application/json")
