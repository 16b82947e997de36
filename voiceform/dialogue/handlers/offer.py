"""The reply to a yes or no that is about the session: going on, starting over, cancelling, or a link."""

from voiceform.dialogue.effects import Resume
from voiceform.dialogue.handlers import accept, arrival, aside, ending, leave, link, repair
from voiceform.dialogue.questions import AskDetails, Offer, Question
from voiceform.dialogue.talk import Talk
from voiceform.fields import MenuItem
from voiceform.understand import Command, Reading, pick, read_confirmation

_ENDINGS = ("cancel", "cancel_earlier", "remove_entry")


def read(talk: Talk, question: Question, words: str) -> Reading:
    if question.about == Offer("resume"):
        locale = talk.locale
        ways = [
            MenuItem(way, locale.say(f"command_{way}"), tuple(locale.data["resuming"][way]))
            for way in ("go_on", "restart")
        ]
        if way := pick(words, ways, talk.context):
            return Reading(agrees=way == "go_on", sure=True)
    reading = read_confirmation(words, {}, [], talk.context, facts=talk.form.facts)
    ends_something = isinstance(question.about, Offer) and question.about.of in _ENDINGS
    if reading.command is Command.CANCEL and ends_something:
        return Reading(agrees=True, sure=True)
    return reading


def on_reading(talk: Talk, offer: Offer, reading: Reading, words: str) -> None:
    has_asked = aside.attend(talk, reading)
    is_final = offer.of not in ("resume", "link", "link_instead")
    if reading.agrees is False or (reading.agrees and (reading.sure or reading.statement or not is_final)):
        if reading.agrees and offer.of == "cancel_earlier":
            aside.keep(talk, "cancel_earlier", reading.statement)
        _on_reply(talk, offer, reading.agrees)
    elif has_asked:
        aside.resume(talk)
    else:
        repair.missed(talk, words, "to_be_sure" if reading.agrees else None)


def _on_reply(talk: Talk, offer: Offer, accepted: bool) -> None:
    match offer.of, accepted:
        case "link", _:
            link.on_offer(talk, offer, accepted)
        case "link_instead", True:
            link.send_instead(talk)
        case "link_instead", False:
            talk.state.note_manner(declined_link=True)
        case "stop" | "wrong_number", True:
            leave.obey(talk, Reading(command=Command(offer.of)), "")
        case "cancel", True:
            ending.give_up(talk, "cancelled", "cancelled")
        case "cancel_earlier", True if talk.scene.number is None:
            talk.ask(AskDetails())
        case "cancel_earlier", True:
            ending.pass_on(talk)
        case "remove_entry", True:
            accept.remove_entry(talk, offer.entry or "")
            talk.say("entry_removed")
        case "resume", True:
            talk.effects.append(Resume())
            talk.settled = True
        case "resume", False:
            talk.state.start_over()
            talk.say("starting_over")
            arrival.offer_any_languages(talk)
        case "restart", True:
            talk.state.start_over()
            talk.say("starting_over")
