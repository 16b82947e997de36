"""The parts of a request as a model sees them. Whatever is empty is left out, to keep prompts small."""

from collections.abc import Sequence
from typing import Any

from voiceform.dialogue.agent_messages import Exchange, FormBrief, WordRequest


def present(**parts: Any) -> dict[str, Any]:
    return {name: part for name, part in parts.items() if part}


def form_brief(form: FormBrief) -> dict[str, Any]:
    return present(
        title=form.title, purpose=form.purpose, language=form.language, channel=form.channel, now=form.now
    )


def wording_brief(request: WordRequest) -> dict[str, Any]:
    """Shared by the Orchestrator and QuickCheck, so that both work from the same information."""
    field = request.field
    return present(
        form=form_brief(request.form),
        field=present(
            label=field.label,
            type=field.type,
            question=field.question,
            optional=not field.required,
            why=field.why,
            criteria=field.criteria,
            limits=field.limits,
            options=[label for _, label in field.options],
            answer=field.answer,
        ),
        prohibited=request.form.prohibited + field.prohibited,
        answered=[(other.label, other.answer) for other in request.answered if other.answer],
        exchange=exchange_brief(request.exchange),
        feedback=request.feedback,
        asks_why=request.asks_why,
    )


def exchange_brief(exchange: Sequence[Exchange]) -> list[dict[str, str]]:
    return [{"question": turn.question, "reply": turn.reply} for turn in exchange]
