"""Works out what a reply is (a command, a menu's item or an answer), and hands it to its handler."""

from dataclasses import replace
from functools import partial

from voiceform.dialogue import menus, privacy
from voiceform.dialogue.handlers import (
    accept,
    answer,
    aside,
    call_back,
    command,
    ending,
    entry,
    fragment,
    link,
    menu,
    offer,
    read_back,
    repair,
    stale,
    summary,
    unheard,
)
from voiceform.dialogue.inputs import Keys, Silence, Words, words_of
from voiceform.dialogue.lines import WaitFor
from voiceform.dialogue.menus import Keypad
from voiceform.dialogue.questions import (
    AskDetails,
    AskField,
    AskMobile,
    Menu,
    Offer,
    Question,
    ReadBack,
    Summary,
)
from voiceform.dialogue.talk import Talk
from voiceform.fields import MenuItem
from voiceform.understand import Command, Reading, SmallTalk, is_little_but, is_pleasantry, pick, spoken_key


def on_reply(talk: Talk, input: Words | Keys | Silence) -> None:
    question, words = talk.question, words_of(input)
    keys = words if isinstance(input, Keys) else None if talk.rules.aloud else menus.typed_keys(words)
    is_stale = question is not None and stale.is_stale(talk, question)
    if is_stale:
        talk.question = None
    if talk.rules.aloud:
        _note_manner(talk, question, input)
    if keys == "*":
        command.open_menu(talk)
    elif isinstance(input, Words) and (secret := privacy.secret_given(talk, question, words)):
        command.revisit(talk, secret)  # rather than let it become part of some other answer
    elif question is None or is_stale:
        stale.on_reply(talk, question, input)
    elif isinstance(input, Silence) or keys == "#":
        _on_silence(talk, question, keyed=keys == "#")
    elif isinstance(input, Keys):
        _on_keys(talk, question, words)
    elif not (keys and _on_typed_keys(talk, question, keys, words)):
        _on_words(talk, question, words, trails=input.trails)


def _note_manner(talk: Talk, question: Question | None, input: Words | Keys | Silence) -> None:
    talk.keyed = isinstance(input, Keys)
    if isinstance(input, Words):
        talk.state.note_manner(has_spoken=True)
    elif talk.keyed and not (question and question.topic == "language"):  # that menu asks for a key
        talk.state.note_manner(has_keyed=True)


def _on_silence(talk: Talk, question: Question, *, keyed: bool) -> None:
    if isinstance(question.about, AskField) and question.about.picked:
        _on_picked(talk, question, [], "", sure=False)  # nothing more from this page of the menu
    elif question.begun:  # there was no more to come
        words = talk.locale.space.join(question.begun)
        _act(talk, question, words, replace(_read(talk, question, words), sure=False))
    elif keyed:  # a # after a full entry reaches the next question, and cuts it short
        talk.ask_again(replace(question, repeats=-1))
    else:
        repair.silence(talk, question)


def _on_keys(talk: Talk, question: Question, digits: str) -> None:
    keypad = Keypad(talk, question)
    if keypad.items:
        # On a scale of 0 to 10, the key 7 is the seventh option. That is 6, so it is read back.
        is_sure = not (talk.rules.aloud and keypad.labelled_otherwise(digits))
        if not _press(talk, question, digits, digits, sure=is_sure):
            repair.missed(talk, digits, "wrong_key")
    elif isinstance(question.about, AskField):
        answer.on_keys(talk, talk.field_at(question.about.path), digits)
    elif isinstance(question.about, AskMobile):
        _on_mobile(talk, digits, keyed=True)
    else:
        _on_reading(talk, question, Reading(), digits)


def _on_typed_keys(talk: Talk, question: Question, keys: str, words: str) -> bool:
    """Act on a message such as "2" or "1, 3", if the menu has those keys."""
    keypad = Keypad(talk, question)
    if not keypad.items or keypad.is_a_scale:
        return False
    if labelled := keypad.labelled_otherwise(keys):
        _on_picked(talk, question, labelled, words, sure=keypad.pressed(keys) is None)
        return True
    return _press(talk, question, keys, words)


def _on_words(talk: Talk, question: Question, words: str, *, trails: bool) -> None:
    about = question.about
    is_about_the_form = isinstance(about, AskField | ReadBack | Summary) or question.topic == "field"
    if is_about_the_form and not question.begun and entry.on_words(talk, question, words):
        return
    if talk.state.outreach and call_back.takes(talk, words):
        return
    if isinstance(about, Menu):
        if not _on_spoken_key(talk, question, words):
            menu.on_words(talk, question, about, words)
        return
    if question.paused and _is_back(talk, question, words):
        return
    read = partial(_read, talk, question)
    words, reading = fragment.joined(talk, question, words, read) if question.begun else (words, read(words))
    if fragment.continues_last_answer(talk, question, words, reading):
        return
    if trails:  # any value is read back
        reading, talk.hurried = replace(reading, sure=False), True
    talk.broke_off = reading.unfinished
    if not (reading.unfinished and fragment.wait_for_the_rest(talk, question, words)):
        _act(talk, question, words, reading)


