"""Hands a reading, or a menu's item, to whatever the open question is about."""

from dataclasses import replace

from voiceform.dialogue import answering, commands, confirming, fallback, menus, opening, repair
from voiceform.dialogue.questions import Answering, Menu, MobileNumber, Offer, Question, ReadBack, Summary
from voiceform.dialogue.talk import Talk
from voiceform.fields import MenuItem, Value
from voiceform.understand import Command, Reading


def on_reading(talk: Talk, question: Question, reading: Reading, words: str) -> None:
    match question.about:
        case Answering(field=name):
            answering.on_reading(talk, question, talk.form.by_name[name], words, reading)
        case ReadBack() as about:
            confirming.on_read_back(talk, about, reading, words)
        case Summary() as about:
            confirming.on_summary(talk, about, reading, words)
        case Offer() as offer if reading.agrees is not None:
            _on_offer(talk, offer, reading.agrees)
        case MobileNumber():
            if reading.agrees is not False:
                on_mobile(talk, words, keyed=False)
        case _:
            repair.missed(talk, words)


def press(talk: Talk, question: Question, digits: str, words: str, *, sure: bool = True) -> bool:
    """Act on a menu's keys. False if one of them is not on offer."""
    pressed = menus.pressed(digits, question, talk.rules)
    if pressed is None:
        return False
    items, more = pressed
    about = question.about
    if not more:
        on_picked(talk, question, items, words, sure=sure)
        return True
    if isinstance(about, Answering):
        about = replace(about, picked=(*about.picked, *(item.value for item in items)))
    talk.put(replace(question, about=about, page=question.page + 1, silences=0))
    return True


def on_picked(
    talk: Talk, question: Question, items: list[MenuItem], words: str, *, sure: bool = True
) -> None:
    match question.about:
        case Answering() as about:
            answering.on_picked(talk, question, about, items, words, sure=sure)
        case Menu() as menu:
            _on_menu_item(talk, question, menu, items[0].value)
        case _:
            on_reading(talk, question, Reading(agrees=items[0].value is True), words)


def on_mobile(talk: Talk, entry: str, *, keyed: bool) -> None:
    if number := fallback.read_mobile(talk, entry, keyed=keyed):
        fallback.offer_mobile(talk, number)
    else:
        repair.missed(talk, entry)


def _on_menu_item(talk: Talk, question: Question, menu: Menu, value: Value) -> None:
    if menu.of == "language":
        opening.switch_language(talk, str(value))
    elif menu.of == "field":
        commands.revisit(talk, talk.form.by_name[str(value)])
    elif menu.of == "way_out":
        repair.on_way_out(talk, value)
    else:
        talk.question = question.under
        commands.run(talk, Command(str(value)))


def _on_offer(talk: Talk, offer: Offer, accepted: bool) -> None:
    if offer.of == "link":
        fallback.on_offer(talk, offer, accepted)
    elif offer.of == "resume":
        opening.on_resume(talk, accepted)
    elif accepted:
        opening.start_over(talk)
