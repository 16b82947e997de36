import subprocess
import sys

import pytest

from agents.model import ModelError, ModelMessage, ModelRequest, Tool
from agents.providers import choices_for, estimated_cost, model_for, probe_models
from agents.team import Team
from tests.agents.samples import APPROVE, REVIEW, Budget, accept, team_on
from tests.support.model_wires import KEY
from voiceform.dialogue.agent_messages import Accepted
from voiceform.errors import VoiceformError
from voiceform.settings import Settings

LOCAL = {"model_url": "http://localhost:11434/v1", "model": "qwen"}


def chosen(**values):
    return {role: (c.model, c.thinking) for role, c in choices_for(Settings.isolated(**values)).items()}


def probes(server, provider="gemini", **values):
    settings = Settings.isolated(**server.settings(provider) | values)
    return probe_models(settings, model_for(settings))


@pytest.mark.parametrize("values", [{}, {"agents": "off"}, {"agents": "off", "openai_api_key": "stray"}])
def test_no_model(values):
    assert model_for(Settings.isolated(**values)) is None


def test_gemini_is_quick_where_a_caller_waits_and_careful_elsewhere():
    quick, careful = ("gemini-3.5-flash-lite", "minimal"), ("gemini-3.8-flash", "low")
    assert chosen(gemini_api_key="k", openai_api_key="k") == {
        "orchestrator": quick,
        "quickcheck": quick,
        "reviewer": quick,
        "auditor": careful,
        "designer": careful,
    }


def test_a_roles_setting_beats_the_general_one_and_thinking_follows_the_model():
    choices = chosen(
        gemini_api_key="k",
        model="gemini-3.8-flash",
        model_quickcheck="gemini-3.1-flash-lite",
        thinking_auditor="high",
        thinking_designer="default",
    )
    assert choices["reviewer"] == ("gemini-3.8-flash", "low")
    assert choices["quickcheck"] == ("gemini-3.1-flash-lite", "minimal")
    assert (choices["auditor"][1], choices["designer"][1]) == ("high", None)


@pytest.mark.parametrize(
    ("values", "fix"),
    [
        ({"provider": "gemini", "openai_api_key": "k"}, "GEMINI_API_KEY"),
        ({"provider": "openai", "gemini_api_key": "k"}, "VOICEFORM_MODEL_URL"),
        ({"model_url": LOCAL["model_url"]}, "Set VOICEFORM_MODEL "),
        ({"agents": "always"}, "VOICEFORM_AGENTS=off"),
        ({"gemini_api_key": "“pasted”"}, "GEMINI_API_KEY holds a character"),
    ],
)
def test_an_impossible_combination_says_what_to_set(values, fix):
    with pytest.raises(VoiceformError, match=fix):
        model_for(Settings.isolated(**values))


