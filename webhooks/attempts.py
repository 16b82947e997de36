"""Webhooks of the calls that campaigns place. Once one is picked up, its turns go to `voice.py`."""

import logging
from urllib.parse import quote

from flask import Blueprint, Response, request
from werkzeug.exceptions import HTTPException, InternalServerError

from voiceform.dialogue.inputs import Arrival
from voiceform.runtime.campaigns.dialler import CallReport
from voiceform.runtime.runtime import Runtime
from voiceform.store.attempts import PickedUpBy
from voiceform.store.turns import Turn
from webhooks import parties
from webhooks.dialler import seconds_of, status_of
from webhooks.relay.service import Relay
from webhooks.signatures import require_signature
from webhooks.twiml import Recordings, empty_response
from webhooks.voice import MAX_ERRORS, VoiceViews

log = logging.getLogger(__name__)

_VERDICTS: dict[str, PickedUpBy] = {
    **dict.fromkeys(("machine_end_beep", "machine_end_silence", "machine_end_other"), "machine"),
    "fax": "fax",
    "human": "person",
    "unknown": "person",
}


def attempts_blueprint(runtime: Runtime, recordings: Recordings | None, relay: Relay) -> Blueprint:
    views = AttemptViews(runtime, recordings, relay)
    prefix = "/voice/<form_id>/attempts/<int(max=1000000000000):attempt_id>"
    blueprint = Blueprint("attempts", __name__, url_prefix=prefix)
    blueprint.before_request(require_signature)
    blueprint.register_error_handler(Exception, views.apologise)
    blueprint.post("")(views.picked_up)
    blueprint.post("/fallback")(views.fell_back)
    blueprint.post("/machine")(views.detected)
    blueprint.post("/voicemail")(views.voicemail)
    blueprint.post("/status")(views.reported)
    return blueprint


class AttemptViews(VoiceViews):
    def picked_up(self, form_id: str, attempt_id: int) -> Response:
        calls, sid = self._runtime.campaigns.calls, request.form["CallSid"]
        if request.form.get("AnsweredBy") == "fax":
            calls.detected(attempt_id, sid, "fax")
        if parties.is_a_machine(request.form):
            return self.voicemail(form_id, attempt_id)
        return self._reply_or_leave(calls.answer(attempt_id, sid))

    def fell_back(self, form_id: str, attempt_id: int) -> Response:
        """Twilio could not get or run our TwiML. Begin the call, or pick it up where it stands."""
        sid, failed_at = request.form["CallSid"], _failed_turn()
        if not failed_at:
            return self.picked_up(form_id, attempt_id)
        return self._reply_or_leave(
            self._runtime.calls.take(sid, f"fallback:{failed_at}", Arrival(greeted=True))
        )

    def detected(self, form_id: str, attempt_id: int) -> Response:
        if by := _VERDICTS.get(request.form.get("AnsweredBy", "")):
            self._runtime.campaigns.calls.detected(attempt_id, request.form["CallSid"], by)
        return empty_response()

    def voicemail(self, form_id: str, attempt_id: int) -> Response:
        turn = self._runtime.campaigns.calls.after_beep(attempt_id, request.form["CallSid"])
        return self._reply(turn) if turn else self._script().hang_up().response()

    def reported(self, form_id: str, attempt_id: int) -> Response:
        sent = request.form
        report = CallReport(
            sent["CallSid"], status_of(sent.get("CallStatus", "")), seconds_of(sent.get("CallDuration"))
        )
        self._runtime.campaigns.calls.report(attempt_id, report)
        return empty_response()

    def apologise(self, error: Exception) -> Response | HTTPException:
        """Needs no database. Someone who has picked up is kept a moment, and then let go politely."""
        if isinstance(error, HTTPException) or _failed_turn():
            return super().apologise(error)
        log.error("a campaign's webhook failed", exc_info=error, extra={"call": request.form.get("CallSid")})
        if request.endpoint in ("attempts.detected", "attempts.reported"):
            return InternalServerError()  # nobody hears it, and a listing makes up for a callback
        errors = request.args.get("errors", 0, type=int) + 1
        if errors >= MAX_ERRORS:
            return self._goodbye("called_in_error")
        again = f"{self._runtime.public_url}{quote(request.path)}?errors={errors}"
        return self._script().say_phrases("one_moment").pause().redirect(again).response()

    def _reply_or_leave(self, turn: Turn | None) -> Response:
        return self._reply(turn) if turn else self._goodbye("called_in_error")


def _failed_turn() -> str:
    """The end of the URL that Twilio fell back from, if the call was under way by then."""
    failed_at = request.form.get("ErrorUrl", "").rpartition("/")[2]
    return failed_at if failed_at.startswith(("turn", "hold")) else ""
