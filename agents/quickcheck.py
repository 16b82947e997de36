"""QuickCheck reads each question before anyone hears it."""

from collections.abc import Sequence

from agents.briefs import exchange_brief, field_to_ask, form_brief, labels, present
from agents.loop import Agent, Conversation
from agents.model import Model
from agents.orchestrator import answered
from agents.tools import Arguments, Line
from voiceform.dialogue.consulting import Worded, WordRequest
from voiceform.runtime.ports import Budget


class Approve(Arguments):
    """The draft may go out as it is."""


class Revise(Arguments):
    """Send the draft back, saying what to change."""

    feedback: Line


QUICKCHECK = Agent("quickcheck", (Approve, Revise))


def objection(draft: Worded, request: WordRequest, model: Model, budget: Budget) -> str | None:
    """What must change in the draft, or None if it is approved."""
    field = field_to_ask(request.field)
    field.pop("options", None)  # they are shown with the draft, where they will be heard
    brief = present(
        form=form_brief(request.form),
        field=field,
        prohibited=request.form.prohibited + request.field.prohibited,
        answered=answered(request),
        exchange=exchange_brief(request.exchange),
        feedback=request.feedback,
        asks_why=request.asks_why,
        draft=present(question=draft.question, suggestions=draft.options, options=labels(request.field)),
    )
    return Conversation(QUICKCHECK, brief, model, budget).result(_revise_beats_approve)


def _revise_beats_approve(calls: Sequence[Arguments]) -> str | None:
    return " ".join(call.feedback for call in calls if isinstance(call, Revise)) or None
