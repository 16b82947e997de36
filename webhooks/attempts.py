"""Webhooks of the calls that campaigns place. Once one is picked up, its turns go to `voice.py`."""

from flask import Blueprint, Response, request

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
from webhooks.voice import VoiceViews

_VERDICTS: dict[str, PickedUpBy] = {
    **dict.fromkeys(("machine_end_beep", "machine_end_silence", "machine_end_other"), "machine"),
    "fax": "fax",
    "human": "person",
    "unknown": "person",
}


def attempts_blueprint(runtime: Runtime, recordings: Recordings | None, relay: Relay) -> Blueprint:
    """After an error, Twilio tries the fallback; and a listing makes up for a callback."""
    views = AttemptViews(runtime, recordings, relay)
    prefix = "/voice/<form_id>/attempts/<int(max=1000000000000):attempt_id>"
    blueprint = Blueprint("attempts", __name__, url_prefix=prefix)
    blueprint.before_request(require_signature)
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
        sid, failed_at = request.form["CallSid"], request.form.get("ErrorUrl", "").rpartition("/")[2]
        if not failed_at.startswith(("turn", "hold")):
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

    def _reply_or_leave(self, turn: Turn | None) -> Response:
        return self._reply(turn) if turn else self._goodbye("called_in_error")
