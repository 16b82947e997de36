"""Whatever a provider does, through its real client, ends in a result or a `Failed`."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.agents.samples import APPROVE, REVIEW, SAID, WORD, Budget, accept, ask, revise, team_on
from tests.support.model_wires import KEY
from voiceform.dialogue.agent_messages import Accepted, Claim, Worded

TWO_GUESTS = Accepted((Claim("guests", "2", SAID),))
PASSING = ["outage", "crash", "dropped", "html"]
UNUSABLE = [
    {"fail": "empty"},
    {"fail": "malformed"},
    {"fail": "cut_short"},
    {"prose": "Two guests, I think."},
    {"book_table": {"guests": 2}},
    {"accept": {"answers": "two"}},
]


@pytest.mark.parametrize("kind", PASSING)
def test_a_passing_failure_is_retried_once(server, provider, kind):
    server.queue("reviewer", {"fail": kind}, accept(), {"fail": kind}, {"fail": kind}, accept())
    team, budget = team_on(server, provider), Budget()
    assert team.review(REVIEW, budget) == TWO_GUESTS
    assert team.review(REVIEW, budget).cause == "outage"
    assert budget.outcomes == ["outage", "accept", "outage", "outage"]
    assert {call.model for call in budget.calls} == {server.requests[0].model}


@pytest.mark.parametrize(
    ("status", "body"), [(502, "<h1>Bad gateway</h1>"), (200, {"candidates": 7, "choices": 7}), (200, "[1]")]
)
def test_a_body_of_the_wrong_shape_is_tried_again(server, provider, status, body):
    server.queue("reviewer", {"http": {"status": status, "body": body}}, accept())
    assert team_on(server, provider).review(REVIEW, Budget()) == TWO_GUESTS


@pytest.mark.filterwarnings("ignore:.*is not a valid FinishReason")
def test_a_call_with_an_unknown_finish_does_not_count(server):
    call = {"functionCall": {"name": "command", "args": {"name": "skip"}}}
    body = {"candidates": [{"finishReason": "BRAND_NEW", "content": {"parts": [call]}}]}
    server.queue("reviewer", {"http": {"status": 200, "body": body}}, accept())
    assert team_on(server).review(REVIEW, Budget()) == TWO_GUESTS


def test_a_refused_connection_is_an_outage(server, provider):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        team = team_on(server, provider, model_url=f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        assert "could not be reached" in team.review(REVIEW, Budget()).reason


def test_a_rate_limit_is_left_alone_for_as_long_as_it_asks(server, provider):
    server.queue("reviewer", {"fail": "rate_limit"}, accept())
    failure = team_on(server, provider).review(REVIEW, Budget())
    assert (failure.cause, len(server.requests)) == ("outage", 1)
    assert "429" in failure.reason


def test_a_rate_limit_that_names_no_delay_is_retried(server, provider):
    server.queue("reviewer", {"http": {"status": 429, "body": {"error": {"code": 429}}}}, accept())
    assert team_on(server, provider).review(REVIEW, Budget()) == TWO_GUESTS


def test_a_reply_that_trickles_from_gemini_times_out(server):
    server.queue("reviewer", {"fail": "trickle"})
    assert team_on(server).review(REVIEW, Budget(seconds=0.3)).cause == "timeout"


@pytest.mark.parametrize(
    ("provider", "kind"), [("gemini", "timeout"), ("openai", "timeout"), ("openai", "trickle")]
)
def test_an_endless_reply_times_out_and_its_thread_ends(server, provider, kind):
    server.queue("reviewer", {"fail": kind})
    assert team_on(server, provider).review(REVIEW, Budget(seconds=0.3)).cause == "timeout"
    calls = [thread for thread in threading.enumerate() if thread.name == "model-call"]
    for thread in calls:
        thread.join(10)
    assert not any(thread.is_alive() for thread in calls)


def test_an_enormous_reply_is_cut_off(server):
    server.answer = lambda request: {"prose": "la " * 1_000_000}
    assert "bytes" in team_on(server, "openai").review(REVIEW, Budget()).reason


@pytest.mark.parametrize("kind", ["blocked", "unsafe"])
def test_a_blocked_request_is_not_sent_again(server, provider, kind):
    server.queue("reviewer", {"fail": kind})
    assert team_on(server, provider).review(REVIEW, Budget()).cause == "blocked"
    assert len(server.requests) == 1


@pytest.mark.parametrize("reply", UNUSABLE, ids=str)
def test_an_unusable_reply_gets_a_nudge_and_three_reach_the_cap(server, provider, reply):
    server.queue("reviewer", reply, accept(), reply, reply, reply)
    team = team_on(server, provider)
    assert team.review(REVIEW, Budget()) == TWO_GUESTS
    assert "calling accept or reject or command" in server.requests[1].messages[-1]
    assert team.review(REVIEW, Budget()).cause == "cap"
    assert len(server.requests) == 5


def test_a_call_that_ran_out_of_tokens_does_not_count(server):
    server.queue("orchestrator", ask("How many?"))
    server.queue("quickcheck", {"fail": "cut_short"}, APPROVE)
    budget = Budget()
    team_on(server).word(WORD, budget)
    assert budget.outcomes == ["ask", "invalid", "approve"]


def test_several_calls_at_once(server, provider):
    server.queue("orchestrator", ask("Card number?"), {"calls": [ask("How many?"), ask("And when?")]})
    server.queue("quickcheck", {"calls": [APPROVE, revise("Off topic.")]}, APPROVE)
    assert team_on(server, provider).word(WORD, Budget()) == Worded("How many?")


@pytest.mark.parametrize(
    ("kind", "words"), [("retired", "retired or misspelt"), ("daily_quota", "day's quota")]
)
def test_a_setup_error_names_the_model_and_its_setting(server, provider, caplog, kind, words):
    server.queue("reviewer", {"fail": kind})
    failure = team_on(server, provider, model_reviewer="old-model").review(REVIEW, Budget())
    assert (failure.cause, len(server.requests)) == ("setup", 1)
    assert all(part in failure.reason for part in (words, "old-model", "VOICEFORM_MODEL_REVIEWER"))
    assert failure.reason in caplog.text


def test_a_bad_key_names_its_setting_and_is_never_shown(server, provider, caplog):
    team = team_on(server, provider, **{f"{provider}_api_key": "stale-key"})
    failure = team.review(REVIEW, Budget())
    assert (failure.cause, len(server.requests)) == ("setup", 1)
    assert "refused the API key" in failure.reason
    assert f"{provider.upper()}_API_KEY" in caplog.text
    assert "stale-key" not in caplog.text


@pytest.mark.parametrize("status", [400, 402, 403, 404, 429, 500])
def test_what_a_server_echoes_reaches_neither_log_nor_reason(server, provider, caplog, status):
    body = {"error": {"code": status, "message": f"Cannot take {SAID} from {KEY}"}}
    server.answer = lambda request: {"http": {"status": status, "body": body}}
    failure = team_on(server, provider).review(REVIEW, Budget())
    assert failure.reason in caplog.text
    assert "Philippa" not in caplog.text
    assert KEY not in caplog.text


def test_an_outage_opens_the_breaker_for_that_model_alone(server):
    team = team_on(server, model_orchestrator="other-model", model_quickcheck="other-model")
    for _ in range(5):
        assert team.review(REVIEW, Budget()).cause == "outage"
    assert len(server.requests) == 3
    server.queue("orchestrator", ask("How many?"))
    server.queue("quickcheck", APPROVE)
    assert team.word(WORD, Budget()) == Worded("How many?")


def test_more_than_a_hundred_calls_can_be_in_flight(server, provider):
    callers = 120
    all_have_arrived = threading.Barrier(callers, timeout=50)
    server.answer = lambda request: (all_have_arrived.wait(), accept())[1]
    team = team_on(server, provider)
    with ThreadPoolExecutor(callers) as pool:
        verdicts = list(pool.map(lambda _: team.review(REVIEW, Budget(seconds=60)), range(callers)))
    assert verdicts == [TWO_GUESTS] * callers
