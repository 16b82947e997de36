"""Where the simulator collects a trial's texts, and sees how its session stands."""

from typing import Any

from flask import Blueprint, request

from voiceform.runtime.runtime import Runtime
from voiceform.store import calls, sessions, tasks
from voiceform.store.database import Db
from voiceform.store.sessions import Party, Session
from webhooks.signatures import require_signature


def trials_blueprint(runtime: Runtime) -> Blueprint:
    blueprint = Blueprint("trials", __name__)
    blueprint.before_request(require_signature)

    @blueprint.post("/simulator/inbox")
    def inbox() -> dict[str, Any]:
        number, sid = request.form.get("Number", ""), request.form.get("CallSid")
        with runtime.database.read() as db:
            session = _find(runtime, db, number, sid)
            busy = session is not None and bool(tasks.of_session(db, session.id))
        recipients = filter(None, [number, session and session.state.mobile])
        texts = [text for each in recipients for text in runtime.outbox.collect_trials(str(each))]
        return {
            "busy": busy,
            "texts": [{"from": text.sender, "body": text.body} for text in texts],
            "session": session and _describe(session, on_a_call=sid is not None),
        }

    return blueprint


def _find(runtime: Runtime, db: Db, number: str, sid: str | None) -> Session | None:
    now = runtime.clock()
    if sid and (call := calls.get(db, sid)):
        ids = [call.session_id]
    else:
        ids = [each.id for each in sessions.of_number(db, Party(number, trial=True), None, now)]
    session = sessions.get(db, ids[0], now) if ids else None
    return session if session and session.respondent.trial else None


def _describe(session: Session, *, on_a_call: bool) -> dict[str, Any]:
    state = session.state
    question = state.awaiting.get("voice" if on_a_call else "sms")
    values = state.values
    return {
        "id": session.id,
        "status": state.status,
        "outcome": state.outcome,
        "reference": state.reference,
        "answers": {
            each.name: values[each.name] for each in session.form.applicable(values) if each.name in values
        },
        "unresolved": state.unresolved,
        "asking": question and question.path,
        "awaiting": question and question.topic,
    }
