"""The parts of a request as a model sees them. Whatever is empty is left out, to keep prompts small."""

from collections.abc import Sequence
from typing import Any

from voiceform.dialogue.consulting import Exchange, FieldBrief, FormBrief

LABELS_SHOWN = 12  # enough to word or check a question, however long the menu


def present(**parts: Any) -> dict[str, Any]:
    return {name: part for name, part in parts.items() if part}


def form_brief(form: FormBrief) -> dict[str, Any]:
    return present(
        title=form.title, purpose=form.purpose, language=form.language, channel=form.channel, now=form.now
    )


def field_to_ask(field: FieldBrief) -> dict[str, Any]:
    return present(
        label=field.label,
        type=field.type,
        question=field.question,
        optional=not field.required,
        why=field.why,
        criteria=field.criteria,
        limits=field.limits,
        options=labels(field),
        answer=field.answer,
    )


def labels(field: FieldBrief) -> list[str]:
    return [label for _, label in field.options[:LABELS_SHOWN]]


def exchange_brief(exchange: Sequence[Exchange]) -> list[dict[str, str]]:
    return [{"question": turn.question, "reply": turn.reply} for turn in exchange]
