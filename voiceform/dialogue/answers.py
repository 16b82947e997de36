"""The only place where answers change."""

from dataclasses import replace

from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.state import Answer, Effort, ReadBy
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Value


def problem_with(talk: Talk, field: Field, value: Value) -> str | None:
    return talk.form.problem(field, value, talk.state.values | {field.name: value}, talk.context)


def record(talk: Talk, field: Field, value: Value, words: str, read_by: ReadBy, *, sure: bool) -> None:
    """Hold a valid value as the field's answer."""
    state = talk.state
    old, effort = state.answers.get(field.name), state.effort(field.name)
    state.revisit.pop(field.name, None)
    state.misses_in_a_row = 0
    talk.private |= field.sensitive
    if field.takes_any_words and not field.sensitive:
        value = scrubbed(talk, str(value))
    # A veiled answer is taken anew even when it matches, so that a caller cannot test guesses at it.
    if old and old.value == value and not old.pending and not talk.is_veiled(field):
        state.efforts.pop(field.name, None)
        return

    before = old.value if old else effort.refused[-1] if effort.refused else None
    pending = _needs_read_back(talk, field, read_by, sure)
    state.changes += 1
    state.answers[field.name] = Answer(
        value,
        words="" if talk.private else scrubbed(talk, words),
        channel=talk.scene.channel,
        read_by=read_by,
        change=state.changes,
        pending=pending,
        replaced=None if field.sensitive or before == value else before,
    )
    state.passed -= {field.name}
    state.unresolved.pop(field.name, None)
    if state.veiled and talk.rules.aloud:
        state.veiled -= {field.name}
    if not pending:
        state.efforts.pop(field.name, None)


def confirm(talk: Talk, name: str) -> None:
    talk.state.answers[name] = replace(talk.state.answers[name], pending=False, confirmed=True)
    talk.state.efforts.pop(name, None)
    talk.state.misses_in_a_row = 0


def refuse(talk: Talk, field: Field) -> None:
    """Take back an answer that the respondent says is wrong, and remember not to offer it again."""
    answer, effort = talk.state.answers[field.name], talk.state.effort(field.name)
    drop(talk, field)
    if not field.sensitive:
        talk.state.efforts[field.name] = replace(
            effort, refused=(*effort.refused, answer.value), words=answer.words
        )


def drop(talk: Talk, field: Field) -> None:
    talk.state.revisit.pop(field.name, None)
    if talk.state.answers.pop(field.name, None):
        talk.state.changes += 1


def skip(talk: Talk, field: Field) -> None:
    drop(talk, field)
    talk.state.passed |= {field.name}
    talk.state.efforts.pop(field.name, None)
    talk.state.unresolved.pop(field.name, None)


def leave_unresolved(talk: Talk, field: Field) -> None:
    """Give up on a field, keeping the respondent's words for whoever calls them back."""
    held, effort = talk.state.answers.get(field.name), talk.state.efforts.pop(field.name, Effort())
    talk.state.unresolved[field.name] = held.words if held else effort.words
    drop(talk, field)


def keep_words(talk: Talk, field: Field, words: str) -> None:
    if words and not talk.private and not field.sensitive:
        talk.state.efforts[field.name] = replace(talk.state.effort(field.name), words=scrubbed(talk, words))


def _needs_read_back(talk: Talk, field: Field, read_by: ReadBy, sure: bool) -> bool:
    # A secret is only ever repeated to someone who has just said it aloud.
    discreet = field.sensitive and (read_by == "keypad" or not talk.rules.aloud)
    if read_by == "page" or discreet:
        return False
    if field.confirm == "never":
        return read_by == "model" and not sure  # nothing rests on a model's word alone
    by_default = field.confirm is None and field.read_back_at_once and talk.rules.aloud
    return by_default or field.confirm == "always" or not sure
