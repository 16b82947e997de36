"""What is shown beside the browser's phone: the answers so far, and things that one might say next."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from random import Random
from typing import Literal

from console.admin.display import DECLINES
from voiceform.dialogue.render.prompts import AskOptions
from voiceform.dialogue.render.voice import spoken_lines
from voiceform.fields import Context, Field
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.runtime.readout import Readout, ReadoutLine, general_label
from voiceform.store.sessions import Session
from voiceform.store.turns import Reply

_SAMPLES_TRIED = 5


@dataclass(frozen=True)
class ProgressRow:
    label: str
    state: Literal["open", "asking", "checking", "answered", "skipped", "unresolved"] = "open"
    value: str = ""
    read_by: str = ""
    entry: str = ""


def blank(form: Form, now: datetime) -> list[ProgressRow]:
    fields = [field for field in form.applicable({}, now) if field.takes_answer and field.is_reported]
    return [ProgressRow(label) for label in dict.fromkeys(general_label(form, each.name) for each in fields)]


def rows(session: Session, readout: Readout, asking: str | None) -> list[ProgressRow]:
    """A calculated value appears once it has been worked out."""
    known = [ProgressRow(line.label, "answered", line.value or "", "known") for line in readout.known]
    lines = [line for line in readout.lines if line.field.takes_answer or line.value is not None]
    return known + [_row(session, line, asking) for line in lines]


def hints(session: Session, reply: Reply, now: datetime) -> dict[str, object]:
    """What the keys stand for just now, and some words that would answer the question."""
    prompt, question = reply.prompts[-1], session.state.awaiting.get("voice")
    asked = question.path if question and question.topic == "answer" else None
    keys = {option.key: option.label for option in prompt.options} if isinstance(prompt, AskOptions) else {}
    words = list(keys.values())
    if asked and not keys:
        context = session.form.context(reply.language, now, aloud=False)
        words = _sample(session, session.form.field_at(asked), context)
    return {"keys": keys, "words": words, "commands": bool(asked) and reply.language.startswith("en")}


def captions(reply: Reply) -> list[dict[str, str]]:
    spoken = spoken_lines(reply.prompts, locale_for(reply.language))
    return [{"text": line.text, "language": line.locale.tag} for line in spoken]


def _row(session: Session, line: ReadoutLine, asking: str | None) -> ProgressRow:
    state, path, row = session.state, line.path, partial(ProgressRow, line.label, entry=line.entry)
    if line.value is not None:
        read_by = answer.read_by if (answer := state.answer(path)) else "calculated"
        return row("checking" if state.is_pending(path) else "answered", line.value, read_by)
    if path == asking:
        return row("asking")
    if path in state.declined:
        return row("answered", DECLINES[state.declined[path]])
    if path in state.unresolved:
        return row("unresolved")
    return row("open" if state.is_open(path) else "skipped")


def _sample(session: Session, field: Field, context: Context) -> list[str]:
    if field.takes_any_words or field.takes_photos or field.sensitive:
        return []  # a sample would answer no question in particular, or be kept by the browser
    random, values = Random(f"{session.id} {field.name}"), session.state.held
    for _ in range(_SAMPLES_TRIED):
        value = field.sample(random, context)
        if not session.form.problem(field, value, values | {field.name: value}, context):
            return [field.written(value, context)]
    return []
