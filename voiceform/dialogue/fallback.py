"""The link to the web form: sent when the agents fail, or when the respondent asks for it."""

from voiceform.dialogue.agent_messages import Failed
from voiceform.dialogue.effects import FellBack, SendLink, ShowPage
from voiceform.dialogue.questions import MobileNumber, Offer, Question
from voiceform.dialogue.talk import Talk
from voiceform.fields import FIELD_TYPES, Field
from voiceform.language import Utterance
from voiceform.phone_numbers import country_of_number


def begin(talk: Talk, failure: Failed) -> None:
    """Leave the agents behind for the rest of the session, and do what the form's `fallback` says."""
    talk.state.scripted = True
    talk.effects.append(FellBack(failure))
    if talk.scene.channel == "chat":
        talk.effects.append(ShowPage())
    elif may_offer_link(talk):
        talk.say("having_trouble")
        if talk.form.fallback == "ask" and talk.rules.aloud:
            talk.put_yes_no(Offer("link"), talk.locale.say("offer_link"))
        else:
            send_link(talk)
    elif talk.form.fallback != "script":
        talk.say("simple_way")


def may_offer_link(talk: Talk) -> bool:
    if talk.form.fallback == "script" or talk.state.link_sent:
        return False
    return talk.scene.channel == "chat" or _recipient(talk) is not None


def send_link(talk: Talk) -> None:
    if talk.scene.channel == "chat":
        talk.effects.append(ShowPage())
    elif recipient := _recipient(talk):
        talk.state.link_sent = True
        talk.effects.append(SendLink(recipient))
        if talk.rules.aloud:
            talk.say("link_on_its_way")
    elif talk.rules.aloud and talk.state.veiled is None and talk.state.mobile is None:
        talk.put(Question(MobileNumber(), talk.locale.say("ask_mobile")))
    else:
        talk.say("cannot_text")


def read_mobile(talk: Talk, entry: str, *, keyed: bool) -> str | None:
    phone, context = _phone(talk), talk.context
    found = (
        phone.from_keys(entry, context) if keyed else next(iter(phone.find(Utterance(entry), context)), None)
    )
    return str(found.value) if found and not phone.problem(found.value, context) else None


def offer_mobile(talk: Talk, number: str) -> None:
    """The link opens the answers, so a mistyped number must not get it."""
    if talk.scene.may_text(number):
        text = talk.locale.say("confirm_mobile", number=_phone(talk).spoken(number, talk.context))
        talk.put_yes_no(Offer("link", to=number), text, personal=True)
    else:
        talk.say("cannot_text")


def on_offer(talk: Talk, offer: Offer, accepted: bool) -> None:
    if accepted:
        talk.state.mobile = offer.to or talk.state.mobile
        send_link(talk)
    elif offer.to:
        send_link(talk)  # which asks for the number again


def _phone(talk: Talk) -> Field:
    """Reads a mobile number as one of the caller's own country, where that is known."""
    country = country_of_number(talk.scene.number)
    return FIELD_TYPES["phone"].model_validate({"name": "mobile", "country": country})


def _recipient(talk: Talk) -> str | None:
    # A caller whom nobody vouched for may be anyone, so links go to the original number alone.
    keyed = talk.state.mobile if talk.state.veiled is None else None
    return next((each for each in (talk.scene.number, keyed) if each and talk.scene.may_text(each)), None)
