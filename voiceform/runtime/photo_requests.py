"""The text that asks a caller for a photo."""

from datetime import datetime

from voiceform.dialogue.effects import AskForPhoto
from voiceform.dialogue.render import sms
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.view import View
from voiceform.store.outbox import Message
from voiceform.store.sessions import Session


def photo_request(session: Session, effect: AskForPhoto, sender: str | None, now: datetime) -> Message:
    view, respondent = View(session.form, session.state, Scene("sms", now)), session.respondent
    locale = view.locale
    greeting = locale.say("greeting_sms", title=view.owners(session.form.title))
    request = locale.say("photo_request", question=view.field_at(effect.path).own_question(locale))
    body = sms.thrifty(f"{greeting}\n{request}")[: sms.MAX_LENGTH]
    sender = sender or respondent.our_number or ""
    return Message(session.id, "text", "photo request", effect.to, sender, body, respondent.trial)
