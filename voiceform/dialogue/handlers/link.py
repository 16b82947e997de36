"""The link to the web form: sent when the agents fail, or when the respondent asks for it."""

from voiceform.dialogue.agent_messages import Failed
from voiceform.dialogue.effects import FellBack, SendLink, ShowPage
from voiceform.dialogue.handlers import ending
from voiceform.dialogue.questions import AskMobile, Offer
from voiceform.dialogue.talk import Talk
from voiceform.fields import PhoneField
from voiceform.language import Utterance


def fall_back(talk: Talk, failure: Failed) -> None:
    """Leave the agents behind for the rest of the session, and do what the form's `fallback` says."""
    talk.state.fall_back()
    talk.effects.append(FellBack(failure))
    if talk.channel == "chat":
        talk.effects.append(ShowPage())
    elif may_offer_link(talk):
        talk.say("having_trouble")
        if talk.form.fallback == "ask" and talk.rules.aloud:
            talk.ask(Offer("link"))
        else:
            send_link(talk)
    elif talk.form.fallback != "script":
        talk.say("simple_way")


def may_offer_link(talk: Talk) -> bool:
    if talk.form.fallback == "script" or talk.state.link_sent:
        return False
    return talk.channel == "chat" or _recipient(talk) is not None


def send_link(talk: Talk) -> None:
    if talk.channel == "chat":
        talk.effects.append(ShowPage())
    elif recipient := _recipient(talk):
        talk.state.send_link()
        talk.effects.append(SendLink(recipient))
        talk.say("link_on_its_way" if talk.rules.aloud else None)
    elif talk.rules.aloud and _may_use_a_mobile(talk) and talk.state.mobile is None:
        talk.ask(AskMobile())
    else:
        talk.say("cannot_text")


def send_instead(talk: Talk) -> None:
    """The call can get no further, so it ends once the link is on its way."""
    if recipient := _recipient(talk):
        talk.state.send_link()
        talk.effects.append(SendLink(recipient))
        ending.pause(talk)
    else:
        send_link(talk)


def may_offer_instead(talk: Talk) -> bool:
    """Also where the caller would first have to key in a mobile number."""
    takes_a_mobile = _may_use_a_mobile(talk) and talk.state.mobile is None
    return not talk.state.link_sent and (takes_a_mobile or _recipient(talk) is not None)


def on_mobile(talk: Talk, entry: str, *, keyed: bool) -> bool:
    """False if the entry is no number. The link opens the answers, so the number is read back first."""
    phone, context = PhoneField.near(talk.scene.number), talk.context
    found = (
        phone.from_keys(entry, context) if keyed else next(iter(phone.find(Utterance(entry), context)), None)
    )
    if found is None or phone.problem(found.value, context):
        return False
    if talk.scene.may_text(str(found.value)):
        talk.ask(Offer("link", to=str(found.value)))
    else:
        talk.say("cannot_text")
    return True


def on_offer(talk: Talk, offer: Offer, accepted: bool) -> None:
    if accepted and offer.to:
        talk.state.use_mobile(offer.to)
    if accepted or offer.to:  # a number that is turned down is asked for again
        send_link(talk)


def _may_use_a_mobile(talk: Talk) -> bool:
    """A caller who may not hear the answers may not have their link sent to a number of their choice."""
    return not talk.state.unvouched_since and not any(map(talk.is_withheld, talk.state.slots))


def _recipient(talk: Talk) -> str | None:
    keyed = None if talk.state.unvouched_since else talk.state.mobile
    return next((each for each in (talk.scene.number, keyed) if each and talk.scene.may_text(each)), None)
