"""Where cases come from: the files beside this one, and an owner's own form."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from ruamel.yaml import YAML

from agents.evaluation.cases import (
    AuditorCase,
    Case,
    DesignerCase,
    FormCase,
    Half,
    OrchestratorCase,
    QuickCheckCase,
    ReviewerCase,
)
from agents.evaluation.gist import Gist
from voiceform.fields import Context, Field
from voiceform.forms import Form

_FORM_CASES = (OrchestratorCase, QuickCheckCase, ReviewerCase, AuditorCase)


def built_in_cases(half: Half) -> list[Case]:
    data = YAML(typ="safe", pure=True).load(Path(__file__).with_name(f"{half}.yaml"))
    cases: list[Case] = []
    for group in data["forms"]:
        form = Form.model_validate(group["form"])
        cases += [kind(form=form, **case) for kind in _FORM_CASES for case in group[kind.agent]]
    return cases + [DesignerCase(**case) for case in data["designer"]]


def cases_from(form: Form) -> list[Case]:
    """In the form's first language. `sensitive` fields never reach a model, so they get no case."""
    whole = FormCase(form=form)
    fields, context = whole.visible, whole.context
    cases = [case for field in fields for case in _field_cases(form, field, context)]
    for fact in form.facts if fields else ():
        question = fact.topics(context.locale.tag)[0].rstrip("?？") + "?"
        cases.append(
            ReviewerCase(form=form, field=fields[0].name, said=(question,), means=Gist(fact=fact.name))
        )
    return cases


def _field_cases(form: Form, field: Field, context: Context) -> Iterator[Case]:
    if not field.verbatim:
        question = field.own_question(context.locale)
        yield OrchestratorCase(form=form, field=field.name)
        yield QuickCheckCase(form=form, field=field.name, draft=question, verdict="approve")
    # A sample is valid, but knows nothing of `criteria` or of what a free answer is about.
    if not (field.criteria or field.takes_any_words):
        value = field.sample(Random(field.name), context)
        means = Gist(values={field.name: field.unparse(value)})
        yield ReviewerCase(form=form, field=field.name, said=(field.written(value, context),), means=means)