def test_the_gemini_sdk_is_imported_only_for_gemini():
    script = (
        "import sys; from agents.providers import model_for; from voiceform.settings import Settings;"
        f"assert model_for(Settings.isolated(**{LOCAL})); print('google.genai' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_what_gemini_is_sent(server, monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "someone-elses")
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    server.queue("reviewer", accept())
    budget = Budget(seconds=4)
    team_on(server).review(REVIEW, budget)
    (request,) = server.requests
    assert request.path == "/v1beta/models/gemini-3.5-flash-lite:generateContent"
    assert (request.headers["x-goog-api-key"], request.headers["x-server-timeout"]) == (KEY, "10")
    assert request.body["store"] is False
    assert request.body["toolConfig"]["functionCallingConfig"] == {
        "mode": "ANY",
        "allowedFunctionNames": ["accept", "reject", "command"],
    }
    assert request.body["generationConfig"] == {
        "maxOutputTokens": 2048,
        "thinkingConfig": {"thinking_level": "MINIMAL"},
    }
    assert (budget.calls[0].tokens_in, budget.calls[0].reply) == (request.size // 4, accept())


def test_a_refused_thinking_level_is_dropped_for_good(server, caplog):
    server.queue("reviewer", accept(), accept())
    team = team_on(server, model="gemini-3.8-flash", thinking="minimal")
    assert [type(team.review(REVIEW, Budget())) for _ in range(2)] == [Accepted, Accepted]
    assert ["thinkingConfig" in r.body["generationConfig"] for r in server.requests] == [True, False, False]
    assert "VOICEFORM_THINKING_REVIEWER" in caplog.text


def test_thinking_is_billed_and_a_rerouted_id_is_logged(server, caplog):
    call = {"functionCall": {"name": "command", "args": {"name": "skip"}}}
    body = {
        "candidates": [{"finishReason": "STOP", "content": {"parts": [call]}}],
        "usageMetadata": {"candidatesTokenCount": 5, "thoughtsTokenCount": 20},
        "modelVersion": "gemini-3.5-flash-lite",
    }
    server.queue("reviewer", {"http": {"status": 200, "body": body}})
    budget = Budget()
    team_on(server, model="gemini-2.5-flash").review(REVIEW, budget)
    assert [(c.model, c.tokens_in, c.tokens_out) for c in budget.calls] == [("gemini-3.5-flash-lite", 0, 25)]
    assert "gemini-2.5-flash are answered by gemini-3.5-flash-lite" in caplog.text


def test_a_local_server_needs_no_key(server):
    server.queue("reviewer", {"prose": "Two."}, accept())
    assert isinstance(team_on(server, "openai", openai_api_key=None).review(REVIEW, Budget()), Accepted)
    request = server.requests[-1]
    assert (request.path, "authorization" in request.headers) == ("/v1/chat/completions", False)
    assert [message["role"] for message in request.body["messages"]] == [
        "system",
        "user",
        "assistant",
        "user",
    ]
    assert (server.requests[0].body["tool_choice"], request.body["max_tokens"]) == ("required", 2048)


def test_a_model_that_cannot_be_forced_is_offered_its_tools(server):
    refusal = {
        "http": {"status": 400, "body": {"error": {"message": "Thinking does not go with tool_choice"}}}
    }
    server.queue("reviewer", refusal, accept(), accept())
    team = team_on(server, "openai")
    assert [type(team.review(REVIEW, Budget())) for _ in range(2)] == [Accepted, Accepted]
    assert [request.body["tool_choice"] for request in server.requests] == ["required", "auto", "auto"]


def test_openrouter_is_told_not_to_keep_data_and_its_error_inside_a_200_is_read(requests_mock):
    url = "https://openrouter.ai/api/v1"
    requests_mock.post(f"{url}/chat/completions", json={"error": {"code": 402, "message": "No credit"}})
    team = Team(model_for(Settings.isolated(openai_api_key="k", model_url=url, model="some/model")))
    assert "has no credit" in team.review(REVIEW, Budget()).reason
    assert requests_mock.last_request.json()["provider"]["data_collection"] == "deny"


def ask(model, seconds=10, max_tokens=2048):
    tool = Tool("accept", "Accept it.", {"type": "object"})
    return model.reply(
        ModelRequest("reviewer", "Judge.", (ModelMessage("user", "{}"),), (tool,), seconds, max_tokens)
    )


@pytest.mark.parametrize(
    ("model", "thinking", "sent"),
    [
        ("gpt-5.6", "none", {"max_completion_tokens": 2048, "reasoning_effort": "none"}),
        ("gpt-5.6", None, {"max_completion_tokens": 2048, "reasoning_effort": "none"}),
        ("gpt-5.6", "low", {"max_completion_tokens": 2048, "reasoning_effort": "none"}),
        ("gpt-5", "low", {"max_completion_tokens": 2048, "reasoning_effort": "low"}),
        ("gpt-4.1", "low", {"max_tokens": 2048}),
    ],
)
def test_what_a_model_demands_is_learnt_once(server, model, thinking, sent):
    server.answer = lambda request: accept()
    team = team_on(server, "openai", model=model, thinking=thinking)
    assert isinstance(team.review(REVIEW, Budget()), Accepted)
    server.requests.clear()
    assert isinstance(team.review(REVIEW, Budget()), Accepted)
    (request,) = server.requests
    assert {name: request.body[name] for name in request.body if name.startswith(("max", "reason"))} == sent


def test_azure_gets_the_new_name_for_the_limit_at_once(requests_mock):
    url = "https://ours.openai.azure.com/openai/v1"
    requests_mock.post(f"{url}/chat/completions", json={"choices": []})
    ask(model_for(Settings.isolated(openai_api_key="k", model_url=url, model="deployed")))
    assert [each.json()["max_completion_tokens"] for each in requests_mock.request_history] == [2048]


def test_a_limit_that_does_not_fit_the_context_is_left_to_the_server(server):
    server.answer = lambda request: accept()
    model = model_for(Settings.isolated(**server.settings("openai") | {"model": "vllm-8k"}))
    for limit in (2048, 16_384, 16_384, 2048):
        assert ask(model, max_tokens=limit).calls
    assert [request.body.get("max_tokens") for request in server.requests[1:]] == [16_384, None, None, 2048]


def test_a_context_too_small_for_the_prompt_says_how_to_raise_it(server):
    failed = team_on(server, "openai", model="vllm-tiny").review(REVIEW, Budget())
    assert failed.cause == "setup" and "--max-model-len" in failed.reason


def test_no_thinking_is_geminis_least():
    choices = chosen(gemini_api_key="k", thinking="None")
    assert (choices["reviewer"][1], choices["auditor"][1]) == ("minimal", "low")


@pytest.mark.parametrize(
    ("provider", "kind", "cure"),
    [
        ("gemini", "spending_cap", "Raise the cap"),
        ("openai", "data_policy", "privacy settings"),
        ("openai", "no_endpoint", "cannot call tools"),
    ],
)
def test_a_refusal_is_not_taken_for_another_of_its_status(server, provider, kind, cure):
    server.answer = lambda request: {"fail": kind}
    failed = team_on(server, provider).review(REVIEW, Budget())
    assert failed.cause == "setup" and cure in failed.reason


@pytest.mark.parametrize("finish", ["ESCALATION", "PUP_LIMITED_DISABLED"])
def test_a_reply_that_google_stopped_is_not_asked_for_again(server, finish):
    server.queue("reviewer", {"http": {"status": 200, "body": {"candidates": [{"finishReason": finish}]}}})
    failed = team_on(server).review(REVIEW, Budget())
    assert (failed.cause, finish in failed.reason, len(server.requests)) == ("blocked", True, 1)


def test_a_reply_that_trickles_is_hung_up_on(server, provider):
    server.queue("reviewer", {"fail": "trickle"})
    with pytest.raises(ModelError) as raised:
        ask(model_for(Settings.isolated(**server.settings(provider))), seconds=0.3)
    assert raised.value.cause == "timeout" and server.abandoned.wait(10)


def test_each_model_is_probed_once(server):
    server.queue("quickcheck", APPROVE, {"fail": "retired"})
    quick, careful = probes(server)
    assert (quick.model, quick.roles[-1], quick.problem) == ("gemini-3.5-flash-lite", "reviewer", None)
    assert careful.roles == ("auditor", "designer")
    assert "VOICEFORM_MODEL_AUDITOR" in careful.problem
    assert "no longer available" in careful.problem


def test_a_probe_catches_a_model_that_only_talks(server):
    server.ignores = {"tools", "schema"}
    assert "without calling a tool" in probes(server, "openai")[0].problem


def test_a_probe_hides_an_echoed_key(server):
    assert "Bearer [key]" in probes(server, "openai", openai_api_key="stale-key")[0].problem


def test_cost_is_estimated_only_for_known_models():
    assert estimated_cost("gemini-3.5-flash-lite", 2_000_000, 100_000) == pytest.approx(0.85)
    assert estimated_cost("qwen", 1, 1) is None
