"""The reply to one of our own menus: of languages, commands, fields to change, or ways out."""

from voiceform.dialogue.handlers import accept, answer, arrival, aside, command, repair, stale, summary
from voiceform.dialogue.menus import Keypad
from voiceform.dialogue.questions import Menu, Question
from voiceform.dialogue.talk import Talk
from voiceform.understand import Command, pick


def on_words(talk: Talk, question: Question, menu: Menu, words: str) -> None:
    """People also give a command here, or skip ahead to an answer."""
    reading = summary.read(talk, words) if menu.of == "field" else answer.read_volunteered(talk, words)
    named = pick(words, Keypad(talk, question).items, talk.context)
    has_asked = aside.attend(talk, reading)
    if reading.values:
        accept.take(talk, reading.values, words, "rule", sure=reading.sure)
    elif named is not None:
        on_picked(talk, question, menu, str(named))
    elif reading.command:
        talk.question = _interrupted(talk, question) if menu.of in ("command", "language") else question
        command.obey(talk, reading, words)
    elif has_asked and menu.of != "language":
        aside.resume(talk)
    elif menu.of != "language":
        repair.missed(talk, words)


def on_picked(talk: Talk, question: Question, menu: Menu, option: str) -> None:
    if menu.of == "language":
        arrival.switch_language(talk, option)
    elif menu.of == "field" and talk.is_an_entry(option):
        command.offer_removal(talk, option)
    elif menu.of == "field":
        command.revisit(talk, talk.field_at(option))
    elif option != "go_on":
        talk.question = _interrupted(talk, question)
        command.run(talk, Command(option))


def _interrupted(talk: Talk, menu: Question) -> Question | None:
    return None if menu.under is None or stale.is_stale(talk, menu.under) else menu.under
