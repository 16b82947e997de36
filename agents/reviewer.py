"""The Reviewer decides whether a reply answers the field, and says which words gave which value."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator

from agents.briefs import exchange_brief, form_brief, present
from agents.loop import Agent, Conversation
from agents.model import Model
from agents.tools import Arguments, Invalid, OneLine, OneLineOrEmpty, as_json
from voiceform.dialogue.agent_messages import (
    Accepted,
    Claim,
    Commanded,
    FieldBrief,
    Rejected,
    ReviewRequest,
    Verdict,
)
from voiceform.runtime.agents import Budget
from voiceform.understand.reading import Command


class QuotedValue(Arguments):
    field: OneLine
    value: Annotated[OneLine, BeforeValidator(as_json)]
    quote: OneLine


class AcceptTool(Arguments):
    """The respondent gave these values."""

    answers: tuple[QuotedValue, ...]


class RejectTool(Arguments):
    """There is no full answer yet. Say what is missing."""

    feedback: OneLine
    progress: bool = False


class CommandTool(Arguments):
    """The respondent asks for something, rather than answering."""

    name: Annotated[Command, BeforeValidator(lambda name: str(name).strip().lower())]
    field: OneLineOrEmpty = ""


REVIEWER = Agent("reviewer", (AcceptTool, RejectTool, CommandTool))


def review(request: ReviewRequest, model: Model, budget: Budget) -> Verdict:
    brief = present(
        form=form_brief(request.form),
        field=_field_to_fill(request.field),
        others=[_field_to_fill(field) for field in request.others],
        exchange=exchange_brief(request.exchange),
    )
    names = [field.name for field in (request.field, *request.others)]
    return Conversation(REVIEWER, brief, model, budget).result(lambda calls: _verdict(calls, names))


def _field_to_fill(field: FieldBrief) -> dict[str, Any]:
    return present(
        name=field.name,
        label=field.label,
        format=field.value_format,
        optional=not field.required,
        criteria=field.criteria,
        limits=field.limits,
        options=dict(field.options),
        answer=field.answer,
    )


def _verdict(calls: Sequence[Arguments], names: Sequence[str]) -> Verdict:
    """A command beats a reject, which beats an accept: asking again is safer than storing a wrong value."""
    if command := next((call for call in calls if isinstance(call, CommandTool)), None):
        return Commanded(command.name.value, command.field)
    if rejects := [call for call in calls if isinstance(call, RejectTool)]:
        return Rejected(" ".join(call.feedback for call in rejects), all(call.progress for call in rejects))
    answers = [answer for call in calls if isinstance(call, AcceptTool) for answer in call.answers]
    return Accepted(_claims(answers, names))


def _claims(answers: Sequence[QuotedValue], names: Sequence[str]) -> tuple[Claim, ...]:
    claims: dict[str, Claim] = {}
    for answer in answers:
        if answer.field not in names:
            continue
        claim = claims.setdefault(answer.field, Claim(answer.field, answer.value, answer.quote))
        if claim.value != answer.value:
            raise Invalid(f"You gave {answer.field} two values. Give one, in the field's format, or reject.")
    if not claims:
        raise Invalid(f"No answer names a field of the request, such as {names[0]}.")
    return tuple(claims.values())
