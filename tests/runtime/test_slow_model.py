"""VOICEFORM_TURN_SECONDS, and every wait that follows it."""

import threading
from pathlib import Path

import pytest

from agents.scripted import ScriptedModel
from tests.support.model_server import ModelServer, agreeable
from voiceform.runtime import calls
from webhooks.simulator import wire

FORM = "title: Pets\nsummary: false\nfields: [{name: pet, type: text, criteria: An animal.}]\n"
CAT = {"accept": {"answers": [{"field": "pet", "value": "a cat", "quote": "a cat"}]}}


@pytest.mark.parametrize(
    ("turn_seconds", "wording", "review", "audit"), [(10, 30, 10, 45), (120, 360, 120, 540), (4, 30, 4, 45)]
)
def test_each_agents_time_follows_it_but_only_a_turn_gets_shorter(
    start, turn_seconds, wording, review, audit
):
    model = ScriptedModel()
    model.queue("reviewer", CAT)
    service = start(FORM, model=model, turn_seconds=turn_seconds)
    service.runtime.wordings.prepare(service.runtime.forms.get(service.form_id), "en-US", "voice")
    caller = service.caller()
    caller.dial()
    caller.say("a cat")
    timeouts = {request.agent: request.timeout for request in model.requests}
    assert timeouts == {"orchestrator": wording, "reviewer": review, "auditor": audit}


def test_a_call_holds_for_as_long_as_the_turn_may_take_and_says_so_now_and_then(start, monkeypatch):
    monkeypatch.setattr(calls, "WAIT_SECONDS", 0.001)
    model, forty_holds = ScriptedModel(), threading.Event()
    model.queue("reviewer", CAT)
    reply = model.reply
    model.reply = lambda request: (forty_holds.wait(30), reply(request))[1]
    service = start(
        FORM.replace("criteria", "verbatim: true, criteria"), model=model, background=True, turn_seconds=600
    )
    caller = service.caller()
    caller.dial()
    caller.wire.pause = lambda seconds: len(caller.webhooks) > 40 and forty_holds.set()
    heard = caller.say("a cat")
    assert len(heard.holds) >= 10
    assert service.export()[0]["answers"] == {"pet": "a cat"}


@pytest.mark.parametrize(
    ("command", "typed"), [("call", "a cat\n"), ("text", "Hi\na cat\n"), ("rehearse", None)]
)
def test_the_terminal_outwaits_a_model_that_is_slower_than_twilio_allows(run, monkeypatch, command, typed):
    monkeypatch.setattr(wire, "DEADLINE_SECONDS", 0)
    Path("pets.yaml").write_text(FORM)
    with ModelServer(agreeable) as server:
        env = server.environment() | {"VOICEFORM_TURN_SECONDS": "90"}
        output = run(command, "pets.yaml", input=typed, env=env).output
    assert ("Stored  completed" if typed else "calls completed") in output
    assert "Twilio" not in output
    assert min(int(request.headers["x-server-timeout"]) for request in server.requests) > 60


def test_the_designer_gets_longer_too(run):
    with ModelServer() as server:
        env = server.environment() | {"VOICEFORM_TURN_SECONDS": "100"}
        run("design", "--title", "Pets", "--purpose", "Count pets", env=env)
    assert int(server.requests[0].headers["x-server-timeout"]) > 1700


@pytest.mark.parametrize("value", ["0", "601", "soon", "nan"])
def test_a_senseless_value_is_refused_by_name(run, value):
    result = run("evaluate", env={"VOICEFORM_TURN_SECONDS": value})
    assert (result.exit_code, "VOICEFORM_TURN_SECONDS: " in result.output) == (1, True)
