"""What is shown beside the browser's phone: the answers so far, and things that one might say next."""

from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Literal

from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.render.prompts import AskOptions
from voiceform.dialogue.render.voice import spoken_lines
from voiceform.fields import Context, Field
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.store.sessions import Session
from voiceform.store.turns import Reply

_SAMPLES_TRIED = 5


@dataclass(frozen=True)
class ProgressRow:
    label: str
    state: Literal["open", "asking", "checking", "answered", "skipped", "unresolved"] = "open"
    value: str = ""
    read_by: str = ""


def blank(form: Form, now: datetime) -> list[ProgressRow]:
    locale = form.context(form.languages[0], now).locale
    return [ProgressRow(field.title(locale)) for field in form.applicable({}) if field.takes_answer]


def rows(session: Session, asking: str | None, now: datetime) -> list[ProgressRow]:
    context = session.form.context(session.state.language, now, aloud=False)
    fields = session.form.applicable(session.state.values)
    return [_row(session, field, asking, context) for field in fields if field.takes_answer]


def hints(session: Session, reply: Reply, now: datetime) -> dict[str, object]:
    """What the keys stand for just now, and some words that would answer the question."""
    prompt, question = reply.prompts[-1], session.state.awaiting.get("voice")
    asked = question.path if question and question.topic == "answer" else None
    keys = {option.key: option.label for option in prompt.options} if isinstance(prompt, AskOptions) else {}
    words = list(keys.values())
    if asked and not keys:
        context = session.form.context(reply.language, now, aloud=False)
        words = _sample(session, session.form.by_name[asked], context)
    return {"keys": keys, "words": words, "commands": bool(asked) and reply.language.startswith("en")}


def captions(reply: Reply) -> list[dict[str, str]]:
    spoken = spoken_lines(reply.prompts, locale_for(reply.language))
    return [{"text": line.text, "language": line.locale.tag} for line in spoken]


def _row(session: Session, field: Field, asking: str | None, context: Context) -> ProgressRow:
    state, label = session.state, field.title(context.locale)
    if answer := state.answer(field.name):
        value = MASK if field.sensitive else field.written(answer.value, context)
        return ProgressRow(
            label, "checking" if state.is_pending(field.name) else "answered", value, answer.read_by
        )
    if field.name == asking:
        return ProgressRow(label, "asking")
    if field.name in state.unresolved:
        return ProgressRow(label, "unresolved")
    return ProgressRow(label, "open" if state.is_open(field.name) else "skipped")


def _sample(session: Session, field: Field, context: Context) -> list[str]:
    if field.takes_any_words:
        return []  # a sample of free text would answer no question in particular
    random, values = Random(f"{session.id} {field.name}"), session.state.values
    for _ in range(_SAMPLES_TRIED):
        value = field.sample(random, context)
        if not session.form.problem(field, value, values | {field.name: value}, context):
            return [field.written(value, context)]
    return []
