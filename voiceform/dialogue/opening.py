"""The start of a call, a text thread or a chat: greeting, language, and going on from before."""

from voiceform.dialogue import answering, answers
from voiceform.dialogue.effects import Resume
from voiceform.dialogue.inputs import Arrival
from voiceform.dialogue.questions import Menu, Offer, Question
from voiceform.dialogue.state import State
from voiceform.dialogue.talk import Talk
from voiceform.fields import MenuItem
from voiceform.language import Locale, locale_for
from voiceform.understand import read_unasked


def on_arrival(talk: Talk, arrival: Arrival) -> None:
    state = talk.state
    state.summarised = None
    state.misses_in_a_row = 0
    if arrival.language in talk.form.languages:
        state.language = arrival.language
    if not arrival.vouched:
        _veil(talk)
    if not arrival.greeted:
        greet(talk)
    if arrival.has_earlier:
        talk.put_yes_no(Offer("resume"), talk.locale.say("offer_resume"))
        return
    if arrival.after_expiry:
        talk.say("expired")
    elif arrival.after_submission:
        talk.say("another_form")
    elif state.answers:
        talk.say("going_on")
    if not arrival.after_expiry:
        volunteer(talk, arrival.text)
    if not (arrival.language or arrival.greeted or state.answers or talk.hurried):
        _offer_any_languages(talk)


def on_resume(talk: Talk, accepted: bool) -> None:
    if accepted:
        talk.effects.append(Resume())
        talk.settled = True
    else:
        talk.say("starting_over")
        _offer_any_languages(talk)


def greet(talk: Talk) -> None:
    """The built-in line always comes first: it says that this is a machine, and by text how to stop it."""
    talk.say(f"greeting_{talk.scene.channel}", title=talk.title)
    if not talk.state.answers:
        talk.tell(talk.owners(talk.form.greeting))


def volunteer(talk: Talk, words: str) -> None:
    """Take what unprompted words give, as in a first text that says "a table for four tomorrow"."""
    if not words:
        return
    reading = read_unasked(words, talk.askable(), talk.context, answered=talk.state.values)
    # Criteria are the Reviewer's to judge, when the field's turn comes.
    values = {
        name: value
        for name, value in reading.values.items()
        if not (talk.has_agents and talk.form.by_name[name].criteria)
    }
    answering.take(talk, values, words, "rule", sure=reading.sure)


def languages(talk: Talk) -> tuple[MenuItem, ...]:
    """The form's languages, each known by its own name and by its name in the others."""
    locales = [locale_for(tag) for tag in talk.form.languages]
    return tuple(MenuItem(each.tag, _name(each, locales), _other_names(each, locales)) for each in locales)


def offer_languages(talk: Talk) -> None:
    text = "" if talk.rules.aloud else talk.locale.say("which_language")
    talk.put(Question(Menu("language"), text, languages(talk), "languages"))


def switch_language(talk: Talk, tag: str) -> None:
    changed, talk.state.language = tag != talk.state.language, tag
    talk.state.summarised = None
    if changed and not talk.state.answers:
        greet(talk)


def ways_to_resume(talk: Talk) -> tuple[MenuItem, ...]:
    """What callers say in place of yes or no when asked whether to go on."""
    return tuple(
        MenuItem(way, talk.locale.say(f"command_{way}"), tuple(talk.locale.data["resuming"][way]))
        for way in ("go_on", "restart")
    )


def start_over(talk: Talk) -> None:
    old = talk.state
    talk.state = State(
        old.language,
        old.reference,
        changes=old.changes + 1,
        scripted=old.scripted,
        link_sent=old.link_sent,
        mobile=old.mobile,
        urgent=old.urgent,
        veiled=None if old.veiled is None else frozenset(),
    )
    talk.say("starting_over")


def _offer_any_languages(talk: Talk) -> None:
    if len(talk.form.languages) > 1:
        offer_languages(talk)


def _veil(talk: Talk) -> None:
    """Caller ID can be forged, so what was said before is kept from this caller and from the agents."""
    state = talk.state
    for name in [name for name, answer in state.answers.items() if answer.pending]:
        answers.drop(talk, talk.form.by_name[name])
    state.veiled = frozenset(state.answers)
    state.efforts = {}
    state.revisit = {}


def _name(locale: Locale, among: list[Locale]) -> str:
    is_alone = sum(each.name == locale.name for each in among) == 1
    return (
        locale.name if is_alone else f"{locale.name} ({locale.babel.get_territory_name() or locale.region})"
    )


def _other_names(locale: Locale, among: list[Locale]) -> tuple[str, ...]:
    names = (each.babel.languages.get(locale.language) for each in (*among, locale_for("en-US")))
    return tuple(dict.fromkeys(name for name in names if name and name != locale.name))
