"""The reply to a field's question."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from voiceform.dialogue import briefs
from voiceform.dialogue.agent_messages import Exchange
from voiceform.dialogue.handlers import accept, aside, repair
from voiceform.dialogue.menus import declined_by
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.questions import AskField, Review
from voiceform.dialogue.slots import ReadBy
from voiceform.dialogue.talk import Talk
from voiceform.fields import Decline, Field, MenuItem, Value
from voiceform.forms import Path, parts_of
from voiceform.language import Utterance
from voiceform.understand import (
    Reading,
    is_correction,
    quotes,
    read_answer,
    read_confirmation,
    read_decline,
    read_unasked,
)


def read(talk: Talk, field: Field, words: str) -> Reading:
    others = [other for other in talk.nearby(field.name) if other.name != field.name]
    others += _just_left(talk, field, words)
    return read_answer(words, field, others, talk.context, **_known(talk, [field, *others]))


def _just_left(talk: Talk, field: Field, words: str) -> list[Field]:
    """The last answers of the entry before, for a "sorry, I meant three" that comes as the next begins."""
    own = parts_of(field.name)[:2]
    follows = talk.question.follows if talk.question else ()
    left = [
        path for path in follows if parts_of(path).group and parts_of(path)[:2] != own and talk.applies(path)
    ]
    if not (left and is_correction(words, talk.locale)):
        return []
    return [each for each in map(talk.field_at, left) if each.is_reported]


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
    fields = talk.nearby(None)
    return read_unasked(words, fields, talk.context, **_known(talk, fields))


def read_check(talk: Talk, words: str, paths: Sequence[Path]) -> Reading:
    """Read a yes, a no or a correction to these answers."""
    values, fields = talk.values, talk.nearby(next(iter(paths), None))
    fields += [talk.field_at(path) for path in paths if not talk.form.field_at(path).is_reported]
    # Correcting part of a withheld answer would have the rest of it read back.
    held = {path: values[path] for path in paths if path in values and not talk.is_withheld(path)}
    answered = {path: value for path, value in _answered(talk, fields).items() if not talk.is_withheld(path)}
    return read_confirmation(words, held, fields, talk.context, answered=answered, facts=talk.form.facts)


def offers_its_own(talk: Talk, about: AskField) -> bool:
    """Whether the menu is suggestions or rival meanings, which the field itself knows nothing of."""
    has_items = about.rivals or (about.worded and about.worded.options)
    return bool(has_items) and not talk.field_at(about.path).menu(talk.locale)


def on_reading(talk: Talk, about: AskField, words: str, reading: Reading) -> None:
    field = talk.field_at(about.path)
    talk.private |= any(talk.field_at(path).sensitive for path in reading.values)
    if _agrees_in_passing(talk, reading, words):
        aside.resume(talk)
        return
    if _needs_review(talk, field, reading):
        # Someone who gives the same answer again means it.
        is_repeated = any(quotes(words, each.reply) for each in talk.tries(field.name).exchange)
        if not (is_repeated and field.name in reading.values and recall(talk, field)):
            _review(talk, about, words)
        return
    is_answered = aside.attend(talk, reading)
    if reading.agrees is False and not reading.values and talk.question and talk.question.follows:
        repair.disputed(talk, talk.question.follows)
    elif is_answered and not reading.values and not reading.rivals:
        aside.resume(talk)
    elif rivals := _valid_rivals(talk, field, reading.rivals):
        others = {path: value for path, value in reading.values.items() if path != field.name}
        accept.take(talk, others, words, "rule", sure=reading.sure)
        _ask_which(talk, field, rivals, words)
    else:
        reason = "made_a_note" if reading.statement else None
        answer(talk, field, reading.values, words, "rule", sure=reading.sure, reason=reason)


def on_keys(talk: Talk, field: Field, digits: str) -> None:
    found = field.from_keys(digits, talk.context)
    if found is None:
        repair.missed(talk, digits, "wrong_keys")
    elif found.rivals and (rivals := _valid_rivals(talk, field, (found.value, *found.rivals))):
        _ask_which(talk, field, rivals, digits)
    else:
        answer(talk, field, {field.name: found.value}, digits, "keypad", sure=found.sure and not found.rivals)


def declines(talk: Talk, field: Field, reading: Reading, words: str) -> bool:
    """Take "I don't know" or a refusal as the answer, where the field allows it."""
    has_value = field.name in reading.values and not field.takes_any_words
    why = read_decline(words, talk.locale) if field.allow and not has_value else None
    if why and why in field.allow:
        decline(talk, field, why)
    return why in field.allow


def decline(talk: Talk, field: Field, why: Decline) -> None:
    talk.state.decline(field.name, why)
    talk.say("thats_fine")


def on_picked(talk: Talk, about: AskField, items: list[MenuItem], words: str, *, sure: bool) -> None:
    field = talk.field_at(about.path)
    if why := next(filter(None, (declined_by(field, str(item.value)) for item in items)), None):
        decline(talk, field, why)
        return
    if offers_its_own(talk, about) and not about.rivals:  # a suggestion is read as if it had been said
        on_reading(talk, about, items[0].label, read(talk, field, items[0].label))
        return
    value = [str(item.value) for item in items] if field.takes_several else items[0].value
    read_by: ReadBy = "keypad" if sure or words.isdecimal() else "rule"
    answer(talk, field, {field.name: value}, words, read_by, sure=sure)


def answer(
    talk: Talk,
    field: Field,
    values: Mapping[Path, Value],
    words: str,
    read_by: ReadBy,
    *,
    sure: bool,
    reason: str | None = None,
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
        repair.missed(talk, words, objection or reason)


def volunteer(talk: Talk, reading: Reading, words: str) -> bool:
    """Take what unprompted words give, as in a first text that says "a table for four tomorrow"."""
    aside.attend(talk, reading)
    # Criteria are the Reviewer's to judge, when the field's turn comes.
    values = {
        path: value
        for path, value in reading.values.items()
        if not (talk.has_agents and talk.field_at(path).criteria)
    }
    return accept.take(talk, values, words, "rule", sure=reading.sure)


def recall(talk: Talk, field: Field) -> bool:
    """Offer what they have said about a field so far, whatever the Reviewer thought of it."""
    tries = talk.tries(field.name)
    replies = [each.reply for each in tries.exchange]
    if replies and field.takes_any_words and talk.state.is_wanted(field.name):
        words = talk.locale.say("comma").join(dict.fromkeys(replies))
        return accept.offer(talk, field, words, words, "rule", sure=False) is None
    return False


def with_earlier_picks(talk: Talk, field: Field, value: Value) -> Value:
    """A choice of several, with what was keyed on the menu's earlier pages, in the menu's order."""
    about = talk.question.about if talk.question else None
    if not isinstance(value, list) or not isinstance(about, AskField):
        return value
    return [str(item.value) for item in field.menu(talk.locale) if item.value in (*about.picked, *value)]


def _known(talk: Talk, fields: list[Field]) -> dict[str, Any]:
    follows = talk.question.follows if talk.question else ()
    said_back = [field.name for field in fields if field.name in follows]
    return {"answered": _answered(talk, fields), "facts": talk.form.facts, "just_said": said_back}


def _answered(talk: Talk, fields: list[Field]) -> dict[Path, Value]:
    """Oldest first."""
    held = [(answer, field.name) for field in fields if (answer := talk.state.answer(field.name))]
    return {path: answer.value for answer, path in sorted(held, key=lambda pair: pair[0].change)}


def _agrees_in_passing(talk: Talk, reading: Reading, words: str) -> bool:
    """A yes to what was just said back is no try at the next question."""
    if reading.values or reading.rivals or not (talk.question and talk.question.follows):
        return False
    return read_confirmation(words, {}, [], talk.context) == Reading(sure=True, agrees=True)


def _needs_review(talk: Talk, field: Field, reading: Reading) -> bool:
    if not talk.has_agents or talk.private or field.takes_photos:
        return False
    if not reading.values and (reading.fact or reading.agrees is False):
        return False
    only_corrects = reading.values and field.name not in reading.values
    judged = reading.values if only_corrects else (field.name, *reading.values)
    has_criteria = any(talk.field_at(path).criteria for path in judged)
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
