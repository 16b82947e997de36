"""What a form says to every caller alike, and so can be recorded before anyone calls."""

from datetime import datetime

from voiceform.dialogue.handlers import arrival, ask
from voiceform.dialogue.lines import TellFact
from voiceform.dialogue.render import render
from voiceform.dialogue.render.voice import SpokenLine, spoken_lines
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.talk import Talk
from voiceform.forms import Form


def stock_lines(form: Form, language: str, now: datetime) -> list[SpokenLine]:
    talk = Talk(form, State(language, reference=""), Scene("voice", now))
    arrival.greet(talk)
    arrival.offer_any_languages(talk)
    for field in form.fields:
        if field.takes_answer and not (field.options_source or field.is_shuffled):
            ask.ask_field(talk, field)
    talk.say("one_moment", "not_understood", "heard_nothing", "closing", "goodbye")
    talk.say(*(TellFact(fact.name) for fact in form.facts))
    return list(spoken_lines(render(talk, talk.lines), talk.locale))
