"""Sends words and keys to whatever the open question is about."""

from dataclasses import replace

from voiceform.dialogue import answering, commands, confirming, fallback, menus, opening, repair
from voiceform.dialogue.awaiting import Answering, Menu, MobileNumber, Offer, Question, ReadBack, Summary
from voiceform.dialogue.talk import Talk
from voiceform.fields import MenuItem, Value
from voiceform.understand import Command, Reading, pick, read_confirmation, read_unasked, spoken_key


def on_keys(talk: Talk, question: Question, digits: str) -> None:
    about = question.about
    if digits == "*":
        commands.open_menu(talk)
    elif question.items:
        if not _press(talk, question, digits, digits):
            repair.missed(talk, digits, reason=talk.locale.say("wrong_key"))
    elif isinstance(about, Answering):
        answering.on_keys(talk, talk.form.by_name[about.field], digits)
    else:
        _on_mobile(talk, digits, keyed=True)


def on_words(talk: Talk, question: Question, words: str) -> None:
    keys = None if talk.rules.aloud else menus.typed_keys(words)
    if keys == "*":
        commands.open_menu(talk)
        return
    if (
        keys
        and question.items
        and not _is_a_label(question, keys, talk)
        and _press(talk, question, keys, words)
    ):
        return
    about = question.about
    if isinstance(about, Menu):
        _on_menu_words(talk, question, about, words)
        return

    reading = _read(talk, question, words)
    is_blank = not (reading.values or reading.rivals or reading.command) and reading.agrees is None
    if reading.command:
        commands.run(talk, reading.command, field=reading.field, words=words)
    elif (is_blank or _has_own_items(talk, question)) and _names_an_item(talk, question, words):
        pass
    elif keys and question.items and reading.values and isinstance(about, Answering):
        # "2" is both a key and another item's label, so whichever is taken must be read back.
        is_also_a_key = menus.pressed(keys, question, talk.rules) is not None
        _on_reading(talk, question, replace(reading, sure=reading.sure and not is_also_a_key), words)
    else:
        _on_reading(talk, question, reading, words)


def _read(talk: Talk, question: Question, words: str) -> Reading:
    match question.about:
        case Answering(field=name):
            return answering.read(talk, talk.form.by_name[name], words)
        case ReadBack() | Summary() as about:
            return confirming.read(talk, about, words)
        case Offer(of="resume") if resumes := pick(words, opening.ways_to_resume(talk), talk.context):
            return Reading(agrees=resumes == "go_on")
        case _:
            return read_confirmation(words, {}, [], talk.context)


def _on_reading(talk: Talk, question: Question, reading: Reading, words: str) -> None:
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
                _on_mobile(talk, words, keyed=False)
        case _:
            repair.missed(talk, words)


def _on_menu_words(talk: Talk, question: Question, menu: Menu, words: str) -> None:
    """At a menu of ours, people also give a command, or skip ahead to an answer."""
    fields = talk.askable()
    reading = (
        confirming.read(talk, Summary(talk.state.changes), words)
        if menu.of == "field"
        else read_unasked(words, fields, talk.context, answered=talk.state.values)
    )
    if spoken_key(words, talk.context) is None and reading.values:
        answering.take(talk, reading.values, words, "rule", sure=reading.sure)
    elif _names_an_item(talk, question, words):
        pass
    elif reading.command:
        talk.question = question.under if menu.of == "command" else question
        commands.run(talk, reading.command, field=reading.field, words=words)
    elif menu.of != "language":
        repair.missed(talk, words)


def _names_an_item(talk: Talk, question: Question, words: str) -> bool:
    """Act on "the terrace", "number two" or "more", if the words are one of those."""
    if not question.items:
        return False
    if (value := pick(words, question.items, talk.context)) is not None and not _takes_any_words(
        talk, question
    ):
        _on_picked(talk, question, [item for item in question.items if item.value == value], words)
        return True
    more = (MenuItem(menus.MORE_KEY, talk.locale.say("more"), (talk.locale.say("more_short"),)),)
    key = spoken_key(words, talk.context)
    if key is None and menus.is_paged(question, talk.rules) and pick(words, more, talk.context):
        key = menus.MORE_KEY
    # To "Do you have children?", a spoken "two" is hardly the key for no.
    return key is not None and _press(talk, question, key, words, sure=question.style != "yes_no")


def _press(talk: Talk, question: Question, digits: str, words: str, *, sure: bool = True) -> bool:
    """Act on a menu's keys. False if one of them is not on offer."""
    pressed = menus.pressed(digits, question, talk.rules)
    if pressed is None:
        return False
    items, more = pressed
    about = question.about
    if not more:
        _on_picked(talk, question, items, words, sure=sure)
        return True
    if isinstance(about, Answering):
        about = replace(about, picked=(*about.picked, *(item.value for item in items)))
    talk.put(replace(question, about=about, page=question.page + 1, silences=0))
    return True


def _on_picked(
    talk: Talk, question: Question, items: list[MenuItem], words: str, *, sure: bool = True
) -> None:
    match question.about:
        case Answering() as about:
            answering.on_picked(talk, question, about, items, words, sure=sure)
        case Menu() as menu:
            _on_menu_item(talk, question, menu, items[0].value)
        case _:
            _on_reading(talk, question, Reading(agrees=items[0].value is True), words)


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


def _on_mobile(talk: Talk, entry: str, *, keyed: bool) -> None:
    if number := fallback.read_mobile(talk, entry, keyed=keyed):
        fallback.offer_mobile(talk, number)
    else:
        repair.missed(talk, entry)


def _is_a_label(question: Question, keys: str, talk: Talk) -> bool:
    """Whether a typed number is the label of an item that has another key, as on a scale of 0 to 10."""
    keyed = menus.page(question, talk.rules).get(keys)
    return any(item.label == keys and item is not keyed for item in question.items)


def _has_own_items(talk: Talk, question: Question) -> bool:
    """Whether the menu is suggestions or rival meanings, which the field itself knows nothing of."""
    return isinstance(question.about, Answering) and not (talk.field and talk.field.menu(talk.locale))


def _takes_any_words(talk: Talk, question: Question) -> bool:
    return isinstance(question.about, Answering) and question.about.suggested
