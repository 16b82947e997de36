"""What comes next, worked out afresh from the slots after every input."""

from dataclasses import replace
from itertools import takewhile

from voiceform.dialogue.agent_messages import Exchange
from voiceform.dialogue.handlers import aside, ask, ending
from voiceform.dialogue.lines import Acknowledge, FormText, Invalid, Phrase, TellNote
from voiceform.dialogue.questions import ReadBack, Summary
from voiceform.dialogue.slots import Answered, Reopened, Told
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field

_MAX_FOLLOW_UPS = 3
_OPENINGS = (FormText("greeting"), *map(Phrase, ("greeting", "going_on", "another_form")))


def go_on(talk: Talk, *, agreed: bool = False) -> None:
    """`agreed` means that the respondent has just said yes to the summary."""
    state = talk.state
    _drop_invalid(talk, [field for field in talk.form.fields if field.valid_if or field.depends_on_others])
    _drop_unrepeatable(talk)
    fields = talk.applicable()
    if pending := [field for field in fields if state.is_pending(field.name)]:
        _acknowledge(talk, only_values=True)
        talk.ask(_read_back(talk, pending))
        return
    if reopened := next((field for field in fields if isinstance(state.slot(field.name), Reopened)), None):
        _acknowledge(talk)
        ask.ask_field(talk, reopened, feedback=state.doubt(reopened.name))
        return
    for field in fields:
        if not state.is_open(field.name):
            continue
        _acknowledge(talk)
        if not field.takes_answer:
            _say_note(talk, field)
        elif aside.offer_statement(talk, field):
            talk.ask(ReadBack(field.name))
        else:
            _repeat_notes_if_new_here(talk, field)
            ask.ask_field(talk, field)
        if talk.settled:
            return
    _finish(talk, fields, agreed)


def _acknowledge(talk: Talk, *, only_values: bool = False) -> None:
    """Once, and before any answer to a question that came with them. A read-back needs no thanks."""
    state, asked = talk.state, talk.question.path if talk.question else None
    paths = tuple(path for path in talk.taken if isinstance(state.slot(path), Answered))
    is_said = any(isinstance(line, Acknowledge) for line in talk.lines)
    if not paths or is_said or talk.hurried or (only_values and paths == (asked,)):
        return
    after_greeting = max((at + 1 for at, line in enumerate(talk.lines) if line in _OPENINGS), default=0)
    talk.lines.insert(after_greeting, Acknowledge(paths, asked))


def _read_back(talk: Talk, pending: list[Field]) -> ReadBack:
    """Answers from one utterance are read back together, unless one needs a hearing of its own."""
    answers = talk.state.answers
    plain = [
        field.name
        for field in pending
        if not (
            field.sensitive
            or field.read_back_at_once
            or field.takes_any_words
            or talk.tries(field.name).refused
        )
        and answers[field.name].words == answers[pending[0].name].words
    ]
    return ReadBack(pending[0].name, tuple(plain[1:]) if pending[0].name in plain else ())


def repeat_notes(talk: Talk, field: Field | None) -> None:
    """Say again the notes that lead up to this field, or to the summary, with no answer given since."""
    before, notes, last_answer = takewhile(lambda each: each is not field, talk.applicable()), [], 0
    for each in reversed(list(before)):
        slot, answer = talk.state.slot(each.name), talk.state.answer(each.name)
        if answer:
            last_answer = max(last_answer, answer.change)
        elif isinstance(slot, Told) and slot.change >= last_answer and not each.leads_to:
            notes.append(TellNote(each.name))
        else:
            break
    talk.say(*(note for note in reversed(notes) if note not in talk.lines))


def _repeat_notes_if_new_here(talk: Talk, field: Field | None) -> None:
    """After a new call, a pause, or a turn on another channel, a question's notes may not have been heard."""
    if talk.question is None or talk.question.paused:
        repeat_notes(talk, field)


def _say_note(talk: Talk, note: Field) -> None:
    if note.leads_to == "end":
        ending.submit(talk)
        return
    talk.state.tell(note.name)
    talk.say(TellNote(note.name))
    if note.leads_to == "operator":
        ending.transfer(talk)


def _finish(talk: Talk, fields: list[Field], agreed: bool) -> None:
    state = talk.state
    # "Today" may have become yesterday since it was said.
    if _drop_invalid(talk, fields):
        go_on(talk)
    elif talk.form.summary and not agreed and state.followed_up_at != state.changes:
        if state.audit is None:
            ending.start_audit(talk)
        _repeat_notes_if_new_here(talk, None)
        talk.ask(Summary(state.summarised.get(talk.channel)))
        state.summarise(talk.channel)
    elif _follow_up(talk):
        go_on(talk)
    else:
        _acknowledge(talk, only_values=talk.field is not None and talk.field.takes_any_words)
        ending.submit(talk)


def _drop_invalid(talk: Talk, fields: list[Field]) -> bool:
    """One answer can make another invalid. That one is asked again, with the reason."""
    values, before = talk.state.values, talk.state.changes
    for field in fields:
        path = field.name
        is_invalid = path in values and talk.form.problem(field, values[path], values, talk.context)
        if is_invalid and talk.applies(path):
            value = values.pop(path)
            talk.say(None if talk.is_withheld(path) else Invalid(path, value))
            talk.state.drop(path)
    return talk.state.changes != before


def _drop_unrepeatable(talk: Talk) -> None:
    """An answer that may not be read back on this channel is asked for again."""
    for path in [path for path in talk.state.slots if talk.state.is_pending(path)]:
        if talk.is_withheld(path) or (talk.field_at(path).sensitive and not talk.rules.aloud):
            talk.state.take_back(path)
            talk.state.note_tries(path, replace(talk.tries(path), exchange=(), refused=(), words=""))


def _follow_up(talk: Talk) -> bool:
    """Give the Auditor's doubts one round of questions, if its report came in time."""
    state, audit = talk.state, talk.state.audit
    # Its words may give away any answer, so they are withheld if any answer is.
    if state.followed_up_at is not None or not talk.has_agents or any(map(talk.is_withheld, state.slots)):
        return False
    if audit is None or audit.report is None or audit.as_of != state.changes:
        return False
    state.follow_up()
    fields = {field.name: field for field in talk.askable() if not field.sensitive}
    doubts = [doubt for doubt in audit.report.problems if doubt.field in fields and doubt.problem]
    for doubt in doubts[:_MAX_FOLLOW_UPS]:
        state.reopen(doubt.field, doubt.problem)
        if answer := state.answer(doubt.field):
            so_far = Exchange(fields[doubt.field].own_question(talk.locale), answer.words)
            state.note_tries(doubt.field, replace(talk.tries(doubt.field), exchange=(so_far,)))
    if doubts:
        talk.say("one_more_check")
    return bool(doubts)
