"""The reply to a field's question."""

from collections.abc import Mapping
from dataclasses import replace

from voiceform.dialogue import briefs
from voiceform.dialogue.agent_messages import Exchange
from voiceform.dialogue.handlers import accept, repair
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.questions import AskField, Review
from voiceform.dialogue.slots import Path, ReadBy
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, MenuItem, Value
from voiceform.language import Utterance
from voiceform.understand import Reading, read_answer, read_unasked


def read(talk: Talk, field: Field, words: str) -> Reading:
    others = [other for other in talk.askable() if other is not field]
    return read_answer(words, field, others, talk.context, answered=talk.state.values)


def read_reply(talk: Talk, about: AskField, words: str) -> Reading:
    field = talk.field_at(about.path)
    reading = read(talk, field, words)
    if about.rivals and not reading.values and not reading.command:
        # The reply to "Which do you mean?" may be as little as "in the evening".
        found = field.amend(about.rivals[0], Utterance(words), talk.context)
        if found and found.value in about.rivals:
            return Reading({field.name: found.value}, sure=True)
    return reading


def read_volunteered(talk: Talk, words: str) -> Reading:
    return read_unasked(words, talk.askable(), talk.context, answered=talk.state.values)


def offers_its_own(talk: Talk, about: AskField) -> bool:
    """Whether the menu is suggestions or rival meanings, which the field itself knows nothing of."""
    has_items = about.rivals or (about.worded and about.worded.options)
    return bool(has_items) and not talk.field_at(about.path).menu(talk.locale)


def on_reading(talk: Talk, about: AskField, words: str, reading: Reading) -> None:
    field = talk.field_at(about.path)
    talk.private |= any(talk.field_at(path).sensitive for path in reading.values)
    if _needs_review(talk, field, reading):
        _review(talk, about, words)
    elif rivals := _valid_rivals(talk, field, reading.rivals):
        others = {path: value for path, value in reading.values.items() if path != field.name}
        accept.take(talk, others, words, "rule", sure=reading.sure)
        _ask_which(talk, field, rivals, words)
    else:
        answer(talk, field, reading.values, words, "rule", sure=reading.sure)


def on_keys(talk: Talk, field: Field, digits: str) -> None:
    found = field.from_keys(digits, talk.context)
    if found is None:
        repair.missed(talk, digits, "wrong_keys")
    elif found.rivals and (rivals := _valid_rivals(talk, field, (found.value, *found.rivals))):
        _ask_which(talk, field, rivals, digits)
    else:
        answer(talk, field, {field.name: found.value}, digits, "keypad", sure=found.sure and not found.rivals)


def on_picked(talk: Talk, about: AskField, items: list[MenuItem], words: str, *, sure: bool) -> None:
    field = talk.field_at(about.path)
    if offers_its_own(talk, about) and not about.rivals:  # a suggestion is read as if it had been said
        on_reading(talk, about, items[0].label, read(talk, field, items[0].label))
        return
    value = [str(item.value) for item in items] if field.takes_several else items[0].value
    read_by: ReadBy = "keypad" if sure or words.isdecimal() else "rule"
    answer(talk, field, {field.name: value}, words, read_by, sure=sure)


def answer(
    talk: Talk, field: Field, values: Mapping[Path, Value], words: str, read_by: ReadBy, *, sure: bool
) -> None:
    """Take what was read. If it holds nothing usable, ask again with more help."""
    others, objection = dict(values), None
    if field.name in values:
        value = with_earlier_picks(talk, field, others.pop(field.name))
        # Any words fit a free answer, so urgent ones may not have been meant as one.
        is_sure = sure and not (talk.hurried and field.takes_any_words)
        objection = accept.offer(talk, field, value, words, read_by, sure=is_sure)
    took_others = accept.take(talk, others, words, read_by, sure=sure)
    if objection or not (field.name in values or took_others):
        repair.missed(talk, words, objection)


def volunteer(talk: Talk, reading: Reading, words: str) -> bool:
    """Take what unprompted words give, as in a first text that says "a table for four tomorrow"."""
    # Criteria are the Reviewer's to judge, when the field's turn comes.
    values = {
        path: value
        for path, value in reading.values.items()
        if not (talk.has_agents and talk.field_at(path).criteria)
    }
    return accept.take(talk, values, words, "rule", sure=reading.sure)


def with_earlier_picks(talk: Talk, field: Field, value: Value) -> Value:
    """A choice of several, with what was keyed on the menu's earlier pages, in the menu's order."""
    about = talk.question.about if talk.question else None
    if not isinstance(value, list) or not isinstance(about, AskField):
        return value
    return [str(item.value) for item in field.menu(talk.locale) if item.value in (*about.picked, *value)]


def _needs_review(talk: Talk, field: Field, reading: Reading) -> bool:
    if not talk.has_agents or talk.private:
        return False
    has_criteria = any(talk.field_at(path).criteria for path in (field.name, *reading.values))
    is_settled = bool(reading.rivals) or (reading.sure and bool(reading.values))
    return talk.scene.mode == "always" or has_criteria or not is_settled


def _review(talk: Talk, about: AskField, words: str) -> None:
    field, words, tries = talk.field_at(about.path), scrubbed(talk, words), talk.tries(about.path)
    asked = about.worded.question if about.worded else field.own_question(talk.locale)
    exchange = (*tries.exchange, Exchange(asked, words))
    talk.state.note_tries(field.name, replace(tries, exchange=exchange, words=words))
    talk.consult(briefs.review(talk, field), Review(field.name, words))


def _valid_rivals(talk: Talk, field: Field, rivals: tuple[Value, ...]) -> tuple[Value, ...]:
    if field.sensitive or field.takes_several:
        return ()
    return tuple(value for value in rivals if not accept.objection(talk, field, value, "rule", sure=True))


def _ask_which(talk: Talk, field: Field, rivals: tuple[Value, ...], words: str) -> None:
    if len(rivals) == 1:
        accept.offer(talk, field, rivals[0], words, "rule", sure=False)
    elif talk.tries(field.name).misses >= repair.MAX_MISSES - 1:
        repair.missed(talk, words)
    else:
        repair.count_miss(talk, field, words)
        talk.ask(AskField(field.name, rivals=rivals))
