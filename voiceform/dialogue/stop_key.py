"""The key with which someone whom we call opts out."""

from voiceform.dialogue.menus import Keypad
from voiceform.dialogue.questions import AskField, Question
from voiceform.dialogue.view import View
from voiceform.fields import Field

KEY = "9"
ANYWHERE = f"*{KEY}"


def is_free(view: View) -> bool:
    """Whether the key alone can be offered: it answers none of the form's questions."""
    return not any(_may_answer(view, field) for field in view.form.every_field if field.takes_answer)


def is_pressed(view: View, question: Question | None, digits: str, *, is_first_reply: bool) -> bool:
    """People also try the key alone at the start of a call, whatever they were told."""
    if digits != KEY:
        return digits.startswith(ANYWHERE)
    if question and Keypad(view, question).pressed(KEY):
        return False
    if (
        question
        and isinstance(question.about, AskField)
        and _may_answer(view, view.field_at(question.about.path))
    ):
        return False
    return is_first_reply or is_free(view)


def _may_answer(view: View, field: Field) -> bool:
    if field.options_source:
        return True
    if menu := field.menu(view.locale):
        return len(menu) + len(field.allow) >= int(KEY)
    return field.from_keys(KEY, view.context) is not None
