"""Databases that earlier releases wrote go on opening, whole."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from agents.scripted import ScriptedModel
from console.data.export import export
from tests.support.service import voiceform
from voiceform.store import attention, listing, sessions, submissions
from voiceform.store.criteria import Search, SearchTerm
from voiceform.store.submissions import Selection

STORED = Path(__file__).with_name("stored")


def restore(script):
    """With --postgres, the file is then moved there."""
    with closing(sqlite3.connect("voiceform.db")) as db:
        db.executescript(script)
    if url := os.environ.get("VOICEFORM_DB"):
        assert voiceform("move-db", url, env={"VOICEFORM_DB": "voiceform.db"}).exit_code == 0


@pytest.fixture(params=sorted(STORED.glob("*.sql")), ids=lambda path: path.stem)
def service(request, start):
    restore(request.param.read_text())
    model = ScriptedModel()
    model.queue(
        "reviewer", {"accept": {"answers": [{"field": "guests", "value": "2", "quote": "me and my wife"}]}}
    )
    return start(model=model)


def test_its_submission_is_exported(service):
    (line,) = b"".join(export(service.runtime.database, Selection("booking"), "jsonl")).splitlines()
    submission = json.loads(line)
    assert submission["answers"]["foods"] == "peanuts"
    assert submission["audit"]["summary"] == "Four on Friday."


def test_its_answers_are_found_as_new_ones_are(service):
    with service.runtime.database.read() as db:
        (found,) = listing.find(db, listing.Query(search=Search((SearchTerm("peanut"),)))).ids
        assert submissions.get(db, found).values["foods"] == "peanuts"


def test_its_call_goes_on_from_the_command_menu(service):
    reply = service.webhook("/voice/booking/turn?after=15", CallSid="CA" + "2" * 32, Digits="1")
    assert b"Which day?" in reply.body


def test_its_job_and_its_queued_text_are_finished(service):
    service.wait(seconds=5)
    assert service.texts() == ["2 people.\nWhich day?", "Which day?"]


def test_its_opt_out_holds(service):
    service.caller(number="+12025550144").text("hi")
    assert service.texts() == []


def upgraded(start, *changes, format=1):
    """A service on a stored database, with some rows changed first."""
    restore(";".join([(STORED / f"format-{format}.sql").read_text(), *changes]))
    return start()


def test_queued_texts_of_format_1_go_in_order_and_one_that_was_being_sent_does_not_go_twice(start):
    service = upgraded(
        start,
        "DELETE FROM jobs",
        "UPDATE outbox SET status = 'queued', recipient = '+12025550142', purpose = 'reply'",
        "UPDATE outbox SET body = 'No. ' || id",
        "INSERT INTO outbox SELECT 3, NULL, kind, purpose, recipient, sender, 'No. 3', trial, created_at,"
        " 'sending', due_at, 1, NULL, NULL FROM outbox WHERE id = 1",
    )
    service.wait(minutes=1)
    assert service.texts() == ["No. 1", "No. 2"]
    assert service.column("SELECT status FROM outbox ORDER BY id") == ["sent", "sent", "unknown"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("not a mobile number (error 30006)", "landline"),
        ("not a mobile number", "landline"),
        ("the number has opted out (error 21610)", "opted_out"),
        ("the receiver answered 503", "other"),
    ],
)
def test_errors_of_format_1_become_codes_and_read_as_before(start, words, cause):
    service = upgraded(start, f"UPDATE outbox SET status = 'failed', error = '{words}'")
    (message,) = service.messages("reply")
    assert (message.cause, message.error) == (cause, words)


def test_marks_and_fallbacks_of_format_1_are_kept(start):
    problem = '[{"field": "guests", "problem": "Too many."}]'
    service = upgraded(
        start,
        f"UPDATE sessions SET audit = json_set(audit, '$.report.problems', json('{problem}'))",
        """UPDATE sessions SET fallback = '{"cause": "setup", "reason": "Bad key."}'""",
    )
    assert service.export()[0]["fallback"] == "setup"
    with service.runtime.database.read() as db:
        assert listing.find(db, listing.Query(mark="audit_problems")).ids == ["sebb85d5375ad"]
        assert sessions.latest_setup_failure(db) == "Bad key."


@pytest.mark.parametrize("is_handled", [True, False])
def test_marks_of_format_1_stay_as_they_were_handled(start, is_handled):
    handled = f"INSERT INTO handled SELECT id, 'urgent' FROM sessions WHERE {is_handled}"
    service = upgraded(start, "UPDATE sessions SET urgent = 1 WHERE status = 'completed'", handled)
    (id,) = service.column("SELECT id FROM sessions WHERE urgent")
    with service.runtime.database.read() as db:
        assert attention.marks(db, [id]) == {id: {"urgent": is_handled}}


@pytest.mark.parametrize("is_handled", [True, False])
def test_callers_of_format_6_who_wanted_a_person_or_to_cancel_are_to_be_called_back(start, is_handled):
    handled = f"INSERT INTO handled SELECT id, 'remarks' FROM sessions WHERE {is_handled}"
    with upgraded(start, handled, format=6).runtime.database.read() as db:
        numbers = dict(db.execute("SELECT id, number FROM sessions").fetchall())
        marked = {numbers[id]: marks for id, marks in attention.marks(db, [*numbers]).items() if marks}
    assert marked == {
        "+12025550145": {"unanswered": False},
        "+12025550146": {"no_operator": False},
        "+12025550148": {"cancellation": is_handled},
    }


def test_a_call_of_format_6_goes_on_from_the_read_back_of_a_secret_that_no_search_finds(start):
    service = upgraded(start, format=6)
    assert service.column("SELECT folded FROM answers WHERE field = 'pin'") == [""]
    reply = service.webhook("/voice/cakes/turn?after=25", CallSid="CA" + "7" * 32, Digits="1")
    assert b"<Hangup" in reply.body
    (submission,) = submissions.stream(service.runtime.database, Selection("cakes"))
    assert submission.plan.answers == {"cakes": 3, "price": 36, "pin": "73914"}
