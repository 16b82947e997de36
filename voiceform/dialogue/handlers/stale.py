"""A reply whose question is gone: another channel has settled it, or nothing has been asked here yet."""

from dataclasses import replace

from voiceform.dialogue.handlers import answer, aside, command
from voiceform.dialogue.inputs import Keys, Silence, Words
from voiceform.dialogue.lines import AlreadyAnswered
from voiceform.dialogue.questions import Menu, Offer, Question, ReadBack, Summary
from voiceform.dialogue.slots import Answered
from voiceform.dialogue.talk import Talk
from voiceform.dialogue.view import View
from voiceform.understand import is_pleasantry


def is_stale(view: View, question: Question) -> bool:
    """Whether the question's slot has moved on since it was put."""
    state, about = view.state, question.about
    if isinstance(about, Summary) or (isinstance(about, Offer) and about.entry):
        return question.as_of != state.changes
    path = question.path
    if path is None or isinstance(about, Menu):
        return False
    for each in about.paths if isinstance(about, ReadBack) else [path]:
        held = state.answer(each)
        is_awaited = state.is_pending(each) if isinstance(about, ReadBack) else state.is_wanted(each)
        if not is_awaited or (held and held.change > question.as_of):
            return True
    return question.as_of != state.changes and not view.applies(path)


def on_reply(talk: Talk, question: Question | None, input: Words | Keys | Silence) -> None:
    """Only words that show what they are for can count. The rest may have been meant for either question."""
    if isinstance(input, Silence):
        return
    words = input.text if isinstance(input, Words) else ""
    reading = answer.read_volunteered(talk, words)
    if question and reading.statement:  # it is kept, but was meant for no later question
        aside.keep(talk, "stale", reading.statement)
        reading = replace(reading, statement="")
    if reading.command:
        command.obey(talk, reading, words)
    elif not answer.volunteer(talk, reading, words) and not (talk.lines or is_pleasantry(words, talk.locale)):
        path = question.path if question else None
        if path and isinstance(talk.state.slot(path), Answered):
            talk.say(AlreadyAnswered(path))
