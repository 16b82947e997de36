import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.support.model_server import ModelServer, agreeable
from tests.support.twilio_api import FakeTwilio


def test_the_demo_shows_the_agents_and_each_ending_and_touches_nothing(run):
    result = run("demo", env={"VOICEFORM_DB": "real.db", "VOICEFORM_AGENTS": "nonsense"})
    assert result.exit_code == 0
    for sign in (
        "Orchestrator  ask(",
        "QuickCheck  revise(",
        "Reviewer  reject(",
        "/l/",
        "were scripted",
        "make that five",
        "free parking",
        "ask my wife",
    ):
        assert sign in result.output
    assert result.output.count("Stored  completed") == 3
    assert max(map(cell_len, result.output.splitlines())) <= 80
    assert list(Path().iterdir()) == []


def test_a_piped_call_takes_keys_silence_and_speech_and_sends_nothing_real(run):
    with FakeTwilio() as twilio:
        typed = "4\n\n/nonsense\ntext me the link\nthe staff\nyes\nskip\n2\n"
        output = run("call", "survey", input=typed, env=twilio.environment).output
    assert twilio.requests == []
    for sign in ("(presses 4)", "(says nothing)", "There is no /nonsense", "/l/", "Stored  completed"):
        assert sign in output
    session = re.search(r"Session  (\w+)", output)[1]
    assert "the staff" in run("log", session).output
    assert run("export", "survey", "--format", "jsonl").stdout == ""


def test_a_number_goes_on_by_text_where_its_call_stopped(run):
    number = re.search(r"--from (\S+)", run("call", "survey", input="2\n").output)[1]
    output = run("text", "survey", "--from", number, input="Hello\nToo slow\n").output
    assert re.search(r'rating +2\n +went_wrong +"Too slow"', output)


def test_a_recording_holds_the_models_replies_and_replays_without_it(run):
    Path("pets.yaml").write_text("title: Pets\nfields: [{name: pet, type: text, criteria: An animal.}]\n")
    with ModelServer(agreeable) as model:
        model.queue("orchestrator", {"ask": {"question": "Which pet lives with you?"}})
        run("call", "pets.yaml", "--record", "calls/a.yaml", input="A cat\nyes\n", env=model.environment())
    recorded = Path("calls/a.yaml").read_text()
    for sign in ("form: ../pets.yaml", "question: Which pet lives with you?", "- reviewer:", "pet: A cat"):
        assert sign in recorded
    assert run("replay", "calls").exit_code == 0
    assert "already exists" in run("call", "pets.yaml", "--record", "calls/a.yaml").output


def test_words_cannot_drive_the_terminal(run):
    output = run("text", "survey", input="Hi\n1\n[red]slow\x1b[2J\n").output
    assert "[red]slow" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("command", ["call", "text"])
def test_bytes_that_python_lets_through_are_refused_as_not_utf8(run, monkeypatch, command):
    monkeypatch.setattr("builtins.input", lambda prompt: b"caf\xe9".decode(errors="surrogateescape"))
    result = run(command, "survey")
    assert (result.exit_code, "not UTF-8" in result.stderr) == (1, True)


def test_a_recording_that_cannot_be_saved_is_refused_before_the_call(run):
    Path("notes").write_text("")
    result = run("call", "survey", "--record", "notes/calls/a.yaml", input="4\n")
    assert (result.stdout, "Not a directory" in result.stderr) == ("", True)
