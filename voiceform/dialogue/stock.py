"""What a form says to every caller alike, and so can be recorded before anyone calls."""

from datetime import datetime

from voiceform.dialogue import asking, opening
from voiceform.dialogue.render.voice import Line, lines
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.talk import Talk
from voiceform.forms import Form

_COMMON = ("one_moment", "not_understood", "heard_nothing", "closing", "goodbye")


def stock_lines(form: Form, language: str, now: datetime) -> list[Line]:
    talk = Talk(form, State(language, reference=""), Scene("voice", now))
    opening.greet(talk)
    if len(form.languages) > 1:
        opening.offer_languages(talk)
    for field in form.fields:
        if field.takes_answer:
            asking.ask(talk, field)
    for phrase in _COMMON:
        talk.say(phrase)
    return list(lines(talk.prompts, talk.locale))
