"""Read-backs and the summary. Code builds them, never a model."""

from voiceform.dialogue import answering, answers, commands, repair
from voiceform.dialogue.questions import ReadBack, Summary
from voiceform.dialogue.render.prompts import SECRET
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Value
from voiceform.understand import Reading, read_confirmation

_LONGEST_LINE = 300  # characters of one answer in a summary


def read_back(talk: Talk, field: Field) -> None:
    answer = talk.state.answers[field.name]
    if field.sensitive:
        value = SECRET
    elif talk.rules.aloud and talk.state.effort(field.name).refused:
        value = field.spelled(answer.value, talk.context)
    else:
        value = talk.shown(field, answer.value)
    text = talk.locale.sentences(talk.line(field, value), talk.locale.say("is_that_right"))
    talk.put_yes_no(ReadBack(field.name, answer.change), text, personal=True)


def summarise(talk: Talk) -> None:
    """Go over the answers; after a correction, over what has changed and no more."""
    state = talk.state
    lines = [line for field in talk.askable() if (line := _summary_line(talk, field))]
    if state.summarised is None:
        opening = [talk.locale.say("summary_opening")] if lines else []
        text = "\n".join([*_veiled_lines(talk), *opening, *lines, talk.locale.say("summary_question")])
    else:
        text = "\n".join([*lines, talk.locale.say("summary_again")])
    state.summarised = state.changes
    talk.put_yes_no(Summary(state.changes), text, personal=True)


def read(talk: Talk, about: ReadBack | Summary, words: str) -> Reading:
    fields = talk.askable()
    names = [about.field] if isinstance(about, ReadBack) else [field.name for field in fields]
    # Correcting part of a veiled answer would have the rest of it read back.
    held: dict[str, Value] = {
        name: talk.state.answers[name].value
        for name in names
        if name in talk.state.answers and not talk.is_veiled(talk.form.by_name[name])
    }
    return read_confirmation(words, held, fields, talk.context)


def on_read_back(talk: Talk, about: ReadBack, reading: Reading, words: str) -> None:
    field = talk.form.by_name[about.field]
    held = talk.state.answers.get(field.name)
    if held is None or held.change != about.as_of:
        return  # it has changed on another channel since
    values = dict(reading.values)
    restated = values.get(field.name) == held.value
    if restated:
        del values[field.name]
    if field.name in values:
        answers.refuse(talk, field)
        answering.answer(talk, field, values, words, "rule", sure=reading.sure)
    elif reading.agrees or (restated and reading.agrees is None):
        answers.confirm(talk, field.name)
        answering.take(talk, values, words, "rule", sure=reading.sure)
    elif values:
        answering.take(talk, values, words, "rule", sure=reading.sure)
    elif reading.agrees is False:
        answers.refuse(talk, field)
        repair.refused(talk, field, held.value)
    else:
        repair.missed(talk, words)


def on_summary(talk: Talk, about: Summary, reading: Reading, words: str) -> None:
    state = talk.state
    changes = {
        name: value
        for name, value in reading.values.items()
        if state.values.get(name) != value or talk.is_veiled(talk.form.by_name[name])
    }
    if changes:
        answering.take(talk, changes, words, "rule", sure=reading.sure)
    elif reading.agrees is False:
        commands.ask_which_field(talk)
    elif not reading.agrees:
        repair.missed(talk, words)
    elif about.as_of == state.changes:
        state.agreed = state.changes
        for field in talk.askable():
            if field.name in state.answers and not field.sensitive and not talk.is_veiled(field):
                answers.confirm(talk, field.name)
    else:
        state.summarised = about.as_of  # this channel has not seen the later changes


def _veiled_lines(talk: Talk) -> list[str]:
    labels = [field.title(talk.locale) for field in talk.askable() if talk.is_veiled(field)]
    return [talk.locale.say("from_before", labels=talk.locale.all_of(labels))] if labels else []


def _summary_line(talk: Talk, field: Field) -> str | None:
    state = talk.state
    answer = state.answers.get(field.name)
    if answer is None:
        is_news = field.name in state.unresolved and state.summarised is None
        return talk.line(field, talk.locale.say("not_settled")) if is_news else None
    if state.summarised is not None and answer.change <= state.summarised:
        return None
    if talk.is_veiled(field):
        return None
    if field.sensitive:
        return talk.line(field, talk.locale.say("given"))
    just_confirmed = answer.confirmed and (field.read_back_at_once or state.summarised is not None)
    if just_confirmed and talk.rules.aloud:
        return None
    value = talk.shown(field, answer.value)
    return talk.line(field, value if len(value) <= _LONGEST_LINE else value[:_LONGEST_LINE] + "…")
