"""Every format of database that a release has written goes on opening, whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from agents.scripted import ScriptedModel
from console.data.export import export
from tests.runtime.test_jobs import TWO
from voiceform.store.submissions import Selection


@pytest.fixture(params=sorted(Path(__file__).with_name("stored").glob("*.sql")), ids=lambda path: path.stem)
def service(request, start, tmp_path):
    with closing(sqlite3.connect(tmp_path / "voiceform.db")) as db:
        db.executescript(request.param.read_text())
    model = ScriptedModel()
    model.queue("reviewer", TWO)
    return start(model=model)


def test_its_submission_is_exported(service):
    (line,) = b"".join(export(service.runtime.database, Selection("booking"), "jsonl")).splitlines()
    submission = json.loads(line)
    assert submission["answers"]["foods"] == "peanuts"
    assert submission["audit"]["summary"] == "Four on Friday."


def test_its_call_goes_on_from_the_command_menu(service):
    reply = service.webhook("/voice/booking/turn?after=15", CallSid="CA" + "2" * 32, Digits="1")
    assert b"Which day?" in reply.body


def test_its_job_and_its_queued_text_are_finished(service):
    service.wait(seconds=5)
    assert service.texts() == ["Guests: 2. Is that right? (1 yes, 2 no)", "Which day?"]


def test_its_opt_out_holds(service):
    service.caller(number="+12025550144").text("hi")
    assert service.texts() == []
