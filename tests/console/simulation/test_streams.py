"""The tools on a stream."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from console.setup.server import listen, serve_in_thread
from console.simulation.fixtures.read import FixtureFile
from console.simulation.replay import form_source, replay
from tests.console.simulation.test_format_1 import RELEASED
from tests.console.simulation.test_replay import FIXTURES, SHIPPED, edited
from tests.support.service import form_of, voiceform
from webhooks.simulator import Caller, InProcess, OverHttp, Phone, SimulatorError

CALLS = [
    path
    for path in (*SHIPPED, *sorted(RELEASED.glob("*/*.yaml")))
    if re.search(r"^ *- call\b", text := path.read_text("utf-8"), re.M) and "\nstream: true" not in text
]
TO_THE_SUMMARY = "1\nfour on Friday at seven, inside\nno\nAda Lovelace\nyes\n"


@pytest.mark.parametrize("path", CALLS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_each_call_fixture_replays_on_a_stream(run, monkeypatch, path):
    sockets, real = [], InProcess.socket
    monkeypatch.setattr(InProcess, "socket", lambda *given: sockets.append(given) or real(*given))
    result = run("replay", "--stream", path)
    assert result.exit_code == 0, result.output
    assert sockets


def test_both_transports_say_the_same_words():
    file = FixtureFile.load(FIXTURES / "japanese.yaml")
    gathered, streamed = (replay(file.fixture, form_source(file), stream=each).got for each in (False, True))
    assert streamed == gathered


def test_update_on_a_stream_leaves_a_fixture_for_both_transports(run):
    path = edited("silence.yaml", "  - say: Five.\n", "  - say: Five.\n    tells: [parking]\n")
    assert run("replay", "--stream", "--update", path).output.startswith("updated")
    assert "stream:" not in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("stream: true\n", "", 'need "stream: true"'),
        ("  - call:\n", "  - call:\n    after_words: 2\n", "goes with say, press or drop"),
        ("after_words: 3", "after_words: -1", "after_words"),
        ("say: Ada Lovelace.\n", "say: Ada Lovelace.\n    pauses: {2: 1}\n", "between the words"),
        ("  - say: Ada", "  - drop:\n  - say: Ada", "no socket to drop"),
    ],
)
def test_a_streams_steps_are_checked(run, old, new, reason):
    result = run("replay", edited("stream_drops.yaml", old, new))
    assert result.exit_code == 1 and reason in result.output


def test_a_terminal_call_can_interrupt_and_both_its_recordings_keep_that(run):
    typed = TO_THE_SUMMARY + "/over 9 no, Saturday\n/drop\nyes\n"
    output = voiceform("call", "booking", "--stream", "--record", "made.yaml", input=typed).output
    assert "(not heard: " in output and "completed" in output
    assert "differ" not in output + voiceform("fixture", "last", "-o", "rebuilt.yaml").output
    made, rebuilt = (FixtureFile.load(Path(name)).fixture for name in ("made.yaml", "rebuilt.yaml"))
    assert made.stream and rebuilt.stream and made.result == rebuilt.result
    for fixture in (made, rebuilt):
        assert [(step.action, step.after_words) for step in fixture.steps[-3:-1]] == [
            ("say", 9),
            ("drop", None),
        ]
    assert run("replay", "made.yaml", "rebuilt.yaml").exit_code == 0


def test_a_call_by_gather_says_that_it_cannot_be_talked_over():
    assert "needs a streamed call" in voiceform("call", "booking", input="/over 2 four\n").output


def test_an_impatient_respondent_rehearses_on_a_stream():
    Path("f.yaml").write_text(
        form_of('{name: size, type: integer, question: "How many are coming?", min: 1}').replace(
            "false", "true"
        )
    )
    result = voiceform("rehearse", "f.yaml", "--stream")
    assert result.exit_code == 0, result.output
    assert re.search(r"impatient +en-US +completed", result.output)


@pytest.mark.parametrize("relay", ["refused", "unreachable", "skipped"])
def test_a_call_without_the_relay_goes_by_gather_and_is_greeted(start, relay):
    heard = start(calls="stream").caller("survey", relay=relay).dial()
    assert heard.gather and "automated" in heard.text and "how was your last visit" in heard.text


def test_a_phone_that_was_kept_as_json_connects_again(start):
    service = start(calls="stream")
    first = service.caller("survey")
    first.dial()
    second = Caller(service.app, Phone.model_validate_json(first.phone.model_dump_json()))
    assert second.press("4").relay and list(second.session().answers.values()) == [4]
    second.hang_up()
    with pytest.raises(SimulatorError, match="no socket"):
        second.drop()


def test_a_call_over_a_real_socket_survives_a_drop(start):
    service = start(calls="stream", background=True)
    config = service.app.config
    with listen("127.0.0.1", 0) as listener, serve_in_thread(service.app, listener):
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with closing(OverHttp(url, config["TWILIO_TOKENS"][0], config["PUBLIC_URL"])) as wire:
            caller = Caller(wire, "booking")
            assert caller.dial().relay
            caller.press("1")
            caller.say("four on Friday at seven, inside")
            heard = caller.drop()
            assert heard.relay and "allergy" in heard.text and "automated" not in heard.text
            caller.press("2")
            caller.say("Ada Lovelace")
            caller.say("yes")
            assert caller.say("yes").ended
            assert caller.session().status == "completed"
