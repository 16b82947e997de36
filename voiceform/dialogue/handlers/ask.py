"""Puts a field's question: the form's own, one worded ahead of time, or one worded now."""

from voiceform.dialogue import briefs
from voiceform.dialogue.questions import AskField, Wording
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Text


def ask_field(talk: Talk, field: Field, *, feedback: str = "") -> None:
    about = first_question(talk, field)
    lacks_words = about.worded is None and not is_translated(talk, field.question or field.label)
    if may_reword(talk, field) and (feedback or talk.scene.mode == "always" or lacks_words):
        talk.consult(briefs.wording(talk, field, feedback=feedback), Wording(field.name))
    else:
        talk.ask(about)


def first_question(talk: Talk, field: Field) -> AskField:
    """The field's question, as far as it can be had without waiting."""
    ready = talk.scene.wordings.get(talk.state.language, {}) if may_reword(talk, field) else {}
    return AskField(field.name, ready.get(field.name))


def may_reword(talk: Talk, field: Field) -> bool:
    """Not where the owner's words hold values, which a model could get wrong."""
    is_fixed = field.verbatim or field.verify or talk.form.item_at(field.name).placeholders - {"value"}
    return talk.has_agents and not is_fixed


def is_translated(talk: Talk, text: Text | None) -> bool:
    if talk.locale.language == talk.form.languages[0].partition("-")[0]:
        return True
    return bool(text and text.translation(talk.state.language))
