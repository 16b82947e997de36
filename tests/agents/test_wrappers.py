"""The breaker and the deadline, which wrap every provider."""

import threading
from types import SimpleNamespace

import pytest

from agents.model import ModelError, ModelReply, ModelRequest
from agents.providers.breaker import CROWD, FAILURES_TO_OPEN, PAUSE, Breaker
from agents.providers.deadline import Deadline


def outcome(model, agent="reviewer", timeout=10.0):
    try:
        model.reply(ModelRequest(agent, "", (), (), timeout))
    except ModelError as error:
        return error.cause
    return "answered"


class Flaky:
    """A model behind a breaker, with a clock that the test moves."""

    def __init__(self, cause, turn_seconds=10):
        self.cause, self.calls, self.now = cause, 0, 0.0
        self.meanwhile = lambda: None
        ids = {"reviewer": "quick", "quickcheck": "quick", "auditor": "careful"}
        self.breaker = Breaker(self, ids, turn_seconds, clock=lambda: self.now)

    def reply(self, request):
        self.calls += 1
        self.meanwhile()
        if self.cause:
            raise ModelError(self.cause, "It failed.")
        return ModelReply()

    def fail_until_open(self, **request):
        for _ in range(FAILURES_TO_OPEN):
            outcome(self.breaker, **request)
        self.cause = None


@pytest.mark.parametrize(
    ("waiting", "seconds", "next_call"), [(CROWD, 5, "outage"), (CROWD, 3, "answered"), (5, 9, "answered")]
)
def test_a_crowd_that_gets_no_reply_opens_the_breaker_until_one_comes(waiting, seconds, next_call):
    model, outcomes = Flaky(None), []

    def begin_another():
        if model.calls == waiting:
            model.now, model.meanwhile = seconds, lambda: None
        outcomes.append(outcome(model.breaker))

    model.meanwhile = begin_another
    outcome(model.breaker)
    assert outcomes == [next_call] + ["answered"] * (waiting - 1)
    assert outcome(model.breaker) == "answered"


@pytest.mark.parametrize("cause", ["outage", "timeout"])
def test_the_breaker_opens_by_model_id_and_recovers_by_itself(cause):
    model = Flaky(cause)
    model.fail_until_open()
    assert outcome(model.breaker, "quickcheck") == "outage"
    assert outcome(model.breaker, "auditor") == "answered"
    model.now += PAUSE
    assert [outcome(model.breaker), outcome(model.breaker)] == ["answered", "answered"]


def test_one_call_tries_after_a_pause_and_its_failure_starts_another():
    model = Flaky("outage")
    model.fail_until_open()
    model.now, model.cause, others = PAUSE, "timeout", []
    model.meanwhile = lambda: others.append(outcome(model.breaker))
    assert [outcome(model.breaker), *others, outcome(model.breaker)] == ["timeout", "outage", "outage"]
    assert model.calls == FAILURES_TO_OPEN + 1


@pytest.mark.parametrize(("cause", "timeout"), [("blocked", 10), ("setup", 10), ("timeout", 0.5)])
def test_what_one_request_brought_on_itself_does_not_silence_the_model(cause, timeout):
    model = Flaky(cause)
    model.fail_until_open(timeout=timeout)
    assert outcome(model.breaker) == "answered"


def test_a_slow_models_breaker_follows_its_longer_turn():
    model = Flaky("timeout", turn_seconds=120)
    model.fail_until_open(timeout=10)
    assert outcome(model.breaker) == "answered"
    model.cause = "timeout"
    model.fail_until_open(timeout=120)
    model.now, others = PAUSE, []

    def a_minute_into_the_trial():
        model.now += 60
        others.append(outcome(model.breaker))

    model.meanwhile = a_minute_into_the_trial
    assert [outcome(model.breaker), *others] == ["answered", "outage"]


def test_only_failures_in_a_row_count():
    model = Flaky(None)
    for model.cause in ["outage", "outage", None] * 2:
        outcome(model.breaker)
    assert model.calls == 6


def test_calls_that_never_return_hold_a_bounded_number_of_threads():
    release = threading.Event()
    model = Deadline(SimpleNamespace(reply=lambda request: release.wait()), most_in_flight=2)
    assert [outcome(model, timeout=0.01) for _ in range(3)] == ["timeout", "timeout", "outage"]
    release.set()


def test_a_surprise_from_an_sdk_is_an_outage_and_frees_its_place():
    model = Deadline(SimpleNamespace(reply=lambda request: {}["what was said"]), most_in_flight=1)
    for _ in range(2):
        with pytest.raises(ModelError, match=r"^The model call failed \(KeyError\)\.$"):
            model.reply(ModelRequest("reviewer", "", (), (), 10))
