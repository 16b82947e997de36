"""Putting a field's question: the form's own, one worded ahead of time, or one worded now."""

from voiceform.dialogue import briefs
from voiceform.dialogue.agent_messages import Worded
from voiceform.dialogue.questions import Answering, Question, Wording
from voiceform.dialogue.render.prompts import MenuStyle
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, MenuItem, Text


def ask(talk: Talk, field: Field, *, feedback: str = "") -> None:
    worded = _ready(talk, field)
    lacks_words = worded is None and not is_translated(talk, field.question or field.label)
    if may_reword(talk, field) and (feedback or talk.scene.mode == "always" or lacks_words):
        talk.consult(briefs.wording(talk, field, feedback=feedback), Wording(field.name))
    else:
        talk.put(question_for(talk, field))


def on_worded(talk: Talk, field: Field, worded: Worded) -> None:
    talk.put(_question(talk, field, worded, personal=True))


def question_for(talk: Talk, field: Field) -> Question:
    """The field's question, as far as it can be had without waiting."""
    return _question(talk, field, _ready(talk, field) or Worded(field.own_question(talk.locale)))


def may_reword(talk: Talk, field: Field) -> bool:
    return talk.has_agents and not field.verbatim


def is_translated(talk: Talk, text: Text | None) -> bool:
    if talk.locale.language == talk.form.languages[0].partition("-")[0]:
        return True
    return bool(text and text.translation(talk.state.language))


def _ready(talk: Talk, field: Field) -> Worded | None:
    if not may_reword(talk, field):
        return None
    return talk.scene.wordings.get(talk.state.language, {}).get(field.name)


def _question(talk: Talk, field: Field, worded: Worded, *, personal: bool = False) -> Question:
    text = worded.question
    if not field.required:
        text = talk.locale.sentences(text, talk.locale.say(f"optional_{talk.scene.channel}"))
    if menu := field.menu(talk.locale):
        return Question(Answering(field.name), text, menu, _style(field, menu), personal=personal)
    suggestions = tuple(MenuItem(option, option) for option in worded.options)
    return Question(Answering(field.name, suggested=bool(suggestions)), text, suggestions, personal=personal)


def _style(field: Field, menu: tuple[MenuItem, ...]) -> MenuStyle:
    if field.takes_several:
        return "several"
    return "yes_no" if menu[0].value is True else "one"
