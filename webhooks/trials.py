"""Where the simulator collects a trial's texts, and sees how its session stands."""

from typing import Any

from flask import Blueprint, request

from voiceform.dialogue.inputs import HangUp
from voiceform.dialogue.questions import AskField, Offer, Question, ReadBack
from voiceform.dialogue.render.prompts import AskOptions, Prompt
from voiceform.dialogue.slots import Pending
from voiceform.language import locale_for
from voiceform.runtime import picture_messages
from voiceform.runtime.runtime import Runtime
from voiceform.store import calls, sessions, tasks, turns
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
            waiting = tasks.of_session(db, session.id) if session else []
            busy = any(each.kind != "webhook" for each in waiting)  # a post may be retried for a day
            busy = busy or picture_messages.is_waiting(db, Party(number, trial=True))
            reply = _latest_reply(db, session) if session else {}
        recipients = filter(None, [number, session and session.state.mobile])
        texts = [text for each in recipients for text in runtime.outbox.collect_trials(str(each))]
        return {
            "busy": busy,
            "texts": [{"from": text.sender, "body": text.body} for text in texts],
            "session": session and _describe(session, on_a_call=sid is not None) | reply,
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
        "pending": [path for path in values if state.is_pending(path)],
        "remarks": [remark.text for remark in state.remarks],
        "language": state.language,
        "asking": question and question.path,
        "awaiting": question and question.topic,
    } | (_details(session, question) if question else {})


def _details(session: Session, question: Question) -> dict[str, Any]:
    match question.about:
        case AskField(path, worded, rivals=()):
            own = session.form.field_at(path).own_question(locale_for(session.state.language))
            return {"question": worded.question if worded else own}
        case ReadBack() as about:
            slot = session.state.slot(about.path)
            return {"reading_back": about.paths, "is_offered": isinstance(slot, Pending) and slot.offered}
        case Offer(of):
            return {"offer": of}
    return {}


def _latest_reply(db: Db, session: Session) -> dict[str, Any]:
    turn = next(
        (each for each in turns.latest(db, session.id, 2) if not isinstance(each.input, HangUp)), None
    )
    return {"turn": turn.id, "lines": [*map(_line, turn.reply.prompts)]} if turn else {}


def _line(prompt: Prompt) -> dict[str, Any]:
    options = prompt.options if isinstance(prompt, AskOptions) and prompt.style != "yes_no" else ()
    return {
        "code": prompt.line,
        "text": prompt.text,
        "options": {option.key: option.label for option in options},
    }
