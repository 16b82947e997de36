"""Keeps `sensitive` values out of everything but the answers."""

import re

from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Found
from voiceform.language import Utterance
from voiceform.understand import mentions

MASK = "•••"
_SHORTEST_SECRET = 4  # shorter values, such as "no" or 12, turn up innocently everywhere


def touches_a_secret(talk: Talk, words: str) -> bool:
    """Whether the input answers a sensitive field, or may be a correction to one."""
    secrets = [field for field in talk.form.fields if field.sensitive]
    if not secrets:
        return False
    # A first text may answer the question that is open on the call.
    questions = [talk.question] if talk.question else talk.state.awaiting.values()
    asked = {question.field for question in questions}
    return any(
        field.name in asked or _is_named(talk, field, words) or _may_be_corrected(talk, field, words)
        for field in secrets
    )


def secret_given(talk: Talk, words: str) -> Field | None:
    """The sensitive field that words such as "my PIN is really 1234" name and give a value for."""
    secrets = (field for field in talk.form.fields if field.sensitive and field is not talk.field)
    return next(
        (each for each in secrets if _is_named(talk, each, words) and _found(talk, each, words)), None
    )


def scrubbed(talk: Talk, words: str) -> str:
    """The words without any sensitive value that the respondent has given before and now repeats."""
    for name, answer in talk.state.answers.items():
        field = talk.form.by_name[name]
        if not field.sensitive or field.menu(talk.locale):
            continue
        said = Utterance(words)
        repeats = [
            said.slice(one.start, one.end) for one in _found(talk, field, words) if one.value == answer.value
        ]
        for spelling in (field.unparse(answer.value), field.written(answer.value, talk.context), *repeats):
            characters = [re.escape(char) for char in spelling if char.isalnum()]
            if len(characters) >= _SHORTEST_SECRET:
                words = re.sub(r"\W{0,3}".join(characters), MASK, words, flags=re.IGNORECASE)
    return words


def _is_named(talk: Talk, field: Field, words: str) -> bool:
    return mentions(words, (field.title(talk.locale),))


def _may_be_corrected(talk: Talk, field: Field, words: str) -> bool:
    """Straight after it was given, and from the summary on, anything of its shape may be a second try."""
    state, answer = talk.state, talk.state.answers.get(field.name)
    if answer is None or (answer.change != state.changes and state.summarised is None):
        return False
    length = len(field.unparse(answer.value))
    tries = [one.value for one in _found(talk, field, words) if one.value != answer.value]
    return length >= _SHORTEST_SECRET and any(abs(len(field.unparse(value)) - length) <= 1 for value in tries)


def _found(talk: Talk, field: Field, words: str) -> list[Found]:
    if field.takes_any_words or field.menu(talk.locale):
        return []
    return field.find(Utterance(words), talk.context)
