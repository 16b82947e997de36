"""The plain web form: every field at once."""

from voiceform.dialogue import answers, leaving
from voiceform.dialogue.inputs import PageSent
from voiceform.dialogue.talk import Talk
from voiceform.fields import Context, Field, Value
from voiceform.forms.form import ends_form


def on_page(talk: Talk, page: PageSent) -> None:
    """Keep every valid entry, and submit if no field that applies is wrong or missing."""
    talk.settled = True
    errors: dict[str, str] = {}
    for field in talk.form.fields:
        entered = field.takes_answer and field.name in page.entries
        if entered and (error := _enter(talk, field, page.entries[field.name], page.as_of)):
            errors[field.name] = error

    values, context = talk.state.values, talk.context
    for field in talk.askable():
        answer = talk.state.answers.get(field.name)
        if field.name in errors:
            talk.errors[field.name] = errors[field.name]
        elif answer is None or answer.pending:
            if field.required:
                talk.errors[field.name] = talk.locale.say("entry_required")
            else:
                answers.drop(talk, field)
        elif problem := talk.form.problem(field, answer.value, values, context):
            talk.errors[field.name] = problem
    if talk.errors:
        return
    ending = next(filter(ends_form, talk.applicable()), None)
    talk.tell(ending.own_question(talk.locale) if ending else None)
    leaving.submit(talk, quietly=ending is not None)


def _enter(talk: Talk, field: Field, entries: list[str], as_of: int | None) -> str | None:
    texts = [text.strip() for text in entries if text.strip()]
    held = talk.state.answers.get(field.name)
    is_newer = held is not None and as_of is not None and held.change > as_of
    if not texts:
        # The page never showed a sensitive answer or a newer one, so blank does not mean "remove it".
        if field.sensitive or is_newer:
            return None
        if field.required:
            return talk.locale.say("entry_required")
        answers.drop(talk, field)
        talk.state.unresolved.pop(field.name, None)
        return None

    value = value_of(field, texts, talk.context)
    if value is None:
        return talk.locale.sentences(talk.locale.say("entry_unreadable"), field.hint(talk.context))
    # Checked without the other answers, which this same page may be about to change.
    if problem := talk.form.problem(field, value, {}, talk.context):
        return problem
    if held and is_newer and held.value != value and not field.sensitive:
        return talk.locale.say("entry_stale", value=field.written(held.value, talk.context))
    if held is None or held.value != value:
        talk.private = field.sensitive
        answers.record(talk, field, value, ", ".join(texts), "page", sure=True)
    answers.confirm(talk, field.name)
    return None


def value_of(field: Field, texts: list[str], context: Context) -> Value | None:
    """The value that an input's entries stand for. Only checkboxes send more than one."""
    is_list = field.takes_several and len(texts) > 1
    return field.parse(field.unparse(texts) if is_list else texts[-1], context)
