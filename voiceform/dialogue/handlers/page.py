"""The plain web form: every field at once."""

from voiceform.dialogue.handlers import accept, ending
from voiceform.dialogue.inputs import PageSent
from voiceform.dialogue.lines import BadEntry, Invalid, Phrase, Statement
from voiceform.dialogue.talk import Talk
from voiceform.fields import Context, Field, Value


def on_page(talk: Talk, page: PageSent) -> None:
    """Keep every valid entry, and submit if no field that applies is wrong or missing."""
    talk.settled = True
    errors = {
        field.name: _enter(talk, field, filled(page.entries[field.name]), page.as_of)
        for field in talk.form.fields
        if field.takes_answer and field.name in page.entries
    }
    for field in talk.askable():
        if error := errors.get(field.name) or _check(talk, field):
            talk.errors[field.name] = error
    if not talk.errors:
        ending.submit(talk)


def filled(entries: list[str]) -> list[str]:
    return [text.strip() for text in entries if text.strip()]


def value_of(field: Field, texts: list[str], context: Context) -> Value | None:
    """The value that an input's entries stand for. Only checkboxes send more than one."""
    is_list = field.takes_several and len(texts) > 1
    return field.parse(field.unparse(texts) if is_list else texts[-1], context)


def _enter(talk: Talk, field: Field, texts: list[str], as_of: int | None) -> Statement | None:
    path, held = field.name, talk.state.answer(field.name)
    is_newer = held is not None and as_of is not None and held.change > as_of
    if not texts:
        # The page never showed a sensitive answer or a newer one, so blank does not mean "remove it".
        if field.sensitive or is_newer:
            return None
        if field.required:
            return Phrase("entry_required")
        talk.state.drop(path)
        return None

    value = value_of(field, texts, talk.context)
    if value is None:
        return BadEntry(path, "unreadable")
    # Checked without the other answers, which this same page may be about to change.
    if talk.form.problem(field, value, {}, talk.context):
        return Invalid(path, value)
    if held and is_newer and held.value != value and not field.sensitive:
        return BadEntry(path, "stale")
    if held is None or held.value != value:
        talk.private = field.sensitive
        accept.record(talk, field, value, ", ".join(texts), "page", sure=True)
    talk.state.confirm(path)
    return None


def _check(talk: Talk, field: Field) -> Statement | None:
    answer = talk.state.answer(field.name)
    if answer and not talk.state.is_pending(field.name):
        return Invalid(field.name, answer.value) if talk.problem(field, answer.value) else None
    if field.required:
        return Phrase("entry_required")
    if answer:
        talk.state.drop(field.name)
    return None
