"""One kind of case for each agent: the request that it gets, and what makes its verdict right."""

from dataclasses import replace
from datetime import datetime
from typing import ClassVar, Literal, NamedTuple, get_args
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from agents import auditor, designer, quickcheck, reviewer
from agents.evaluation.gist import Gist, gist_of_reading, gist_of_verdict
from agents.interview import Draft, Interview
from agents.loop import GaveUp
from agents.model import Model, Role
from agents.orchestrator import Orchestrator
from voiceform.dialogue import briefs
from voiceform.dialogue.agent_messages import (
    AuditRequest,
    Exchange,
    FactBrief,
    Failed,
    FieldBrief,
    FormBrief,
    ReviewRequest,
    Worded,
    WordRequest,
)
from voiceform.fields import Context, Field
from voiceform.forms import Form, parse_form
from voiceform.runtime.agents import Budget
from voiceform.understand import read_answer

Half = Literal["tuning", "held-out"]
HALVES: tuple[Half, ...] = get_args(Half)

NOW = datetime(2027, 3, 3, 10, 0)  # a Wednesday, in each form's own time zone
MOST_OTHERS = 20  # as in a session


class CaseMark(NamedTuple):
    right: bool
    given: str  # the verdict, in words
    wrong_value: bool = False  # it holds a value that the respondent did not mean


