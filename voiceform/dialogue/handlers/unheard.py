"""Prompts that the caller did not hear out: what must be said again, and what a yes cannot mean."""

from dataclasses import replace

from voiceform.dialogue.handlers import accept, aside, stale
from voiceform.dialogue.inputs import Cut
from voiceform.dialogue.lines import FormText, TellNote
from voiceform.dialogue.menus import Keypad
from voiceform.dialogue.questions import AskField, Question, ReadBack, Summary
from voiceform.dialogue.talk import Talk
from voiceform.understand import Reading


def take_note(talk: Talk, cuts: tuple[Cut, ...]) -> None:
    """Before the input is read."""
    if any(cut.line == "urgent" for cut in cuts) and FormText("urgent") not in talk.lines:
        talk.say(FormText("urgent"))
        talk.hurried = True
    question = talk.question
    if question and cuts and _needs_hearing(talk, question, cuts):
        talk.question = replace(question, unheard=True)
        talk.state.await_reply(talk.channel, talk.question)
        if isinstance(question.about, Summary):
            talk.state.forget_summary(talk.channel)


def tell_notes_again(talk: Talk, cuts: tuple[Cut, ...]) -> None:
    """After the input is read, since it may have done away with a note."""
    notes = [TellNote(cut.note) for cut in cuts if cut.note and talk.applies(cut.note)]
    if notes and not talk.state.is_over:
        at = len(talk.lines) - (talk.settled and talk.request is None)  # before the question
        talk.lines[at:at] = [note for note in notes if note not in talk.lines]


def stops_a_yes(talk: Talk, question: Question, reading: Reading, words: str) -> bool:
    """A no, a correction and a question all count. A yes to what was not heard has it said again."""
    if not question.unheard:
        return False
    about, values = question.about, dict(reading.values)
    if isinstance(about, AskField):
        given = values.pop(about.path, None)
        is_something_else = values or reading.fact or reading.question or reading.agrees is False
        if given is not True and (given is not None or is_something_else):
            return False
    elif not reading.agrees:
        return False
    aside.attend(talk, reading)
    if changes := {path: value for path, value in values.items() if talk.values.get(path) != value}:
        accept.take(talk, changes, words, "rule", sure=reading.sure)
    else:
        talk.say(None if talk.hurried else "hear_it_out")
        talk.ask_again(question)
    return True


def on_reconnected(talk: Talk) -> None:
    talk.say("line_dropped")
    if talk.question and not stale.is_stale(talk, talk.question):
        talk.ask_again(replace(talk.question, unheard=True))
    else:
        talk.question = None


def _needs_hearing(talk: Talk, question: Question, cuts: tuple[Cut, ...]) -> bool:
    """An answer over the question counts, unless it would agree to words that were not played."""
    last, about = cuts[-1], question.about
    if last.line != question.topic or Keypad(talk, question).style != "yes_no":
        return False
    is_verbatim = isinstance(about, AskField) and talk.field_at(about.path).verbatim
    has_a_notice = any(cut.note for cut in cuts)
    if question.repeats > 0 and (question.silences or question.misses or isinstance(about, AskField)):
        return has_a_notice  # it was heard when it was put before
    return isinstance(about, Summary | ReadBack) or not last.played or is_verbatim or has_a_notice
