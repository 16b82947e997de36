"""What comes next, worked out afresh from the answers after every input."""

from dataclasses import replace

from voiceform.dialogue import answers, asking, confirming, leaving
from voiceform.dialogue.agent_messages import Exchange
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field

_MAX_FOLLOW_UPS = 3


def go_on(talk: Talk) -> None:
    state = talk.state
    _drop_invalid(talk, [field for field in talk.form.fields if field.valid_if])
    fields = talk.applicable()
    for field in fields:
        if field.name in state.answers and state.answers[field.name].pending:
            _read_back(talk, field)
            return
    for field in fields:
        if field.name in state.revisit:
            asking.ask(talk, field, feedback=state.revisit[field.name])
            return
    for field in fields:
        if not state.is_open(field.name):
            continue
        if field.takes_answer:
            asking.ask(talk, field)
        else:
            _say_note(talk, field)
        if talk.settled:
            return
    _finish(talk, fields)


def _read_back(talk: Talk, field: Field) -> None:
    if field.sensitive and not talk.rules.aloud:  # said on a call, and not to be put in a message
        answers.drop(talk, field)
        go_on(talk)
    else:
        confirming.read_back(talk, field)


def _say_note(talk: Talk, note: Field) -> None:
    talk.state.passed |= {note.name}
    talk.tell(note.own_question(talk.locale))
    then = getattr(note, "then", None)
    if then == "operator":
        leaving.transfer(talk)
    elif then == "end":
        leaving.submit(talk, quietly=True)


def _finish(talk: Talk, fields: list[Field]) -> None:
    state = talk.state
    # "Today" may have become yesterday since it was said.
    if _drop_invalid(talk, fields):
        go_on(talk)
    elif talk.form.summary and state.agreed != state.changes:
        if state.audit is None:
            leaving.start_audit(talk)
        confirming.summarise(talk)
    elif _follow_up(talk):
        go_on(talk)
    else:
        leaving.submit(talk)


def _drop_invalid(talk: Talk, fields: list[Field]) -> bool:
    """One answer can make another invalid. That one is asked again, with the reason."""
    held = [field for field in fields if field.name in talk.state.answers]
    if not held:
        return False
    values, context, before = talk.state.values, talk.context, talk.state.changes
    applies = {field.name for field in talk.applicable()}
    for field in held:
        if field.name in applies and (
            problem := talk.form.problem(field, values[field.name], values, context)
        ):
            answers.drop(talk, field)
            del values[field.name]
            talk.tell(None if talk.is_veiled(field) else problem, personal=True)
    return talk.state.changes != before


def _follow_up(talk: Talk) -> bool:
    """Give the Auditor's doubts one round of questions, if its report came in time."""
    state, audit = talk.state, talk.state.audit
    # Its words may give away any answer, so a caller who was not vouched for hears none of them.
    if state.followed_up or not talk.has_agents or (state.veiled and talk.rules.aloud):
        return False
    if audit is None or audit.report is None or audit.as_of != state.changes:
        return False
    state.followed_up = True
    fields = {field.name: field for field in talk.askable() if not field.sensitive}
    doubts = [doubt for doubt in audit.report.problems if doubt.field in fields and doubt.problem]
    for doubt in doubts[:_MAX_FOLLOW_UPS]:
        state.revisit[doubt.field] = doubt.problem
        if answer := state.answers.get(doubt.field):
            so_far = Exchange(fields[doubt.field].own_question(talk.locale), answer.words)
            state.efforts[doubt.field] = replace(state.effort(doubt.field), exchange=(so_far,))
    if doubts:
        talk.say("one_more_check")
    return bool(doubts)
