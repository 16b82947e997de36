"""Voice webhooks. Whatever happens, the caller gets TwiML with a way forward."""

import logging
from collections.abc import Mapping
from functools import partial
from urllib.parse import quote, urlencode

from flask import Blueprint, Response, request
from werkzeug.exceptions import HTTPException

from voiceform.dialogue.inputs import (
    MAX_WORDS,
    Arrival,
    FromRespondent,
    Keys,
    Silence,
    TransferEnded,
    Words,
    printable,
)
from voiceform.dialogue.render.prompts import Ask, AskOptions, Tell
from voiceform.fields import Listening
from voiceform.language import Locale, locale_for
from voiceform.runtime.runtime import Runtime
from voiceform.store.turns import Turn
from webhooks import parties
from webhooks.relay.markup import add_relay, unstreamable
from webhooks.relay.service import Relay
from webhooks.signatures import require_signature
from webhooks.twiml import Recordings, Script, empty_response

log = logging.getLogger(__name__)

MAX_HOLDS = 12  # redirects for one turn; its deadline comes long before
HOLDS_BETWEEN_WORDS = 4  # about 14 seconds
MAX_ERRORS = 3  # in a row, before giving up on the call
ERROR_PAUSE_SECONDS = 4  # so that the tries outlast a restart of the database
MAX_STREAM_FAILURES = 2  # before the call goes on by <Gather>

_ENDED = ("completed", "busy", "failed", "no-answer", "canceled")


def voice_blueprint(runtime: Runtime, recordings: Recordings | None, relay: Relay) -> Blueprint:
    views = VoiceViews(runtime, recordings, relay)
    blueprint = Blueprint("voice", __name__, url_prefix="/voice/<form_id>")
    blueprint.before_request(require_signature)
    blueprint.register_error_handler(Exception, views.apologise)
    blueprint.post("", strict_slashes=False)(views.answer)
    blueprint.post("/turn")(views.turn)
    blueprint.post("/hold")(views.hold)
    blueprint.post("/after-stream")(views.after_stream)
    blueprint.post("/fallback")(views.fallback)
    blueprint.post("/status")(views.status)
    return blueprint


