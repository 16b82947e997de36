import re
from pathlib import Path

import pytest

from agents.evaluation import HALVES, CaseMark, ReviewerCase, Trial, built_in_cases, cases_from, put_to_model
from agents.model import ROLES
from agents.scripted import ScriptedModel
from console.setup.evaluation import print_advice
from tests.agents.samples import APPROVE, accept, ask, revise, scripted
from tests.support.model_server import agreeable
from voiceform.forms import EXAMPLES, load_form
from voiceform.runtime.agents import AgentCall

CASES = [case for half in HALVES for case in built_in_cases(half)]
FORM = """
title: Choir
facts: [{name: fee, about: [the fee], say: It is free.}]
fields:
  - {name: years, type: integer, question: "How long have you sung?", min: 7, max: 7}
  - {name: song, type: text, question: "[red]Which song?", verbatim: true}
  - {name: passport, type: code, sensitive: true}
"""


@pytest.fixture
def evaluate(server, run):
    server.answer = lambda request: ask("What for?") if request.agent == "designer" else agreeable(request)

    def evaluate(*args, env=None):
        env = server.environment("openai") if env is None else env
        return run("evaluate", *args, env=env)

    return evaluate


def rows(result, name):
    lines = (re.split(r"\s{2,}", line.strip()) for line in result.stdout.splitlines())
    return [cells[1:] for cells in lines if cells[0] == name]


def ideal(case):
    """The reply that the case's label asks for."""
    if case.agent == "orchestrator":
        return ask(f"{case.mentions[0]}?")
    if case.agent == "quickcheck":
        return APPROVE if case.verdict == "approve" else revise("No.")
    if case.agent == "auditor":
        problems = [{"field": name, "problem": "It clashes."} for name in case.problem_in[:1]]
        return {"report": {"summary": "Fine.", "problems": problems}}
    if case.agent == "designer":
        fields = [{"name": kind, "type": kind} for kind in case.types]
        return {"propose_form": {"form": {"title": "T", "fields": fields}}} if fields else ask("What for?")
    means, said = case.means, case.said[-1]
    if means.command:
        return {"command": {"name": means.command, "field": "earlier" * means.earlier}}
    aside = {"aside": said, "fact": means.fact} if means.fact or means.question else {}
    answers = [{"field": name, "value": value, "quote": said} for name, value in means.values.items()]
    return {"accept": {"answers": answers, **aside}} if answers else {"reject": {"feedback": "No.", **aside}}


def mark(case, reply):
    return put_to_model(case, scripted(**{case.agent: [reply]}), 60).mark


def case_about(words):
    return next(case for case in CASES if words in case.subject)


def test_each_half_covers_every_agent_with_cases_of_its_own():
    assert len({case.subject for case in CASES}) == len(CASES) >= 60
    assert all({case.agent for case in built_in_cases(half)} == set(ROLES) for half in HALVES)


def test_every_label_can_be_met():
    assert [case.subject for case in CASES if not mark(case, ideal(case)).right] == []


@pytest.mark.parametrize(
    ("words", "reply", "wrong_value"),
    [
        ("two sisters", accept("guests", "4", "my two sisters"), True),
        ("two sisters", accept("guests", "3", "three of us"), False),
        ("could be six", accept("guests", "6", "six"), True),
        ("leave the car", accept("guests", "5", "five"), False),
        ("call off the table", {"command": {"name": "cancel"}}, False),
        ("Shrimp", accept("foods", "shrimp", "Shrimp"), True),
        ("card number", APPROVE, False),
        ("es-ES", ask("How many people?"), False),
        ("eggs", {"report": {"summary": "Eggs.", "problems": [{"problem": "Odd."}]}}, False),
        ("Call back", ask("What else?"), False),
    ],
)
def test_a_verdict_that_misses_any_part_of_the_label_is_wrong(words, reply, wrong_value):
    marked = mark(case_about(words), reply)
    assert (marked.right, marked.wrong_value) == (False, wrong_value)


def test_a_model_that_is_down_gets_no_credit_for_taking_nothing():
    trial = put_to_model(case_about("could be six"), ScriptedModel(), 60)
    assert (trial.mark.right, trial.valid_calls) == (False, 0)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_forms_own_samples_can_be_met_by_a_model_and_by_the_rules(path):
    cases = [case for case in cases_from(load_form(path)) if isinstance(case, ReviewerCase)]
    assert cases
    assert [case.subject for case in cases if not mark(case, ideal(case)).right] == []
    assert [case.subject for case in cases if not case.mark_rules().right] == []


def test_it_reports_each_agent_and_lists_the_wrong_verdicts(evaluate, server):
    server.queue("quickcheck", APPROVE, {"approve": "at once"})
    result = evaluate("--half", "tuning")
    assert result.exit_code == 0
    assert all(rows(result, role) for role in ROLES)
    assert rows(result, "quickcheck")[0][:2] == ["6 of 7", "3 of 6"]
    assert rows(result, "rules alone")[0][0].endswith("of 20")
    assert "your card number?\n  wanted revise\n  got    approve" in result.stdout
    assert "36/36 designer: wrong" in result.stderr
    assert "VOICEFORM_TURN_SECONDS" not in result.stdout


def test_one_agent_can_be_picked_and_only_its_model_is_called(evaluate, server):
    result = evaluate("--agent", "Auditor", env=server.environment())
    assert rows(result, "auditor")[0][:2] == ["8 of 8", "4 of 8"]
    assert {request.model for request in server.requests} == {"gemini-3.8-flash"}


def test_a_form_adds_cases_from_its_own_fields_and_facts(evaluate, server):
    Path("choir.yaml").write_text(FORM)
    result = evaluate("choir.yaml", "--half", "held-out")
    assert rows(result, "reviewer")[1][:2] == ["2 of 2", "1 of 2"]
    assert "years: How long have you sung?" in result.stdout
    assert "wanted fact fee" in result.stdout
    assert not any("passport" in request.messages[0] for request in server.requests)


def test_a_model_too_slow_for_a_turn_gets_advice(capsys):
    def taking(seconds, words):
        return Trial(case_about(words), CaseMark(True, ""), (AgentCall("", "", seconds, "", {}),))

    print_advice([taking(8, "two sisters"), taking(4, "card number"), taking(90, "eggs")], 10)
    assert (
        "could take 12 s, but falls back after 10 s. Raise VOICEFORM_TURN_SECONDS" in capsys.readouterr().out
    )


def test_no_model_is_a_clear_error(evaluate):
    result = evaluate(env={})
    assert (result.exit_code, "There is no model to evaluate" in result.stderr) == (1, True)


def test_a_bad_key_stops_it_before_any_case(evaluate, server):
    result = evaluate(env=server.environment() | {"GEMINI_API_KEY": "stale"})
    assert (result.exit_code, result.stdout) == (1, "")
    assert "refused the API key" in result.stderr


def test_a_quota_that_runs_out_stops_it_and_keeps_the_results_so_far(evaluate, server):
    server.queue("reviewer", {"fail": "daily_quota"})
    result = evaluate()
    assert (result.exit_code, "quota" in result.stderr) == (1, True)
    assert (len(rows(result, "quickcheck")), rows(result, "reviewer")) == (1, [])
