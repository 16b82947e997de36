"""The Auditor reads a whole set of answers for contradictions and gaps."""

from collections.abc import Collection, Sequence

from agents.briefs import form_brief, present
from agents.loop import Agent, Conversation
from agents.model import Model
from agents.tools import Arguments, OneLine, OneLineOrEmpty
from voiceform.dialogue.agent_messages import AuditRequest, Problem, Report
from voiceform.runtime.agents import Budget


class FoundProblem(Arguments):
    field: OneLineOrEmpty = ""
    problem: OneLine


class ReportTool(Arguments):
    """Sum up the answers, and list any real problems."""

    summary: OneLine
    problems: tuple[FoundProblem, ...] = ()


AUDITOR = Agent("auditor", (ReportTool,), max_tokens=4096)


def audit(request: AuditRequest, model: Model, budget: Budget) -> Report:
    fields = [
        present(
            name=field.name,
            question=field.question,
            optional=not field.required,
            criteria=field.criteria,
            answer=field.answer,
        )
        for field in request.fields
    ]
    brief = present(form=form_brief(request.form), now=request.form.now, fields=fields)
    names = {field.name for field in request.fields}
    return Conversation(AUDITOR, brief, model, budget).result(lambda calls: _merged(calls, names))


def _merged(calls: Sequence[Arguments], names: Collection[str]) -> Report:
    """A problem with a field that the form lacks is kept for the owner, as one about the whole form."""
    reports = [call for call in calls if isinstance(call, ReportTool)]
    problems = (
        Problem(found.field if found.field in names else "", found.problem)
        for report in reports
        for found in report.problems
    )
    return Report(reports[0].summary, tuple(dict.fromkeys(problems)))
