"""Keeps `sensitive` values out of everything but the answers."""

import re
from difflib import SequenceMatcher

from voiceform.dialogue.questions import Question
from voiceform.dialogue.view import View
from voiceform.fields import Field, Value
from voiceform.forms import parts_of
from voiceform.language import Utterance
from voiceform.understand import is_correction, mentions

MASK = "•••"

_SHORTEST_SECRET = 4  # shorter values, such as "no" or 12, turn up innocently everywhere
_LONG_SECRET = 7
_ALIKE = 0.75  # the share of characters that a second try has in common with the first


def touches_a_secret(view: View, question: Question | None, words: str) -> bool:
    """Whether the input answers a sensitive field, or may be a try at one."""
    secrets = _secrets(view)
    if not secrets:
        return False
    # A first text may answer the question that is open on the call.
    asked = {each.path for each in ([question] if question else view.state.awaiting.values())}
    return bool(secret_given(view, question, words)) or any(
        field.name in asked or _is_named(view, field, words) or _may_be_a_try(view, field, question, words)
        for field in secrets
    )


def secret_given(view: View, question: Question | None, words: str) -> Field | None:
    """The sensitive field, other than the one in hand, that these words give or correct."""
    others = [
        field
        for field in _secrets(view)
        if not field.verify and not (question and field.own_name == parts_of(question.path or "").name)
    ]
    others.sort(key=lambda field: -answer.change if (answer := view.state.answer(field.name)) else 0)
    return next((field for field in others if _is_given(view, field, question, words)), None)


def may_wait(view: View, words: str) -> bool:
    """Whether the words can be stored unread. They may answer any question that is still to come."""
    to_come = any(view.state.is_wanted(field.name) for field in _secrets(view))
    return not words or not (to_come or touches_a_secret(view, None, words))


def is_beside_a_secret(view: View, question: Question) -> bool:
    """Whether a sensitive field is in hand, has just been answered, or comes next."""
    paths = [field.name for field in view.askable()]
    at = paths.index(question.path) if question.path in paths else len(paths)
    near = {*paths[max(0, at - 1) : at + 2], *question.follows}
    return any(field.name in near for field in _secrets(view))


def scrubbed(view: View, words: str) -> str:
    """The words without any sensitive value that the respondent has given before and now repeats."""
    for field in _secrets(view):
        answer = view.state.answer(field.name)
        if answer is None or field.menu(view.locale):
            continue
        said = Utterance(words)
        found = field.find(said, view.context) if _has_a_shape(view, field) else []
        repeats = [said.slice(one.start, one.end) for one in found if one.value == answer.value]
        for spelling in (field.unparse(answer.value), field.written(answer.value, view.context), *repeats):
            characters = [re.escape(char) for char in spelling if char.isalnum()]
            if len(characters) >= _SHORTEST_SECRET:
                words = re.sub(r"\W{0,3}".join(characters), MASK, words, flags=re.IGNORECASE)
    return words


def _secrets(view: View) -> list[Field]:
    """Those of a repeat group are each entry's, and the next one's."""
    if not view.form.has_secrets:
        return []
    fields = {field.name: field for field in (*view.form.every_field, *view.plan.fields)}
    return [field for field in fields.values() if field.sensitive and field.takes_answer]


def _is_given(view: View, field: Field, question: Question | None, words: str) -> bool:
    answer, corrects = view.state.answer(field.name), is_correction(words, view.locale)
    if _is_named(view, field, words) and (not _has_a_shape(view, field) or _values(view, field, words)):
        return corrects or "?" not in words  # "why do you need my PIN?" gives none
    if answer is None:
        return False
    held = field.unparse(answer.value)
    tries = [words] if field.takes_any_words and held not in words else _tries(view, field, words)
    is_alike = any(_is_alike(held, each) for each in tries)
    if not (is_alike or (tries and corrects)):
        return False
    # A long value that comes straight after the secret, or is much like it, is no answer of another type.
    is_plain = _has_a_shape(view, field) and len(held) >= _LONG_SECRET
    is_plain = is_plain and (is_alike or answer.change == view.state.changes)
    others = [
        each
        for each in view.nearby(question.path if question else None)
        if not each.sensitive and (not is_plain or each.type == field.type)
    ]
    return not any(_could_be_for(view, each, question, words) for each in others)


def _could_be_for(view: View, field: Field, question: Question | None, words: str) -> bool:
    """Whether the words could answer this field, or correct it."""
    answer = view.state.answer(field.name)
    found = [] if field.takes_any_words else _values(view, field, words)
    valid = [field.unparse(value) for value in found if not field.problem(value, view.context)]
    if answer is None:
        return bool(valid and question and question.path == field.name)
    longest = len(field.unparse(answer.value)) + _SHORTEST_SECRET
    return _is_named(view, field, words) or any(len(each) < longest for each in valid)


def _may_be_a_try(view: View, field: Field, question: Question | None, words: str) -> bool:
    """Anything of a secret's shape is masked, unless it is just what the open question asks for."""
    if not _tries(view, field, words):
        return False
    answer = view.state.answer(field.name)
    if answer and answer.change == view.state.changes:
        return True
    asked = view.field_at(question.path) if question and question.path else None
    return asked is None or not _values(view, asked, words)


def _tries(view: View, field: Field, words: str) -> list[str]:
    """Values in the words that could be this secret, other than the one that is held."""
    answer = view.state.answer(field.name)
    found = _values(view, field, words) if _has_a_shape(view, field) else []
    if answer is None:
        valid = [field.unparse(value) for value in found if not field.problem(value, view.context)]
        return [each for each in valid if len(each) >= _SHORTEST_SECRET]
    held = field.unparse(answer.value)
    tries = [field.unparse(value) for value in found if value != answer.value]
    return [each for each in tries if len(held) >= _SHORTEST_SECRET and abs(len(each) - len(held)) <= 1]


def _values(view: View, field: Field, words: str) -> list[Value]:
    return [found.value for found in field.find(Utterance(words), view.context)]


def _has_a_shape(view: View, field: Field) -> bool:
    return not field.takes_any_words and not field.menu(view.locale)


def _is_named(view: View, field: Field, words: str) -> bool:
    return mentions(words, (field.title(view.locale),))


def _is_alike(held: str, words: str) -> bool:
    """Whether most of the secret occurs in the words, in pieces too long to be chance."""
    pieces = SequenceMatcher(None, held.casefold(), words.casefold()).get_matching_blocks()
    shared = sum(piece.size for piece in pieces if piece.size > 1)
    return len(held) >= _SHORTEST_SECRET and shared >= _ALIKE * len(held)
