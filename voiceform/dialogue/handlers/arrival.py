"""The start of a call, a text thread or a chat: greeting, language, and going on from before."""

from voiceform.dialogue.handlers import answer
from voiceform.dialogue.inputs import Arrival
from voiceform.dialogue.lines import FormText
from voiceform.dialogue.questions import Menu, Offer
from voiceform.dialogue.talk import Talk


def on_arrival(talk: Talk, arrival: Arrival) -> None:
    state = talk.state
    talk.question = None
    state.forget_summary(talk.channel)
    state.understood()
    if arrival.language in talk.form.languages:
        state.speak(arrival.language)
    if arrival.vouched is not None:
        state.admit_caller(vouched=arrival.vouched)
    if not arrival.greeted:
        greet(talk)
    if arrival.has_earlier:
        talk.ask(Offer("resume"))
        return
    if arrival.after_expiry:
        talk.say("expired")
    elif arrival.after_submission:
        talk.say("another_form")
    elif state.answers:
        talk.say("going_on")
    if arrival.text and not arrival.after_expiry:
        answer.volunteer(talk, answer.read_volunteered(talk, arrival.text), arrival.text)
    if not (arrival.language or arrival.greeted or state.answers or talk.hurried):
        offer_any_languages(talk)


def greet(talk: Talk) -> None:
    """The built-in line always comes first: it says that this is a machine, and by text how to stop it."""
    talk.say("greeting", None if talk.state.answers else FormText("greeting"))


def offer_any_languages(talk: Talk) -> None:
    if len(talk.form.languages) > 1:
        talk.ask(Menu("language", talk.form.languages))


def switch_language(talk: Talk, tag: str) -> None:
    changed = tag != talk.state.language
    talk.state.speak(tag)
    talk.state.forget_summary(talk.channel)
    if changed and not talk.state.answers:
        greet(talk)
