"""Works out what words and keys are: a command, one of a menu's items, or an answer."""

from voiceform.dialogue import acting, answering, commands, confirming, menus, opening, privacy, repair
from voiceform.dialogue.questions import Answering, Menu, Offer, Question, ReadBack, Summary
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, MenuItem
from voiceform.language import Utterance
from voiceform.understand import (
    Reading,
    is_little_but,
    is_pleasantry,
    pick,
    read_confirmation,
    read_unasked,
    spoken_key,
)


def on_keys(talk: Talk, question: Question, digits: str) -> None:
    if digits == "*":
        commands.open_menu(talk)
    elif question.items:
        # On a scale of 0 to 10, the key 7 is the seventh option. That is 6, so it is read back.
        is_sure = not (talk.rules.aloud and _labelled_otherwise(talk, question, digits))
        if not acting.press(talk, question, digits, digits, sure=is_sure):
            repair.missed(talk, digits, reason=talk.locale.say("wrong_key"))
    elif isinstance(question.about, Answering):
        answering.on_keys(talk, talk.form.by_name[question.about.field], digits)
    else:
        acting.on_mobile(talk, digits, keyed=True)


def on_silence(talk: Talk, question: Question) -> None:
    if isinstance(question.about, Answering) and question.about.picked:
        acting.on_picked(talk, question, [], "", sure=False)  # nothing more from this page of the menu
    else:
        repair.silence(talk, question)


def on_words(talk: Talk, question: Question, words: str) -> None:
    if not talk.rules.aloud and _on_typed_keys(talk, question, words):
        return
    if isinstance(question.about, Menu):
        _at_a_menu(talk, question, question.about, words)
        return
    if _is_no_answer(talk, question, words):
        return
    if talk.private and (secret := privacy.secret_given(talk, words)):
        commands.revisit(talk, secret)  # rather than let it become part of some other answer
        return
    reading = _read(talk, question, words)
    says_something = reading.values or reading.rivals or reading.agrees is not None
    if reading.command:
        commands.run(talk, reading.command, field=reading.field, words=words)
    elif (says_something and not _offers_its_own(talk, question)) or not _on_spoken_key(
        talk, question, words
    ):
        acting.on_reading(talk, question, reading, words)


def _is_no_answer(talk: Talk, question: Question, words: str) -> bool:
    """Small talk on coming back, or in reply to a question that another channel has settled."""
    about = question.about
    is_settled = isinstance(about, Answering) and not talk.state.is_wanted(about.field)
    if not question.paused and not is_settled:
        return False
    is_back = is_little_but(words, tuple(talk.locale.data["resuming"]["back"]))
    # To a yes or no question, "okay" is an answer.
    return is_back or (question.style != "yes_no" and is_pleasantry(words, talk.locale))


def _read(talk: Talk, question: Question, words: str) -> Reading:
    match question.about:
        case Answering(field=name, suggested=False) if _offers_its_own(talk, question):
            return _read_rival(talk, question, talk.form.by_name[name], words)
        case Answering(field=name):
            return answering.read(talk, talk.form.by_name[name], words)
        case ReadBack() | Summary() as about:
            return confirming.read(talk, about, words)
        case Offer(of="resume") if way := pick(words, opening.ways_to_resume(talk), talk.context):
            return Reading(agrees=way == "go_on")
        case _:
            return read_confirmation(words, {}, [], talk.context)


def _read_rival(talk: Talk, question: Question, field: Field, words: str) -> Reading:
    """The reply to "Which do you mean?" may be as little as "in the evening"."""
    reading = answering.read(talk, field, words)
    if not reading.values and not reading.command:
        found = field.amend(question.items[0].value, Utterance(words), talk.context)
        if found and any(item.value == found.value for item in question.items):
            return Reading({field.name: found.value}, sure=True)
    return reading


def _at_a_menu(talk: Talk, question: Question, menu: Menu, words: str) -> None:
    """At a menu of ours, people also give a command, or skip ahead to an answer."""
    if _on_spoken_key(talk, question, words):
        return
    if menu.of == "field":
        reading = confirming.read(talk, Summary(talk.state.changes), words)
    else:
        reading = read_unasked(words, talk.askable(), talk.context, answered=talk.state.values)
    named = pick(words, question.items, talk.context)
    if reading.values:
        answering.take(talk, reading.values, words, "rule", sure=reading.sure)
    elif named is not None:
        acting.on_picked(talk, question, [item for item in question.items if item.value == named], words)
    elif reading.command:
        talk.question = question.under if menu.of == "command" else question
        commands.run(talk, reading.command, field=reading.field, words=words)
    elif menu.of != "language":
        repair.missed(talk, words)


def _on_typed_keys(talk: Talk, question: Question, words: str) -> bool:
    """Act on "*", "2" or "1, 3", if the message is one of those."""
    keys = menus.typed_keys(words)
    if keys == "*":
        commands.open_menu(talk)
        return True
    if keys is None or not question.items:
        return False
    if menus.is_a_scale(question):
        return False  # it is shown without keys, so a number is an option's label
    if labelled := _labelled_otherwise(talk, question, keys):
        acting.on_picked(
            talk, question, labelled, words, sure=menus.pressed(keys, question, talk.rules) is None
        )
        return True
    return acting.press(talk, question, keys, words)


def _labelled_otherwise(talk: Talk, question: Question, keys: str) -> list[MenuItem]:
    """Any item that has these digits as its label but not as its key."""
    keyed = menus.page(question, talk.rules).get(keys)
    return [item for item in question.items if item.label == keys and item is not keyed]


def _on_spoken_key(talk: Talk, question: Question, words: str) -> bool:
    """Act on "number two" or "more", if the words are one of those."""
    if not question.items or (menus.is_a_scale(question) and not talk.rules.aloud):
        return False
    key = spoken_key(words, talk.context)
    if key is None and menus.is_paged(question, talk.rules):
        more = MenuItem(menus.MORE_KEY, talk.locale.say("more"), (talk.locale.say("more_short"),))
        key = menus.MORE_KEY if pick(words, [more], talk.context) else None
    # To "Do you have children?", a spoken "two" is hardly the key for no.
    return key is not None and acting.press(talk, question, key, words, sure=question.style != "yes_no")


def _offers_its_own(talk: Talk, question: Question) -> bool:
    """Whether the menu is suggestions or rival meanings, which the field itself knows nothing of."""
    about = question.about
    if not question.items or not isinstance(about, Answering):
        return False
    return not talk.form.by_name[about.field].menu(talk.locale)
