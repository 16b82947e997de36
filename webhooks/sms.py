"""Messaging webhooks. Replies go through the outbox, so the TwiML is empty unless the database has failed."""

import logging
import sys

from flask import Blueprint, Response, request
from twilio.twiml.messaging_response import MessagingResponse

from voiceform.dialogue.inputs import MAX_WORDS, printable
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.runtime import carrier_keywords
from voiceform.runtime.picture_messages import IncomingText
from voiceform.runtime.runtime import Runtime
from voiceform.store.outbox import Status
from webhooks import parties
from webhooks.media import IN_PROCESS, media_in
from webhooks.sender import cause_of
from webhooks.signatures import require_signature
from webhooks.twiml import empty_response

log = logging.getLogger(__name__)

# With Advanced Opt-Out, Twilio also knows keywords of the owner's own.
_OPT_OUT_TYPES = ("STOP", "START", "HELP")
_STATUSES: dict[str, Status] = {
    "sent": "sent",
    "delivered": "delivered",
    "read": "delivered",
    "undelivered": "undelivered",
    "failed": "failed",
    "canceled": "failed",
}


def sms_blueprint(runtime: Runtime) -> Blueprint:
    blueprint = Blueprint("sms", __name__)
    blueprint.before_request(_make_room_for_simulated_pictures)
    blueprint.before_request(require_signature)

    @blueprint.post("/sms", strict_slashes=False)
    @blueprint.post("/sms/<form_id>", strict_slashes=False)
    def receive(form_id: str | None = None) -> Response:
        texter = parties.respondent(request.form, has_twilio=runtime.settings.has_twilio)
        body = printable(request.form.get("Body", "")).strip()[:MAX_WORDS]
        keyword = request.form.get("OptOutType")
        if keyword in _OPT_OUT_TYPES and not (keyword == "START" and body.casefold() == "yes"):
            body = keyword
        sid = request.form["MessageSid"]
        try:
            text = IncomingText(form_id, sid, texter, body, media_in(request.form))
            if texter.number and not runtime.picture_messages.holds_back(text):
                runtime.texts.receive(form_id, sid, texter, body)
        except Exception:
            log.exception("a text's webhook failed")
            return _apology(runtime.forms.get(form_id or ""), body)
        return empty_response()

    @blueprint.post("/texts/<int:message_id>/status")
    def status(message_id: int) -> Response:
        if status := _STATUSES.get(request.form.get("MessageStatus", "")):
            code = request.form.get("ErrorCode", type=int)
            runtime.outbox.report(
                message_id, status, cause_of(code) if code else None, str(code) if code else None
            )
        return empty_response()

    return blueprint


def _make_room_for_simulated_pictures() -> None:
    if IN_PROCESS in request.environ:
        request.max_content_length = request.max_form_memory_size = sys.maxsize


def _apology(form: Form | None, body: str) -> Response:
    """A 503 has Twilio bring the text again, to the fallback URL. If that fails too, the person is told."""
    if "ErrorCode" not in request.form or carrier_keywords.keyword(body) == "opt_out":
        return Response(str(MessagingResponse()), 503, mimetype="text/xml")
    twiml = MessagingResponse()
    twiml.message(locale_for(form.languages[0] if form else "en-US").say("error_try_again"))
    return Response(str(twiml), mimetype="text/xml")
