"""The Reviewer decides whether a reply answers the field, and says which words gave which value."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator

from agents.briefs import exchange_brief, form_brief, present
from agents.loop import Agent, Conversation
from agents.model import Model
from agents.tools import Arguments, OneLine, OneLineOrEmpty, UnusableReply, as_json
from voiceform.dialogue.agent_messages import (
    Accepted,
    Claim,
    Commanded,
    FactBrief,
    FieldBrief,
    Rejected,
    ReviewRequest,
    Verdict,
)
from voiceform.runtime.agents import Budget
from voiceform.understand import Command, quotes

T = TypeVar("T")


class QuotedValue(Arguments):
    field: OneLine
    quote: OneLine  # before the value, so that a model finds the words first
    value: Annotated[OneLine, BeforeValidator(as_json)]


class MayHoldQuestion(Arguments):
    # These are arguments because, given a tool for questions, a small model calls it for every reply.
    aside: OneLineOrEmpty = ""  # a quote of what the respondent asked
    fact: OneLineOrEmpty = ""


class AcceptTool(MayHoldQuestion):
    """The respondent gave these values."""

    answers: tuple[QuotedValue, ...]


class RejectTool(MayHoldQuestion):
    """There is no full answer yet. Say what is missing."""

    feedback: OneLine
    progress: bool = False


class CommandTool(Arguments):
    """The respondent wants something done."""

    name: Annotated[Command, BeforeValidator(lambda name: str(name).strip().lower())]
    field: OneLineOrEmpty = ""
    answers: tuple[QuotedValue, ...] = ()


REVIEWER = Agent("reviewer", (AcceptTool, RejectTool, CommandTool))


def review(request: ReviewRequest, model: Model, budget: Budget) -> Verdict:
    brief = present(
        form=form_brief(request.form),
        facts={fact.name: fact.about for fact in request.facts},
        others=[_field_to_fill(field) for field in request.others],
        now=request.form.now,
        field=_field_to_fill(request.field),
        exchange=exchange_brief(request.exchange),
    )
    return Conversation(REVIEWER, brief, model, budget).result(lambda calls: _verdict(calls, request))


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


def _verdict(calls: Sequence[Arguments], request: ReviewRequest) -> Verdict:
    """A reject voids the values beside it, since asking again is safer, but never a command or a question."""
    rejects = _only(RejectTool, calls)
    answers = [
        answer
        for call in calls
        if not rejects and isinstance(call, AcceptTool | CommandTool)
        for answer in call.answers
    ]
    claims = _claims(answers, request)
    if commands := _only(CommandTool, calls):
        return _commanded(commands[0], claims)
    fact, question = _asked(_only(MayHoldQuestion, calls), request)
    if claims or fact or question:
        return Accepted(claims, fact, question)
    if rejects:
        return Rejected(" ".join(call.feedback for call in rejects), all(call.progress for call in rejects))
    raise UnusableReply(f"No answer names a field of the request, such as {request.field.name}.")


def _only(tool: type[T], calls: Sequence[Arguments]) -> list[T]:
    return [call for call in calls if isinstance(call, tool)]


def _claims(answers: Sequence[QuotedValue], request: ReviewRequest) -> tuple[Claim, ...]:
    names = {field.name for field in (request.field, *request.others)}
    claims: dict[str, Claim] = {}
    for answer in answers:
        if answer.field not in names:
            continue
        claim = claims.setdefault(answer.field, Claim(answer.field, answer.value, answer.quote))
        if claim.value != answer.value:
            raise UnusableReply(
                f"You gave {answer.field} two values. Give one, in the field's format, or reject."
            )
    return tuple(claims.values())


def _commanded(call: CommandTool, claims: tuple[Claim, ...]) -> Commanded:
    field = call.field
    if call.name is Command.CANCEL:
        field = "earlier" if field.casefold() == "earlier" else ""
    return Commanded(call.name.value, field, claims)


def _asked(calls: Sequence[MayHoldQuestion], request: ReviewRequest) -> tuple[str, str]:
    """The first fact asked for, and the first question with no fact. Each must quote the last reply."""
    fact = question = ""
    for call in calls:
        if not call.aside or not quotes(call.aside, request.exchange[-1].reply):
            continue
        if name := _fact_named(call.fact, request.facts):
            fact = fact or name
        else:
            question = question or call.aside
    return fact, question


def _fact_named(name: str, facts: Sequence[FactBrief]) -> str:
    return next((fact.name for fact in facts if fact.name.casefold() == name.casefold()), "")
