"""An OpenAI-compatible server gets its tools in whichever way it honours."""

import json
import threading

import pytest

from agents.auditor import AUDITOR
from agents.designer import DESIGNER
from agents.orchestrator import ORCHESTRATOR
from agents.providers import model_for, probe_models
from agents.providers.call_styles import TRIAL_TOKENS, written_calls
from agents.quickcheck import QUICKCHECK
from agents.reviewer import REVIEWER
from agents.team import Team
from agents.tools import validate
from tests.agents.samples import APPROVE, REVIEW, Budget, accept, team_on
from voiceform.dialogue.agent_messages import Accepted
from voiceform.settings import Settings

PROSE = {"prose": "Two, I think."}


def styles_of_reviews(server, count=3):
    server.answer = lambda request: accept()
    team = team_on(server, "openai")
    assert [type(team.review(REVIEW, Budget())) for _ in range(count)] == [Accepted] * count
    return [request.style for request in server.requests]


def test_a_server_that_enforces_tools_keeps_them(server):
    assert styles_of_reviews(server) == ["tools"] * 3


@pytest.mark.parametrize("fault", ["ignores", "refuses"])
def test_a_server_that_does_not_gets_a_schema_from_then_on(server, fault):
    setattr(server, fault, {"tools"})
    assert styles_of_reviews(server) == ["tools", "schema", "schema", "schema"]
    calls = server.requests[-1].body["response_format"]["json_schema"]["schema"]["anyOf"]
    declared = [tool["function"]["parameters"] for tool in server.requests[0].body["tools"]]
    assert [call["properties"]["arguments"] for call in calls] == declared


def test_a_call_written_as_text_is_not_wasted(server):
    server.queue(
        "reviewer", {"prose": json.dumps({"name": "accept", "arguments": accept()["accept"]}) + " So..."}
    )
    assert styles_of_reviews(server) == ["tools", "schema", "schema"]


@pytest.mark.parametrize("fault", ["ignores", "refuses"])
def test_a_server_without_schemas_keeps_tools_even_after_more_prose(server, fault):
    setattr(server, fault, {"schema"})
    server.queue("reviewer", PROSE, accept(), PROSE)
    assert styles_of_reviews(server, 2) == ["tools", "schema", "tools", "tools", "tools"]


@pytest.mark.parametrize(("text", "style"), [("Let me see. " * 50, "schema"), (None, "tools")])
def test_a_first_reply_is_kept_short_and_asked_for_again_if_prose_or_thinking_filled_it(server, text, style):
    choice = {"finish_reason": "length", "message": {"content": text}}
    body = {"choices": [choice], "usage": {"completion_tokens": TRIAL_TOKENS}}
    server.queue("reviewer", {"http": {"status": 200, "body": body}})
    assert styles_of_reviews(server, 2) == ["tools", style, style]
    assert [request.body["max_tokens"] for request in server.requests] == [TRIAL_TOKENS, 2048, 2048]


def test_one_bad_request_does_not_unlearn_a_schema_that_has_worked(server):
    server.ignores = {"tools"}
    server.queue("reviewer", accept(), {"http": {"status": 400, "body": "The context is full."}}, accept())
    team = team_on(server, "openai")
    assert [type(team.review(REVIEW, Budget())).__name__ for _ in range(3)] == [
        "Accepted",
        "Failed",
        "Accepted",
    ]
    assert [request.style for request in server.requests] == ["tools", "schema", "schema", "schema"]


def test_a_server_with_neither_is_told_so(server):
    server.refuses = {"tools", "schema"}
    assert "cannot call tools" in team_on(server, "openai").review(REVIEW, Budget()).reason


@pytest.mark.parametrize(("before", "style"), [([], "schema"), ([accept()], "tools")])
def test_a_timeout_brings_the_schema_only_if_tools_have_never_worked(server, before, style):
    server.queue("reviewer", *before, {"fail": "timeout"}, accept())
    team = team_on(server, "openai")
    for _ in before:
        team.review(REVIEW, Budget())
    assert team.review(REVIEW, Budget(seconds=0.3)).cause == "timeout"
    for thread in threading.enumerate():
        if thread.name == "model-call":
            thread.join(10)
    assert isinstance(team.review(REVIEW, Budget()), Accepted)
    assert server.requests[-1].style == style


def test_each_model_id_is_remembered_apart(server):
    server.queue("reviewer", PROSE, accept())
    server.queue("quickcheck", APPROVE, APPROVE)
    settings = Settings.isolated(**server.settings("openai"), model_reviewer="small")
    model = model_for(settings)
    server.answer = lambda request: APPROVE
    Team(model).review(REVIEW, Budget())
    probe_models(settings, model)
    assert {(each.model, each.style) for each in server.requests[2:]} == {
        ("small", "schema"),
        ("local-model", "tools"),
    }


def test_a_probe_passes_a_model_that_needs_the_schema(server):
    server.ignores = {"tools"}
    server.queue("quickcheck", APPROVE)
    settings = Settings.isolated(**server.settings("openai"))
    assert probe_models(settings, model_for(settings))[0].problem is None


@pytest.mark.parametrize(
    "agent", [ORCHESTRATOR, QUICKCHECK, REVIEWER, AUDITOR, DESIGNER], ids=lambda a: a.role
)
def test_a_prompt_shows_a_valid_call_of_each_tool(agent):
    examples = [line[line.index('{"name"') :] for line in agent.prompt.splitlines() if '{"name"' in line]
    shown = {type(validate(written_calls(example), agent.tools)[0]) for example in examples}
    assert shown == set(agent.tools)
