"""A process remembers its calls between turns, and what is stored always has the last word."""

import pytest

from tests.support.service import PIN, boiler_visit, voiceform
from voiceform.store import sessions


@pytest.fixture
def defaults(twilio):
    return boiler_visit(twilio)


@pytest.fixture
def loads(monkeypatch):
    loaded, get = [], sessions.get
    monkeypatch.setattr(sessions, "get", lambda db, id, now: loaded.append(id) or get(db, id, now))
    return loaded


def test_turns_in_one_process_load_no_session(service, loads):
    service.call()
    assert len(loads) == 1  # for the report that the call has ended
    assert service.export()[0]["answers"] == {
        "rooms": 4,
        "leaking": True,
        "where": "under the sink",
        "pin": PIN,
    }


def test_an_answer_by_text_through_another_process_is_not_overwritten(service, start):
    caller = service.caller()
    caller.dial()
    caller.say("four")
    start().text("actually five rooms")
    for words in ("no", PIN, "yes"):
        caller.say(words)
    assert service.export()[0]["answers"] == {"rooms": 5, "leaking": False, "pin": PIN}


def test_a_session_that_is_forgotten_in_mid_call_does_not_come_back(service):
    caller = service.caller(number="+13125550142")
    caller.dial()
    caller.say("four")
    assert voiceform("forget", "+13125550142", "--yes", env=service.env).exit_code == 0
    assert caller.say("no").ended
    assert service.export("--partial") == []


def test_a_call_that_has_gone_quiet_is_let_go(service, loads):
    caller = service.caller()
    caller.dial()
    service.wait(minutes=3)
    caller.say("four")
    assert len(loads) == 1
