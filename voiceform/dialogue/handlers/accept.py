"""Whether a value may be taken, and whether it has to be read back first."""

from collections.abc import Mapping
from dataclasses import replace

from voiceform.dialogue.handlers import verify
from voiceform.dialogue.lines import Invalid, Phrase, Statement
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.slots import Answer, Pending, ReadBy
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Value
from voiceform.forms import Path, parts_of


def objection(talk: Talk, field: Field, value: Value, read_by: ReadBy, *, sure: bool) -> Statement | None:
    if talk.problem(field, value):
        return Invalid(field.name, value)
    # The recogniser that misheard once will mishear the same way again.
    if talk.rules.aloud and read_by != "keypad" and value in talk.tries(field.name).refused:
        return Phrase("heard_the_same")
    if field.sensitive and not sure and not talk.rules.aloud:
        return Phrase("not_understood")  # reading it back would put it in a message
    return None


def offer(
    talk: Talk, field: Field, value: Value, words: str, read_by: ReadBy, *, sure: bool
) -> Statement | None:
    """Hold the value as the field's answer, or return the objection to it."""
    talk.private |= field.sensitive
    if field.verify:
        return verify.check(talk, field, value, read_by)
    if why_not := objection(talk, field, value, read_by, sure=sure):
        return why_not
    record(talk, field, value, words, read_by, sure=sure)
    return None


def take(talk: Talk, values: Mapping[Path, Value], words: str, read_by: ReadBy, *, sure: bool) -> bool:
    """Take values for fields that were not asked, and say why any will not do."""
    objections = [
        offer(talk, talk.field_at(path), value, words, read_by, sure=sure) for path, value in values.items()
    ]
    talk.say(*objections)
    return None in objections


def record(talk: Talk, field: Field, value: Value, words: str, read_by: ReadBy, *, sure: bool) -> None:
    state, path = talk.state, field.name
    old, refused = state.answer(path), talk.tries(path).refused
    if path not in talk.taken:
        talk.taken.append(path)
    if isinstance(value, list) and field.is_shuffled:
        order = [item.value for item in talk.form.field_at(path).menu(talk.locale)]
        value = sorted(value, key=lambda each: order.index(each) if each in order else -1)
    if field.takes_any_words and not field.sensitive:
        value = scrubbed(talk, str(value))
    # A withheld answer is taken anew even when it matches, so that a caller cannot test guesses at it.
    if old and old.value == value and not state.is_pending(path) and not talk.is_withheld(path):
        state.leave_as_it_was(path)
        state.understood()
        return
    before = old.value if old else refused[-1] if refused else None
    answer = Answer(
        value,
        "" if talk.private else scrubbed(talk, words),
        talk.channel,
        read_by,
        replaced=None if field.sensitive or before == value else before,
    )
    if _needs_read_back(talk, field, read_by, sure):
        slot = state.slot(path)
        settled = slot.before if isinstance(slot, Pending) else old
        state.hold(path, answer, before=None if field.sensitive else settled)
    else:
        state.settle(path, answer)


def remove_entry(talk: Talk, path: Path) -> None:
    """Where the number of entries is an answer, that goes down by one too."""
    group, entry, _ = parts_of(path)
    count = len(talk.plan.entries.get(group or "", ()))
    if group is None or entry > count:
        return
    counter = counter_of(talk, group)
    talk.state.remove_entry(group, entry)
    if counter and (held := talk.state.answer(counter.name)):
        fewer = counter.parse(str(count - 1), talk.context)
        value = count - 1 if fewer is None else fewer
        talk.state.settle(counter.name, replace(held, value=value, replaced=held.value))


def counter_of(talk: Talk, group: str) -> Field | None:
    """The field whose answer is the group's number of entries."""
    count = talk.form.item_at(group).expressions.get("count")
    name = count.passed_on if count else None
    return talk.field_at(name) if name and talk.state.answer(name) else None


def _needs_read_back(talk: Talk, field: Field, read_by: ReadBy, sure: bool) -> bool:
    # A secret is only ever repeated to someone who has just said it aloud.
    discreet = field.sensitive and (read_by == "keypad" or not talk.rules.aloud)
    if read_by == "page" or discreet:
        return False
    if field.confirm == "never":
        return read_by == "model" and not sure  # nothing rests on a model's word alone
    by_default = field.confirm is None and field.read_back_at_once and talk.rules.aloud
    return by_default or field.confirm == "always" or not sure
