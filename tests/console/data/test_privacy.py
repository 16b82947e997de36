import json
import sqlite3
import stat
import threading
from contextlib import closing
from pathlib import Path

import pytest

from agents.scripted import ScriptedModel
from tests.support.service import FORM, form_of, voiceform
from webhooks.simulator import HIDDEN, THEIR_NUMBER

DIGITS = THEIR_NUMBER[2:].encode()
OTHER = "+12025550111"


def on_disk():
    return b"".join(path.read_bytes() for path in Path().glob("voiceform.db*"))


@pytest.mark.sqlite
def test_forget_leaves_no_byte_of_a_person_while_the_server_has_the_file_open(start):
    model = ScriptedModel()
    model.queue("auditor", {"report": {"summary": "Marmalade is leaking.", "problems": []}})
    service = start(FORM + "notify: {email: [owner@example.com]}", model=model)
    service.call(where="behind the zanzibar poster")
    service.text("hi", "3", "text me the link")
    service.write_form(form_of("{name: age, type: integer}"), "poll")
    Path("people.csv").write_text(f"phone\n{THEIR_NUMBER}\n")
    service.wait(days=2)
    assert "1 invited" in service.run("invite", "poll", "people.csv").stdout
    service.call(where="next to the aquarium", number=OTHER)
    traces = (DIGITS, b"zanzibar", b"Marmalade")
    assert all(trace in on_disk() for trace in traces)

    result = service.run("forget", THEIR_NUMBER, "--yes")

    assert result.exit_code == 0 and "3 sessions" in result.stdout
    assert Path("voiceform.db-wal").exists()
    assert [trace for trace in traces if trace in on_disk()] == []
    assert [each["from_number"] for each in service.export("--partial")] == [OTHER]
    service.call()


@pytest.mark.sqlite
def test_forget_clears_what_an_ordinary_delete_leaves_in_the_file(service):
    service.call()
    with closing(sqlite3.connect("voiceform.db")) as db, db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute("DELETE FROM sessions")
    service.runtime.database.checkpoint()
    assert DIGITS in on_disk()
    service.run("forget", THEIR_NUMBER, "--yes")
    assert DIGITS not in on_disk()


@pytest.mark.sqlite
def test_a_large_file_is_rewritten_only_when_asked(service, monkeypatch):
    monkeypatch.setattr("console.commands.forget.COMPACTS_UNASKED", 1000)
    service.call()
    assert "run this again with --compact" in service.run("forget", THEIR_NUMBER, "--yes").stdout
    assert service.export() == []


@pytest.mark.parametrize(
    "typed", ["(202) 555-0143", "202.555.0143", "1 202 555 0143", "＋１２０２５５５０１４３", "0012025550143"]
)
def test_forget_takes_a_number_as_people_type_it(service, typed):
    service.call()
    assert service.run("forget", *typed.split(), "--yes").stdout.startswith(f"{THEIR_NUMBER}: 1 session")
    assert service.export() == []


def test_forget_does_not_guess_between_countries(start):
    service = start(sms_countries="US,GB")
    service.call(number="+12079460123")
    service.call(number="+442079460123")
    assert "could be +12079460123 or +442079460123" in service.run("forget", "2079460123", "--yes").stderr
    assert "is not a phone number" in service.run("forget", "Alice", "--yes").stderr
    assert "Add --yes" in service.run("forget", "+442079460123").stderr
    assert len(service.export()) == 2


def test_forget_finds_a_keyed_mobile_and_a_phone_answer(start):
    service = start(form_of("{name: phone, type: phone, country: US}", "{name: age, type: integer}"))
    caller = service.caller(number=HIDDEN)
    caller.dial()
    caller.say("text me the link")
    caller.press("2025550143#")
    caller.press("1")
    service.text("hi", "202-555-0143", number=OTHER)

    (warning,) = [
        line for line in service.run("forget", THEIR_NUMBER).stdout.splitlines() if "another" in line
    ]
    assert f"came from another number, {OTHER}" in warning and len(service.export("--partial")) == 2
    assert "2 sessions" in service.run("forget", THEIR_NUMBER, "--yes").stdout
    assert DIGITS not in on_disk() and service.export("--partial") == []


def test_forget_masks_the_number_in_the_words_of_someone_else(service):
    texter = service.text("hi", "4", "yes", "ask my neighbour on (202) 555-0143 please", "yes", number=OTHER)
    assert "1 other session" in service.run("forget", THEIR_NUMBER, "--yes").stdout
    assert b"555-0143" not in on_disk()
    texter.text("55555")
    (session,) = service.export()
    assert "neighbour" in session["answers"]["where"] and "•••" in session["answers"]["where"]


def test_an_opt_out_outlasts_forget(service):
    service.text("hi", "STOP")
    service.run("forget", THEIR_NUMBER, "--yes")
    Path("people.csv").write_text(f"phone\n{THEIR_NUMBER}\n")
    assert DIGITS not in on_disk()
    assert "has opted out" in service.run("invite", "visit", "people.csv").stdout


@pytest.mark.sqlite
def test_forget_does_not_claim_success_while_a_reader_keeps_a_copy(service, monkeypatch):
    monkeypatch.setattr("voiceform.store.sqlite.wipe._PATIENCE_SECONDS", 0)
    service.call()
    with service.runtime.database.read() as db:
        db.execute("SELECT * FROM sessions").fetchall()
        result = service.run("forget", THEIR_NUMBER, "--yes")
    assert result.exit_code == 1 and "run this again" in result.stderr
    assert service.run("forget", THEIR_NUMBER, "--yes").exit_code == 0
    assert DIGITS not in on_disk()


@pytest.mark.sqlite
def test_a_backup_taken_during_calls_is_whole_private_and_can_be_served(service):
    service.call()
    calls = threading.Thread(target=lambda: [service.call() for _ in range(10)])
    calls.start()
    result = service.run("backup", "copies/")
    calls.join()

    (copy,) = Path("copies").iterdir()
    assert str(copy) in result.stdout and stat.S_IMODE(copy.stat().st_mode) == 0o600
    restored = voiceform("export", "visit", env={"VOICEFORM_DB": str(copy)}).stdout.splitlines()
    assert restored and list(map(json.loads, restored)) == service.export()[: len(restored)]
    assert len(service.export()) == 11


@pytest.mark.sqlite
def test_a_backup_replaces_nothing_unasked_and_never_the_database(service):
    Path("copy.db").write_text("precious")
    assert "--force" in service.run("backup", "copy.db").stderr
    assert Path("copy.db").read_text() == "precious"
    assert service.run("backup", "copy.db", "--force").exit_code == 0
    assert Path("copy.db").read_bytes().startswith(b"SQLite")
    assert "is the database itself" in service.run("backup", "forms/../voiceform.db", "--force").stderr


@pytest.mark.sqlite
def test_a_damaged_database_leaves_the_last_backup_alone():
    assert "Nothing to back up" in voiceform("backup").stderr
    Path("voiceform.db").write_text("not a database" * 100)
    Path("copy.db").write_text("precious")
    said = voiceform("backup", "copy.db", "--force").stderr
    assert "No backup was made" in said and "space" not in said
    assert Path("copy.db").read_text() == "precious"
    assert sorted(map(str, Path().iterdir())) == ["copy.db", "voiceform.db"]