def _act(talk: Talk, question: Question, words: str, reading: Reading) -> None:
    about = question.about
    says_something = reading.values or reading.rivals or reading.agrees is not None
    is_read = says_something and not (isinstance(about, AskField) and answer.offers_its_own(talk, about))
    if isinstance(about, AskField) and answer.declines(talk, talk.field_at(about.path), reading, words):
        return
    if reading.command is Command.WHO and says_something:
        talk.say("who")
        _on_reading(talk, question, replace(reading, sure=reading.sure and bool(reading.values)), words)
    elif reading.command:
        aside.attend(talk, replace(reading, statement="") if reading.about_earlier else reading)
        accept.take(talk, reading.values, words, "rule", sure=reading.sure)
        talk.question = None if stale.is_stale(talk, question) else question
        if not talk.state.is_over:
            command.obey(talk, reading, words)
    elif reading.small_talk and not says_something:
        _on_small_talk(talk, question, reading.small_talk)
    elif is_read or not _on_spoken_key(talk, question, words):
        _on_reading(talk, question, reading, words)


def _on_small_talk(talk: Talk, question: Question, kind: SmallTalk) -> None:
    field = talk.field
    if kind is SmallTalk.REACTION and not talk.rules.aloud:
        talk.settled = True
    elif kind is SmallTalk.TO_SOMEONE_ELSE:
        talk.wait_for(WaitFor(replace(question, silences=0, paused=True), "take_your_time"))
    elif not (kind is SmallTalk.ALREADY_SAID and field and answer.recall(talk, field)):
        talk.say("missed_it" if kind is SmallTalk.ALREADY_SAID else "im_here")
        aside.resume(talk)


def _is_back(talk: Talk, question: Question, words: str) -> bool:
    if is_little_but(words, tuple(talk.locale.data["resuming"]["back"])):
        return True
    # To a yes or no question, "okay" is an answer.
    return Keypad(talk, question).style != "yes_no" and is_pleasantry(words, talk.locale)


def _read(talk: Talk, question: Question, words: str) -> Reading:
    match question.about:
        case AskField() as about:
            return answer.read_reply(talk, about, words)
        case ReadBack() as about:
            return answer.read_check(talk, words, about.paths)
        case Summary():
            return summary.read(talk, words)
        case AskDetails():
            return Reading()
    return offer.read(talk, question, words)


def _on_reading(talk: Talk, question: Question, reading: Reading, words: str) -> None:
    if unheard.stops_a_yes(talk, question, reading, words):
        return
    match question.about:
        case AskField() as about:
            answer.on_reading(talk, about, words, reading)
        case ReadBack() as about:
            read_back.on_reading(talk, about, reading, words)
        case Summary():
            summary.on_reading(talk, reading, words)
        case Offer() as about:
            offer.on_reading(talk, about, reading, words)
        case AskDetails():
            aside.keep(talk, "cancel_earlier", words)
            ending.pass_on(talk)
        case AskMobile():
            if reading.agrees is not False:
                _on_mobile(talk, words, keyed=False)


def _on_spoken_key(talk: Talk, question: Question, words: str) -> bool:
    """Act on "number two" or "more", if the words are one of those."""
    keypad = Keypad(talk, question)
    if not keypad.items or (keypad.is_a_scale and not talk.rules.aloud):
        return False
    key = spoken_key(words, talk.context)
    if key is None and keypad.is_paged:
        more = MenuItem(menus.MORE_KEY, talk.locale.say("more"), (talk.locale.say("more_short"),))
        key = menus.MORE_KEY if pick(words, [more], talk.context) else None
    # To "Do you have children?", a spoken "two" is hardly the key for no.
    return key is not None and _press(talk, question, key, words, sure=keypad.style != "yes_no")


def _press(talk: Talk, question: Question, digits: str, words: str, *, sure: bool = True) -> bool:
    """Act on a menu's keys. False if one of them is not on offer."""
    pressed = Keypad(talk, question).pressed(digits)
    if pressed is None:
        return False
    (items, more), about = pressed, question.about
    if not more:
        _on_picked(talk, question, items, words, sure=sure)
        return True
    if isinstance(about, AskField):
        about = replace(about, picked=(*about.picked, *(item.value for item in items)))
    talk.ask_again(replace(question, about=about, page=question.page + 1, silences=0, repeats=-1))
    return True


def _on_picked(talk: Talk, question: Question, items: list[MenuItem], words: str, *, sure: bool) -> None:
    match question.about:
        case AskField() as about:
            if not (
                items and unheard.stops_a_yes(talk, question, Reading({about.path: items[0].value}), words)
            ):
                answer.on_picked(talk, about, items, words, sure=sure)
        case Menu() as about:
            menu.on_picked(talk, question, about, str(items[0].value))
        case _:
            _on_reading(talk, question, Reading(agrees=items[0].value is True, sure=True), words)


def _on_mobile(talk: Talk, entry: str, *, keyed: bool) -> None:
    if not link.on_mobile(talk, entry, keyed=keyed):
        repair.missed(talk, entry)
