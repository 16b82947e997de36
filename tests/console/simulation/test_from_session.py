import re
from datetime import timedelta
from pathlib import Path

import pytest

from agents.scripted import ScriptedModel
from console.simulation.fixtures.read import FixtureFile
from console.simulation.player import Player
from console.simulation.replay import form_source, replay
from tests.console.simulation.test_replay import FIXTURES
from webhooks.simulator import HIDDEN, Caller

CLINIC = """
title: Clinic
notify: {text: ["+12025550177"]}
fields:
  - {name: pin, type: code, label: PIN, pattern: "[0-9]{6}", sensitive: true}
  - {name: smoker, type: yes_no, sensitive: true}
  - {name: packs, type: integer, ask_if: smoker == no}
  - {name: phone, type: phone}
  - {name: remarks, type: text, criteria: Anything.}
"""


@pytest.fixture
def rebuilt(run):
    def rebuilt(session):
        result = run("fixture", session)
        assert result.stderr == ""
        file = FixtureFile.parse(result.stdout, Path("rebuilt.yaml"))
        assert replay(file.fixture, form_source(file)).passed
        return file

    return rebuilt


@pytest.fixture
def clinic():
    Path("forms").mkdir()
    Path("forms/clinic.yaml").write_text(CLINIC)


@pytest.mark.parametrize(
    "name",
    [
        "call_back",
        "call_text_page",
        "hidden_caller",
        "iteration_cap",
        "keypad_only",
        "sms",
        "asides",
        "corrections",
    ],
)
def test_a_stored_session_comes_back_as_the_call_that_made_it(start, rebuilt, name):
    original = FixtureFile.load(FIXTURES / f"{name}.yaml").fixture
    model = ScriptedModel()
    service = start(model=model, agents=original.agents)
    player = Player(Caller(service.app, original.form), service.runtime.forms.get(original.form))
    for step in original.steps:
        for turn in step.model:
            model.queue(*next(iter(turn.items())))
        if step.action == "wait":
            service.now += step.wait
        else:
            player.play(step)
    fixture = rebuilt(player.session.id).fixture
    assert fixture.agents == original.agents
    assert [step.hear for step in fixture.steps if step.hear] == [
        step.hear for step in player.steps if step.hear
    ]
    assert fixture.result.answers | {"phone": ""} == original.result.answers | {"phone": ""}
    assert fixture.result.status == "completed"


@pytest.mark.parametrize("number", ["four one five eight six seven five three oh nine", "It's 415-867-5309."])
def test_numbers_and_secrets_are_replaced_and_the_call_goes_the_same_way(start, clinic, rebuilt, number):
    model = ScriptedModel()
    remark = "Or try (646) 321-9876 after six"
    model.queue("reviewer", {"accept": {"answers": [{"field": "remarks", "value": remark, "quote": remark}]}})
    model.queue("auditor", {"report": {"summary": "Reach them on +14158675309.", "problems": []}})
    caller = Caller(start(model=model).app, "clinic", number="+13128675310")
    caller.dial()
    for words in ("7 3 1 9 4 6", "yes", "no", "two", number, "yes", remark, "yes"):
        caller.say(words)
    assert caller.session().status == "completed"
    Path("forms/clinic.yaml").unlink()

    file = rebuilt(caller.phone.call_sid)
    digits = re.sub(r"\D", "", file.text)
    assert not [each for each in ("731946", "8675309", "8675310", "3219876", "5550177") if each in digits]
    assert "eight six seven" not in file.text
    assert file.fixture.result.status == "completed"
    assert list(file.fixture.result.answers) == ["pin", "smoker", "packs", "phone", "remarks"]


def test_keyed_numbers_are_replaced_even_when_mistyped(start, clinic, rebuilt):
    caller = Caller(start().app, "clinic", number=HIDDEN)
    caller.dial()
    for keys in ("731946#", "1", "415867530#", "4158675309#", "1"):
        caller.press(keys)
    caller.say("Text me the link")
    caller.press("6463219876#")
    caller.press("1")
    file = rebuilt(caller.session().id)
    assert not re.search("731946|867530|3219876", re.sub(r"\D", "", file.text))
    assert "<link>" in file.fixture.steps[-1].texts[0]


def test_a_reply_that_came_too_late_is_replayed_as_a_timeout(start, rebuilt):
    class Slow(ScriptedModel):
        def reply(self, request):
            service.now += timedelta(seconds=11)
            service.runtime.tick()
            return super().reply(request)

    model = Slow()
    model.queue("reviewer", {"reject": {"feedback": "Vague."}})
    service = start(model=model)
    caller = Caller(service.app, "repair")
    caller.dial()
    caller.press("2")
    caller.say("It doesn't work")
    assert rebuilt(caller.session().id).fixture.steps[-1].model == [{"reviewer": {"fail": "timeout"}}]


def test_a_call_that_turned_down_an_earlier_session_stands_alone(start, rebuilt):
    caller = Caller(start().app, "survey")
    caller.dial()
    caller.press("5")
    caller.dial()
    caller.say("No")
    caller.press("1")
    fixture = rebuilt(caller.phone.call_sid).fixture
    assert ([step.value for step in fixture.steps], fixture.result.answers) == (["", "1"], {"rating": 1})


def test_a_session_from_the_web_page_alone(start, rebuilt):
    entries = {"rating": "4", "liked": ["staff", "speed"], "would_recommend": "true", "may_contact": "false"}
    start().app.test_client().post("/f/survey/page", data=entries)
    result = rebuilt("last").fixture.result
    assert (result.status, result.answers["liked"]) == ("completed", ["staff", "speed"])


def test_a_text_that_opts_out_comes_back(start, rebuilt):
    caller = Caller(start().app, "survey")
    for words in ("Hi", "4", "STOP"):
        caller.text(words)
    fixture = rebuilt("last").fixture
    assert (fixture.steps[-1].value, fixture.result.outcome) == ("STOP", "opted_out")


def test_a_lone_pound_key_comes_back(start, rebuilt):
    caller = Caller(start().app, "repair")
    caller.dial()
    caller.press("1")
    caller.press("#")
    assert [step.value for step in rebuilt("last").fixture.steps] == ["", "1", "#"]


def test_the_details_of_what_to_cancel_are_not_taken_for_a_phone_number(start, rebuilt):
    caller = Caller(start().app, "repair", number=HIDDEN)
    caller.dial()
    for words in ("I need to cancel my appointment", "Yes", "Ada Lovelace, ticket 4821337"):
        caller.say(words)
    result = rebuilt("last").fixture.result
    assert (result.outcome, result.remarks[-1]) == ("cancelled", "Ada Lovelace, ticket 4821337")


def test_an_unknown_session_is_a_message(start, run):
    start()
    result = run("fixture", "CA123")
    assert (result.exit_code, 'no session "CA123"' in result.output) == (1, True)
