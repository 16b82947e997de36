"""Hearing the answer to a field's question."""

from collections.abc import Mapping
from dataclasses import replace

from voiceform.dialogue import answers, briefs, repair
from voiceform.dialogue.agent_messages import Exchange
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.questions import Answering, Question, Review
from voiceform.dialogue.state import ReadBy
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, MenuItem, Value
from voiceform.understand import Reading, read_answer


def read(talk: Talk, field: Field, words: str) -> Reading:
    others = [other for other in talk.askable() if other is not field]
    return read_answer(words, field, others, talk.context, answered=talk.state.values)


def on_reading(talk: Talk, question: Question, field: Field, words: str, reading: Reading) -> None:
    talk.private |= any(talk.form.by_name[name].sensitive for name in reading.values)
    if _needs_review(talk, field, reading):
        _review(talk, question, field, words)
    elif rivals := _valid_rivals(talk, field, reading):
        others = {name: value for name, value in reading.values.items() if name != field.name}
        take(talk, others, words, "rule", sure=reading.sure)
        _ask_which(talk, field, rivals, words)
    else:
        answer(talk, field, reading.values, words, "rule", sure=reading.sure)


def on_keys(talk: Talk, field: Field, digits: str) -> None:
    found = field.from_keys(digits, talk.context)
    if found is None:
        repair.missed(talk, digits, reason=talk.locale.say("wrong_keys"))
        return
    reading = Reading({field.name: found.value}, rivals=(found.value, *found.rivals) if found.rivals else ())
    if rivals := _valid_rivals(talk, field, reading):
        _ask_which(talk, field, rivals, digits)
    else:
        answer(talk, field, reading.values, digits, "keypad", sure=found.sure and not found.rivals)


def on_picked(
    talk: Talk, question: Question, about: Answering, items: list[MenuItem], words: str, *, sure: bool
) -> None:
    field = talk.form.by_name[about.field]
    if about.suggested:
        on_reading(talk, question, field, items[0].label, read(talk, field, items[0].label))
        return
    value = [str(item.value) for item in items] if field.takes_several else items[0].value
    answer(
        talk, field, {field.name: value}, words, "keypad" if sure or words.isdecimal() else "rule", sure=sure
    )


def answer(
    talk: Talk, field: Field, values: Mapping[str, Value], words: str, read_by: ReadBy, *, sure: bool
) -> None:
    """Take what was read. If it holds nothing usable, ask again with more help."""
    others, reason = dict(values), None
    if field.name in values:
        value = with_earlier_picks(talk, field, others.pop(field.name))
        # Any words fit a free answer, so urgent ones may not have been meant as one.
        is_sure = sure and not (talk.hurried and field.takes_any_words)
        if not (reason := objection(talk, field, value, read_by, is_sure)):
            answers.record(talk, field, value, words, read_by, sure=is_sure)
    took_others = take(talk, others, words, read_by, sure=sure)
    if reason or not (field.name in values or took_others):
        repair.missed(talk, words, reason=reason)


def take(talk: Talk, values: Mapping[str, Value], words: str, read_by: ReadBy, *, sure: bool) -> bool:
    """Take values for fields that were not asked, and say what became of each."""
    noted, took = [], False
    for name, value in values.items():
        field = talk.form.by_name[name]
        talk.private |= field.sensitive
        if reason := objection(talk, field, value, read_by, sure):
            talk.tell(reason, personal=True)
            continue
        answers.record(talk, field, value, words, read_by, sure=sure)
        took = True
        if not talk.state.answers[name].pending and not field.sensitive:
            noted.append(talk.line(field, talk.shown(field, value)))
    # Once the summary has begun, it is what tells of each change.
    if noted and talk.state.summarised is None:
        talk.tell(talk.locale.sentences(talk.locale.say("noted"), *noted), personal=True)
    return took


def objection(talk: Talk, field: Field, value: Value, read_by: ReadBy, sure: bool) -> str | None:
    """Why this value cannot be taken, as a sentence for the respondent."""
    if problem := answers.problem_with(talk, field, value):
        return problem
    # The recogniser that misheard once will mishear the same way again.
    if talk.rules.aloud and read_by != "keypad" and value in talk.state.effort(field.name).refused:
        return talk.locale.say("heard_the_same")
    if field.sensitive and not sure and not talk.rules.aloud:
        return talk.locale.say("not_understood")  # reading it back would put it in a message
    return None


def _needs_review(talk: Talk, field: Field, reading: Reading) -> bool:
    if not talk.has_agents or talk.private or not (reading.values or talk.state.is_wanted(field.name)):
        return False
    has_criteria = any(talk.form.by_name[name].criteria for name in (field.name, *reading.values))
    is_settled = bool(reading.rivals) or (reading.sure and bool(reading.values))
    return talk.scene.mode == "always" or has_criteria or not is_settled


def _review(talk: Talk, question: Question, field: Field, words: str) -> None:
    words = scrubbed(talk, words)
    effort = talk.state.effort(field.name)
    talk.state.efforts[field.name] = replace(
        effort, exchange=(*effort.exchange, Exchange(question.text, words)), words=words
    )
    talk.consult(briefs.review(talk, field), Review(field.name, words))


def _valid_rivals(talk: Talk, field: Field, reading: Reading) -> list[Value]:
    if field.sensitive or field.takes_several:
        return []
    return [value for value in reading.rivals if not objection(talk, field, value, "rule", sure=True)]


def _ask_which(talk: Talk, field: Field, rivals: list[Value], words: str) -> None:
    if len(rivals) == 1:
        answers.record(talk, field, rivals[0], words, "rule", sure=False)
        return
    answers.keep_words(talk, field, words)
    effort = talk.state.effort(field.name)
    if effort.misses >= repair.MAX_MISSES - 1:
        repair.missed(talk, words)
        return
    talk.state.efforts[field.name] = replace(effort, misses=effort.misses + 1)
    items = tuple(MenuItem(value, talk.shown(field, value)) for value in rivals)
    talk.put(Question(Answering(field.name), talk.locale.say("which_one"), items, personal=True))


def with_earlier_picks(talk: Talk, field: Field, value: Value) -> Value:
    """A choice of several, with what was keyed on the menu's earlier pages, in the menu's order."""
    about = talk.question.about if talk.question else None
    if not isinstance(value, list) or not isinstance(about, Answering):
        return value
    return [str(item.value) for item in field.menu(talk.locale) if item.value in (*about.picked, *value)]
