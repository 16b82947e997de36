"""What comes next, worked out afresh from the slots after every input."""

from dataclasses import replace

from voiceform.dialogue.agent_messages import Exchange
from voiceform.dialogue.handlers import aside, ask, ending, note, owner, photo, quota, repair, verify
from voiceform.dialogue.lines import Acknowledge, FormText, Invalid, Phrase
from voiceform.dialogue.questions import ReadBack, Summary
from voiceform.dialogue.slots import Answered, Reopened
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Note

_MAX_FOLLOW_UPS = 3
_OPENINGS = (FormText("greeting"), *map(Phrase, ("greeting", "going_on", "another_form")))


def go_on(talk: Talk, *, agreed: bool = False) -> None:
    """`agreed` means that the respondent has just said yes to the summary."""
    state = talk.state
    if gate := _closed_gate(talk):
        ask.ask_field(talk, gate)
        return
    _drop_invalid(talk, [field for field in talk.plan.fields if field.own_name in talk.form.dependent])
    _drop_unrepeatable(talk)
    fields = talk.plan.fields
    unsettled = {path for path, slot in state.slots.items() if not isinstance(slot, Answered)}
    if pending := [field for field in fields if field.name in unsettled and state.is_pending(field.name)]:
        _acknowledge(talk, only_values=True)
        talk.ask(_read_back(talk, pending))
        return
    if quota.turns_away(talk):
        return
    remaining = [field for field in fields if field.name in unsettled or field.name not in state.slots]
    for field in _reopened_first(talk, remaining):
        _attend_to(talk, field)
        if talk.settled:
            return
    _finish(talk, agreed)


def _closed_gate(talk: Talk) -> Field | None:
    """A check that was passed before, but not by this caller."""
    for field in talk.form.fields:
        if field.verify and talk.applies(field.name) and talk.is_withheld(field.name):
            talk.state.reopen(field.name)
            return None if verify.has_passed(talk, field) else field
    return None


def _reopened_first(talk: Talk, remaining: list[Field]) -> list[Field]:
    """Unless a look-up above it is due, which may change its options."""
    for field in remaining:
        if owner.is_due(talk, field):
            break
        if isinstance(talk.state.slot(field.name), Reopened):
            return [field, *remaining]
    return remaining


def _attend_to(talk: Talk, field: Field) -> None:
    state = talk.state
    if owner.is_due(talk, field):
        _acknowledge(talk)
        owner.look_up(talk, field)
    elif isinstance(field, Note) and note.rests_on_a_miss(talk, field):
        talk.lines = [line for line in talk.lines if line != Phrase("unresolved")]
        ending.give_up(talk, "unresolved", "cannot_finish")
    elif isinstance(field, Note) and (field.then or state.is_open(field.name)):
        _acknowledge(talk)
        if field.then:
            note.alert(talk, field)
            owner.finish(talk)
        else:
            note.tell(talk, field)
    elif field.takes_answer and (state.is_wanted(field.name) or field is talk.plan.gate):
        _acknowledge(talk)
        _ask(talk, talk.field_at(field.name))


def _ask(talk: Talk, field: Field) -> None:
    if field.takes_photos and talk.rules.aloud:
        photo.ask_by_text(talk, field)
    elif field.options_source and not field.menu(talk.locale):
        if day := owner.drop_full_day(talk, field):
            ask.ask_field(talk, day)
        else:
            talk.say("no_options")
            repair.leave_unanswered(talk, field)
    elif aside.offer_statement(talk, field):
        talk.ask(ReadBack(field.name))
    else:
        if talk.state.is_open(field.name):
            _tell_notes_if_new_here(talk, field.name)
        ask.ask_field(talk, field, feedback=talk.state.doubt(field.name))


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
    words = [answer.words for field in pending if (answer := talk.state.answer(field.name))]
    plain = [
        field.name
        for field, said in zip(pending, words, strict=True)
        if not (field.sensitive or field.read_back_at_once or field.takes_any_words)
        and said == words[0]
        and not talk.tries(field.name).refused
    ]
    return ReadBack(pending[0].name, tuple(plain[1:]) if pending[0].name in plain else ())


def _tell_notes_if_new_here(talk: Talk, path: str | None) -> None:
    """After a new call, a pause, or a turn on another channel, a question's notes may not have been heard."""
    if talk.question is None or talk.question.paused:
        note.tell_again(talk, path)


def _finish(talk: Talk, agreed: bool) -> None:
    state = talk.state
    # "Today" may have become yesterday since it was said.
    if _drop_invalid(talk, talk.askable()):
        go_on(talk)
    elif talk.form.summary and not agreed and state.followed_up_at != state.changes:
        if state.audit is None:
            ending.start_audit(talk)
        _tell_notes_if_new_here(talk, None)
        talk.ask(Summary(state.summarised.get(talk.channel)))
        state.summarise(talk.channel)
    elif _follow_up(talk):
        go_on(talk)
    else:
        _acknowledge(talk, only_values=talk.field is not None and talk.field.takes_any_words)
        owner.finish(talk)


def _drop_invalid(talk: Talk, fields: list[Field]) -> bool:
    """One answer can make another invalid. That one is asked again, with the reason."""
    before = talk.state.changes
    for field in fields:
        path, held = field.name, talk.state.answer(field.name)
        if held and not field.verify and talk.problem(field, held.value) and talk.applies(path):
            talk.say(None if talk.is_withheld(path) else Invalid(path, held.value))
            talk.state.drop(path)
    return talk.state.changes != before


def _drop_unrepeatable(talk: Talk) -> None:
    """An answer that may not be read back on this channel is asked for again."""
    for path in talk.state.pending:
        if talk.is_withheld(path) or (talk.form.field_at(path).sensitive and not talk.rules.aloud):
            talk.state.take_back(path)
            talk.state.note_tries(path, replace(talk.tries(path), exchange=(), refused=(), words=""))


def _follow_up(talk: Talk) -> bool:
    """Give the Auditor's doubts one round of questions, if its report came in time."""
    state, audit = talk.state, talk.state.audit
    # Its words may give away any answer, so they are withheld if any answer is.
    if state.followed_up_at is not None or not talk.has_agents or any(map(talk.is_withheld, state.answers)):
        return False
    if audit is None or audit.report is None or audit.as_of != state.changes:
        return False
    state.follow_up()
    fields = {field.name: field for field in talk.askable() if not (field.sensitive or field.takes_photos)}
    doubts = [doubt for doubt in audit.report.problems if doubt.field in fields and doubt.problem]
    for doubt in doubts[:_MAX_FOLLOW_UPS]:
        state.reopen(doubt.field, doubt.problem)
        if answer := state.answer(doubt.field):
            so_far = Exchange(fields[doubt.field].own_question(talk.locale), answer.words)
            state.note_tries(doubt.field, replace(talk.tries(doubt.field), exchange=(so_far,)))
    if doubts:
        talk.say("one_more_check")
    return bool(doubts)