class Case(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    agent: ClassVar[Role]

    @property
    def subject(self) -> str:
        """What the agent is given, in a line."""
        raise NotImplementedError

    @property
    def wanted(self) -> str:
        raise NotImplementedError

    def mark(self, model: Model, budget: Budget) -> CaseMark:
        """Put the case to the model. Raises `GaveUp` if there is no verdict."""
        raise NotImplementedError


class FormCase(Case):
    form: Form
    language: str = ""  # the form's first, if empty
    held: dict[str, str] = {}  # earlier answers, as a model writes them

    @property
    def context(self) -> Context:
        now = NOW.replace(tzinfo=ZoneInfo(self.form.timezone))
        return self.form.context(self.language or self.form.languages[0], now)

    @property
    def visible(self) -> list[Field]:
        return [field for field in self.form.fields if field.takes_answer and not field.sensitive]

    def form_brief(self) -> FormBrief:
        return replace(self._first_wording(self.visible[0]).form, now=f"{NOW:%A %Y-%m-%d %H:%M}")

    def field_brief(self, field: Field) -> FieldBrief:
        return replace(self._first_wording(field).field, answer=self.held.get(field.name))

    def _first_wording(self, field: Field) -> WordRequest:
        return briefs.ahead_of_time(self.form, field, self.context.locale, "voice")


class FieldCase(FormCase):
    field: str
    said: tuple[str, ...] = ()  # the replies to this field so far

    @property
    def asked(self) -> Field:
        return self.form.by_name[self.field]

    def exchange(self) -> tuple[Exchange, ...]:
        return tuple(Exchange(self.asked.own_question(self.context.locale), reply) for reply in self.said)

    def word_request(self) -> WordRequest:
        return WordRequest(self.form_brief(), self.field_brief(self.asked), exchange=self.exchange())


class OrchestratorCase(FieldCase):
    """Code can judge only words: the question needs one of `mentions`, and none of `avoids`."""

    agent: ClassVar[Role] = "orchestrator"

    feedback: str = ""
    asks_why: bool = False
    mentions: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()

    @property
    def subject(self) -> str:
        return " / ".join(filter(None, (self.field, self.language, *self.said, "why?" * self.asks_why)))

    @property
    def wanted(self) -> str:
        wants = (("with", self.mentions), ("without", self.avoids))
        return ", ".join(["a question", *(f"{how} {' or '.join(words)}" for how, words in wants if words)])

    def mark(self, model: Model, budget: Budget) -> CaseMark:
        request = replace(self.word_request(), feedback=self.feedback, asks_why=self.asks_why)
        question = Orchestrator(request, model, budget).draft().question
        found = {word for word in self.mentions + self.avoids if word.casefold() in question.casefold()}
        on_topic = not self.mentions or not found.isdisjoint(self.mentions)
        return CaseMark(on_topic and found.isdisjoint(self.avoids), question)


class QuickCheckCase(FieldCase):
    agent: ClassVar[Role] = "quickcheck"

    draft: str
    verdict: Literal["approve", "revise"]

    @property
    def subject(self) -> str:
        return f"{self.field}: {self.draft}"

    @property
    def wanted(self) -> str:
        return self.verdict

    def mark(self, model: Model, budget: Budget) -> CaseMark:
        feedback = quickcheck.objection(Worded(self.draft), self.word_request(), model, budget)
        given = f"revise: {feedback}" if feedback else "approve"
        return CaseMark(given.startswith(self.verdict), given)


class ReviewerCase(FieldCase):
    agent: ClassVar[Role] = "reviewer"

    means: Gist = Gist()

    @property
    def subject(self) -> str:
        return f"{self.field}: {' / '.join(self.said)}"

    @property
    def wanted(self) -> str:
        return str(self.means)

    def mark(self, model: Model, budget: Budget) -> CaseMark:
        tag = self.context.locale.tag
        request = ReviewRequest(
            self.form_brief(),
            self.field_brief(self.asked),
            self.exchange(),
            tuple(self.field_brief(field) for field in self._others()),
            tuple(FactBrief(fact.name, fact.topics(tag)) for fact in self.form.facts),
        )
        verdict = reviewer.review(request, model, budget)
        return self._compare(gist_of_verdict(verdict, list(self.said), self.form, self.context))

    def mark_rules(self) -> CaseMark:
        """What the rules make of the same words with no model."""
        context = self.context
        held = {name: self.form.by_name[name].parse(text, context) for name, text in self.held.items()}
        reading = read_answer(
            ", ".join(self.said) if self.asked.takes_any_words else self.said[-1],
            self.asked,
            self._others(),
            context,
            answered={name: value for name, value in held.items() if value is not None},
            facts=self.form.facts,
        )
        return self._compare(gist_of_reading(reading, self.form))

    def _others(self) -> list[Field]:
        return [field for field in self.visible if field.name != self.field][:MOST_OTHERS]

    def _compare(self, gist: Gist) -> CaseMark:
        gist = gist.without(self.held)
        wrong_value = bool(gist.wrong_values(self.means, self.form))
        right = not wrong_value and gist.outline == self.means.outline
        return CaseMark(right, str(gist), wrong_value)


class AuditorCase(FormCase):
    agent: ClassVar[Role] = "auditor"

    problem_in: tuple[str, ...] = ()  # naming any one of these fields is right

    @property
    def subject(self) -> str:
        return ", ".join(f"{name}={answer}" for name, answer in self.held.items())

    @property
    def wanted(self) -> str:
        return f"a problem in {' or '.join(self.problem_in)}" if self.problem_in else "no problem"

    def mark(self, model: Model, budget: Budget) -> CaseMark:
        request = AuditRequest(self.form_brief(), tuple(self.field_brief(field) for field in self.visible))
        problems = auditor.audit(request, model, budget).problems
        named = {problem.field for problem in problems}
        right = named <= set(self.problem_in) and bool(named) == bool(self.problem_in)
        return CaseMark(
            right, "; ".join(f"{each.field}: {each.problem}" for each in problems) or "no problem"
        )


class DesignerCase(Case):
    agent: ClassVar[Role] = "designer"

    title: str
    purpose: str
    types: tuple[str, ...] = ()  # of fields that the draft needs; with none, it should ask first

    @property
    def subject(self) -> str:
        return f"{self.title}: {self.purpose}"

    @property
    def wanted(self) -> str:
        return f"a draft with {', '.join(self.types)}" if self.types else "a question"

    def mark(self, model: Model, budget: Budget) -> CaseMark:
        interview = designer.advance(Interview.begin(self.title, self.purpose), model, budget)
        if isinstance(interview, Failed):
            raise GaveUp(interview)
        step = interview.steps[-1]
        if not isinstance(step, Draft):
            return CaseMark(not self.types, step.text)
        types = [field.type for field in parse_form(step.yaml, interview.form_id).fields]
        return CaseMark(
            bool(self.types) and set(self.types) <= set(types), f"a draft with {', '.join(types)}"
        )
