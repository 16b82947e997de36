"""Words what only a campaign's contact hears. Who is calling, and why, holds no known value."""

from datetime import datetime

from voiceform.dialogue import stop_key
from voiceform.dialogue.lines import Introduce, Phrase, PromiseCall, Statement
from voiceform.dialogue.render.phrases import phrase
from voiceform.dialogue.render.prompts import Tell
from voiceform.dialogue.view import View
from voiceform.fields import DateField, PhoneField, TimeField
from voiceform.forms.placeholders import filled

_DAY, _TIME = DateField(name="day", type="date"), TimeField(name="time", type="time")


def tell(view: View, line: Statement) -> Tell | None:
    """None for a line that is worded as it is for anyone."""
    match line:
        case Introduce(part):
            return Tell(_introduction(view, line), line=part)
        case PromiseCall(at):
            return Tell(_promise(view, at), personal=True, line="promise_call")
        case Phrase("who") if view.rules.aloud and view.state.is_dialled:
            return Tell(_who_and_why(view), line="who")
        case Phrase("greeting") if view.channel == "sms":
            owner, greeting = view.owners(view.form.owner), phrase(view, "greeting")
            return Tell(greeting if owner in greeting else f"{owner}: {greeting}", line="greeting")
    return None


def _introduction(view: View, line: Introduce) -> str:
    locale = view.locale
    match line.part:
        case "calling" | "screening":
            return _who_and_why(view)
        case "how_to_stop":
            return locale.say("stop_by_key" if stop_key.is_free(view) else "stop_by_star", key=stop_key.KEY)
        case "way_back":
            return locale.say("later_dialled", number=_our_number(view))
    own = view.owners(view.form.voicemail)  # any value in it, the owner has put there
    return locale.sentences(_who_and_why(view), own, locale.say("voicemail", number=_our_number(view)))


def _promise(view: View, at: datetime) -> str:
    days = (at.date() - view.scene.now.astimezone(at.tzinfo).date()).days
    name = {0: "calling_today", 1: "calling_tomorrow"}.get(days, "calling_on")
    day, time = view.shown(_DAY, at.date().isoformat()), view.shown(_TIME, f"{at:%H:%M}")
    return view.locale.say(name, day=day, time=time)


def _who_and_why(view: View) -> str:
    form, language = view.form, view.state.language

    def without_values(text: str) -> str:
        return filled(text, lambda name: name.replace("_", " ") if form.has(name) else None, lambda _: None)

    owner = without_values(form.owner.say(language)) if form.owner else ""
    title = without_values(form.title.say(language)) or form.id.replace("_", " ")
    name = "calling_as" if owner == title else "calling_from" if owner else "calling"
    return view.locale.say(name, owner=owner, title=title)


def _our_number(view: View) -> str:
    assert view.state.outreach
    return PhoneField.near(view.scene.number).spoken(view.state.outreach.our_number, view.context)
