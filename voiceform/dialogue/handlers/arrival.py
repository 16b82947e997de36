"""The start of a call, a text thread or a chat: greeting, language, and going on from before."""

from dataclasses import replace

from voiceform.dialogue.handlers import answer, leave, photo
from voiceform.dialogue.inputs import Arrival
from voiceform.dialogue.lines import FormText, Introduce
from voiceform.dialogue.outreach import Pickup
from voiceform.dialogue.questions import Menu, Offer
from voiceform.dialogue.talk import Talk
from voiceform.understand import Command, Reading


def note_who_dialled(talk: Talk, arrival: Arrival) -> None:
    state = talk.state
    if talk.rules.aloud and not arrival.greeted:
        state.note_pickup(
            Pickup(state.changes, state.failed_checks, len(state.remarks)) if arrival.dialled else None
        )
    if arrival.dialled and (state.is_over or arrival.has_opted_out):  # since it began to ring
        talk.say(Introduce("calling"))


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
    reading = answer.read_volunteered(talk, arrival.text) if arrival.text else Reading()
    if reading.command in leave.COMMANDS:
        leave.obey(talk, reading, arrival.text)
        return
    has_asked = reading.fact or reading.question or reading.command is Command.WHO
    if arrival.after_expiry or arrival.after_another:  # the words answer a question that is gone
        talk.say("expired" if arrival.after_expiry else None)
        reading = replace(reading, values={}, statement="")
    elif arrival.after_submission and has_asked and not reading.values:
        talk.settled = True  # a question about the last form is no wish for another
    elif arrival.after_submission:
        talk.say("another_form")
    elif state.answers:
        talk.say("going_on")
    talk.say("who" if reading.command is Command.WHO else None)
    answer.volunteer(talk, reading, arrival.text)
    if arrival.photos or arrival.faults:
        photo.on_photos(talk, arrival)
    if not (talk.settled or arrival.language or arrival.greeted or state.answers or talk.hurried):
        offer_any_languages(talk)


def greet(talk: Talk) -> None:
    """The built-in line always comes first: it says that this is a machine, and by text how to stop it."""
    if talk.rules.aloud and talk.state.is_dialled:
        talk.say(Introduce("calling"), Introduce("how_to_stop"))
    else:
        talk.say("greeting")
    talk.say(None if talk.state.answers else FormText("greeting"))


def offer_any_languages(talk: Talk) -> None:
    if len(talk.form.languages) > 1:
        talk.ask(Menu("language", talk.form.languages))


def switch_language(talk: Talk, tag: str) -> None:
    changed = tag != talk.state.language
    talk.state.speak(tag)
    talk.state.forget_summary(talk.channel)
    if changed and not talk.state.answers:
        greet(talk)
