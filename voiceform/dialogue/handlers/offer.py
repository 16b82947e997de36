"""The reply to a yes or no that is about the session: going on from before, starting over, or a link."""

from voiceform.dialogue.effects import Resume
from voiceform.dialogue.handlers import arrival, link
from voiceform.dialogue.questions import Offer, Question
from voiceform.dialogue.talk import Talk
from voiceform.fields import MenuItem
from voiceform.understand import Reading, pick, read_confirmation


def read(talk: Talk, question: Question, words: str) -> Reading:
    if question.about == Offer("resume"):
        locale = talk.locale
        ways = [
            MenuItem(way, locale.say(f"command_{way}"), tuple(locale.data["resuming"][way]))
            for way in ("go_on", "restart")
        ]
        if way := pick(words, ways, talk.context):
            return Reading(agrees=way == "go_on", sure=True)
    return read_confirmation(words, {}, [], talk.context)


def on_reply(talk: Talk, offer: Offer, accepted: bool) -> None:
    match offer.of, accepted:
        case "link", _:
            link.on_offer(talk, offer, accepted)
        case "resume", True:
            talk.effects.append(Resume())
            talk.settled = True
        case "resume", False:
            talk.say("starting_over")
            arrival.offer_any_languages(talk)
        case "restart", True:
            talk.state.start_over()
            talk.say("starting_over")