class VoiceViews:
    def __init__(self, runtime: Runtime, recordings: Recordings | None, relay: Relay) -> None:
        self._relay = relay
        self._runtime = runtime
        self._recordings = recordings

    def answer(self, form_id: str) -> Response:
        form = self._runtime.forms.get(form_id)
        if form is None:
            log.error("a call came for the form %r, which is missing or broken", form_id)
            return self._goodbye("not_in_service")
        if parties.is_a_machine(request.form):
            return self._script().hang_up().response()
        respondent = parties.respondent(request.form, has_twilio=self._runtime.settings.has_twilio)
        vouched = parties.is_vouched_for(request.form)
        wish = request.form.get("SimulatedCalls") if respondent.trial else None
        streams = request.endpoint == "voice.answer" and self._relay.takes(form, wish)
        sid = request.form["CallSid"]
        turn = self._runtime.calls.answer(form, sid, respondent, vouched=vouched, waits=not streams)
        return self._reply(turn, stream=1 if streams else None)

    def turn(self, form_id: str) -> Response:
        parameters, query = request.form, request.args
        turn = self._runtime.calls.take(parameters["CallSid"], query["after"], _input(parameters))
        if "stream" not in query:
            return self._reply(turn)
        return self._reply(turn, _count("stream") or None, _count("failures"))

    def after_stream(self, form_id: str) -> Response:
        """The relay has ended. What is stored says why, so this also serves a process that never held it."""
        if request.form.get("CallStatus") in _ENDED:
            return self.status(form_id)
        sid, stream = request.form["CallSid"], _count("stream")
        turn, was_opened = self._runtime.streams.close(sid, stream)
        has_failed = turn is not None and not (was_opened and (turn.reply.ends_call or turn.reply.transfer))
        if has_failed:
            code = request.form.get("ErrorCode", "")[:8] or "(no code)"
            how = "dropped" if was_opened else "never opened"
            log.warning("a stream %s, with error %s", how, code, extra={"call": sid})
        failures = _count("failures") + has_failed
        # One that never opened is not tried again: the account or the proxy is at fault.
        goes_on = was_opened and failures < MAX_STREAM_FAILURES
        return self._reply(turn, stream + 1 if goes_on else None, failures)

    def hold(self, form_id: str) -> Response:
        return self._reply(self._runtime.calls.poll(request.form["CallSid"], _count("turn")))

    def fallback(self, form_id: str) -> Response:
        """Twilio could not get or run our TwiML. Pick the call up where it stands."""
        log.error("Twilio fell back with error %s", request.form.get("ErrorCode", "")[:8])
        failed_at = request.form.get("ErrorUrl", "").rpartition("/")[2]
        is_gathering = failed_at.startswith(("turn?", "hold?"))
        if failed_at.startswith("after-stream?") or (self._relay.is_on and not is_gathering):
            turn, _ = self._runtime.streams.close(request.form["CallSid"])
        else:
            turn = self._runtime.calls.take(
                request.form["CallSid"], f"fallback:{failed_at}", Arrival(greeted=True)
            )
        return self._reply(turn) if turn else self.answer(form_id)

    def status(self, form_id: str) -> Response:
        if request.form.get("CallStatus") in _ENDED:
            self._runtime.calls.hang_up(request.form["CallSid"])
        return empty_response()

    def apologise(self, error: Exception) -> Response | HTTPException:
        """Needs no database, since that may be what has failed."""
        if isinstance(error, HTTPException):
            return error
        log.error("a call's webhook failed", exc_info=error, extra={"call": request.form.get("CallSid")})
        script, errors = self._script(), _count("errors") + 1
        view = request.path.rpartition("/")[2] if request.endpoint != "voice.answer" else ""
        if view == "status":
            return empty_response()
        if errors >= MAX_ERRORS:
            return self._give_up()
        query: dict[str, object] = {**request.args, "errors": errors}
        if view == "after-stream" and (answered := request.form.get("HandoffData", type=int)):
            view, query = "turn", query | {"after": answered, "stream": _count("stream") + 1}
        again = self._url(view, **query)
        if view == "turn" and "DialCallStatus" not in request.form:
            listening = Listening(pause=2, keys=_count("keys") or None)
            return script.gather([Tell(script.locale.say("error_try_again"))], listening, again).response()
        return script.say_phrases("one_moment").pause(ERROR_PAUSE_SECONDS).redirect(again).response()

    def _reply(self, turn: Turn | None, stream: int | None = None, failures: int = 0) -> Response:
        """`stream` is the number of the call's next stream, if it is to have one."""
        if turn is None:
            return self._goodbye("later_hidden")
        reply = turn.reply
        script = self._script(locale_for(reply.language))
        last = reply.prompts[-1] if reply.prompts else None
        streams = {"stream": stream, "failures": failures} if stream else {}
        listens = turn.status != "done" or (isinstance(last, Ask | AskOptions) and not reply.transfer)
        form = self._runtime.forms.get(_form_id()) if stream and listens else None
        if stream and form and not unstreamable(form):
            token = self._runtime.streams.token(request.form["CallSid"], stream)
            relay = partial(add_relay, url=self._relay.url, token=token, form=form, locale=script.locale)
            return script.connect(
                relay, self._url("after-stream", **streams, language=reply.language)
            ).response()
        if turn.status != "done":
            return self._hold(script, turn)
        # The turn's id makes each action URL new, which is how a repeated delivery is known.
        after = {"after": turn.id, "language": reply.language}
        if reply.transfer:
            self._dial(script.say(reply.prompts), reply.transfer, self._url("turn", **after, **streams))
        elif isinstance(last, Ask | AskOptions):
            # A "Hello?" must not cut short who is calling.
            whole = int(reply.prompts[0].line in ("calling", "screening"))
            action = self._url("turn", **after, keys=last.listening.keys)
            script.say(reply.prompts[:whole]).gather(reply.prompts[whole:], last.listening, action)
        else:
            script.say(reply.prompts).hang_up()
        return script.response()

    def _hold(self, script: Script, turn: Turn) -> Response:
        holds = _count("holds")
        if holds >= self._runtime.settings.stretched(MAX_HOLDS):
            return self._give_up()
        if holds == 0 or holds % HOLDS_BETWEEN_WORDS == 2:
            script.say_phrases("still_working" if holds else "one_moment")
        else:
            script.pause()
        return script.redirect(
            self._url("hold", turn=turn.id, holds=holds + 1, language=script.locale.tag)
        ).response()

    def _give_up(self) -> Response:
        form = self._runtime.forms.get(_form_id())
        if form is None or form.operator is None:
            return self._goodbye("error_giving_up")
        script = self._script().say_phrases("having_trouble", "transferring")
        return self._dial(script, form.operator).say_phrases("goodbye").hang_up().response()

    def _dial(self, script: Script, number: str, action: str | None = None) -> Script:
        caller_id = parties.transfer_caller_id(request.form, self._runtime.settings.sms_from)
        return script.dial(number, action, caller_id=caller_id)

    def _goodbye(self, phrase: str) -> Response:
        return self._script().say_phrases(phrase, "goodbye").hang_up().response()

    def _script(self, locale: Locale | None = None) -> Script:
        return Script(locale or self._locale(), self._recordings)

    def _locale(self) -> Locale:
        form = self._runtime.forms.get(_form_id())
        languages = form.languages if form else ("en-US",)
        asked = request.args.get("language", "")
        return locale_for(asked if asked in languages else languages[0])

    def _url(self, view: str, **query: object) -> str:
        path = f"{self._runtime.public_url}/voice/{quote(_form_id())}/{view}".rstrip("/")
        return f"{path}?{urlencode({name: value for name, value in query.items() if value is not None})}"


def _input(parameters: Mapping[str, str]) -> FromRespondent:
    if "DialCallStatus" in parameters:
        return TransferEnded(answered=parameters["DialCallStatus"] in ("completed", "answered"))
    if "Digits" in parameters and (digits := printable(parameters["Digits"]).strip("# ")[:MAX_WORDS]):
        return Keys(digits)
    if words := printable(parameters.get("SpeechResult", "")).strip()[:MAX_WORDS]:
        return Words(words)
    return Keys("#") if parameters.get("FinishedOnKey") == "#" else Silence()


def _form_id() -> str:
    return str((request.view_args or {})["form_id"])


def _count(name: str) -> int:
    return request.args.get(name, 0, type=int)
