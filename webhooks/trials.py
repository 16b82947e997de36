"""Where the simulator collects a trial's texts, and sees how its session stands."""

import json
from typing import Any

from flask import Blueprint, Response, request

from voiceform.dialogue.inputs import HangUp
from voiceform.dialogue.questions import AskField, Offer, Question, ReadBack
from voiceform.dialogue.render.prompts import AskOptions, Prompt
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.slots import Pending
from voiceform.dialogue.view import View
from voiceform.fields import Note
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
    def inbox() -> Response:
        number, sid = request.form.get("Number", ""), request.form.get("CallSid")
        with runtime.database.read() as db:
            session = _find(runtime, db, number, sid)
            waiting = tasks.of_session(db, session.id) if session else []
            busy = any(each.kind != "webhook" for each in waiting)  # a post may be retried for a day
            busy = busy or picture_messages.is_waiting(db, Party(number, trial=True))
            standing = session and _standing(db, session, Scene("voice" if sid else "sms", runtime.clock()))
        recipients = filter(None, [number, session and session.state.mobile])
        texts = [text for each in recipients for text in runtime.outbox.collect_trials(str(each))]
        inbox = {
            "busy": busy,
            "texts": [{"from": text.sender, "body": text.body} for text in texts],
            "session": standing,
        }
        # Flask would sort the keys, and the answers' order is the form's.
        return Response(json.dumps(inbox), mimetype="application/json")

    return blueprint


def _find(runtime: Runtime, db: Db, number: str, sid: str | None) -> Session | None:
    now = runtime.clock()
    if sid and (call := calls.get(db, sid)):
        ids = [call.session_id]
    else:
        ids = [each.id for each in sessions.of_number(db, Party(number, trial=True), None, now)]
    session = sessions.get(db, ids[0], now) if ids else None
    return session if session and session.respondent.trial else None


def _standing(db: Db, session: Session, scene: Scene) -> dict[str, Any]:
    view = View(session.form, session.state, scene)
    state, plan, values = session.state, view.plan, session.state.values
    question = state.awaiting.get(scene.channel)
    answered = [each for each in plan.fields if each.name in values]
    photos = [values[each.name] for each in answered if each.takes_photos]
    return {
        "id": session.id,
        "status": state.status,
        "outcome": state.outcome,
        "reference": state.reference,
        "answers": {each.name: values[each.name] for each in answered},
        "submission": plan.answers,
        "known": {each.name: state.known[each.name] for each in view.form.known if each.name in state.known},
        "declined": {path: why for path, why in state.declined.items() if view.applies(path)},
        "alerts": state.alerted,
        "undelivered": state.undelivered,
        "photos": [each for ids in photos if isinstance(ids, list) for each in ids],
        "unresolved": state.unresolved,
        "pending": [path for path in values if state.is_pending(path)],
        "remarks": [remark.text for remark in state.remarks],
        "language": state.language,
        "asking": question and question.path,
        "awaiting": question and question.topic,
        **(_details(view, question) if question else {}),
        **_latest_reply(db, session, view),
    }


def _details(view: View, question: Question) -> dict[str, Any]:
    match question.about:
        case AskField(path, worded, rivals=()):
            own = view.field_at(path).own_question(view.locale)
            return {"question": worded.question if worded else own}
        case ReadBack() as about:
            slot = view.state.slot(about.path)
            return {"reading_back": about.paths, "is_offered": isinstance(slot, Pending) and slot.offered}
        case Offer(of):
            return {"offer": of}
    return {}


def _latest_reply(db: Db, session: Session, view: View) -> dict[str, Any]:
    turn = next(
        (each for each in turns.latest(db, session.id, 2) if not isinstance(each.input, HangUp)), None
    )
    names = _names_of_texts(view) if view.form.has_placeholders else {}
    return {"turn": turn.id, "lines": [_line(each, names) for each in turn.reply.prompts]} if turn else {}


def _names_of_texts(view: View) -> dict[str, str]:
    """The owner's statements as this respondent gets them, each with its name."""
    form = view.form
    texts = {"greeting": form.greeting, "closing": form.closing} | {
        each.name: each.say for each in form.facts
    }
    notes = [view.field_at(each.name) for each in view.plan.fields if isinstance(each, Note)]
    names = {view.owners(text): name for name, text in texts.items() if text}
    return names | {note.own_question(view.locale): note.name for note in notes}


def _line(prompt: Prompt, names: dict[str, str]) -> dict[str, Any]:
    options = prompt.options if isinstance(prompt, AskOptions) and prompt.style != "yes_no" else ()
    return {
        "code": prompt.line,
        "text": prompt.text,
        "name": names.get(prompt.text),
        "options": {option.key: option.label for option in options},
    }
