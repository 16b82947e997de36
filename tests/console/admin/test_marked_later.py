"""A field that is marked sensitive once it has been answered."""

import json
import re
from pathlib import Path

import pytest

from tests.console.admin.owner import newest, words
from tests.console.admin.tables import TABLE, csv_rows, downloaded, shown
from tests.support.service import form_of

CLINIC = """
title: Clinic
closing: "Thank you, {name}."
fields:
  - {name: name, type: name, question: "Your name?"<>}
  - {name: born, type: date, label: Date of birth, question: "Your date of birth?"<>}
  - {name: pills, type: integer, question: "How many pills?"<>}
  - {name: daily, type: calculated, value: "pills * 11"}
  - {name: rooms, type: integer, question: "How many rooms?"}
  - {name: note, type: text, question: "Anything else?"}
"""
OPEN, MARKED = CLINIC.replace("<>", ""), CLINIC.replace("<>", ", sensitive: true").replace(", {name}", "")
SECRETS = re.compile(
    r"Quintana|Kintana|March|1961|eighty.seven|(?<![\w:.-])(?:87|957)(?![\w:])", re.IGNORECASE
)


@pytest.fixture
def clinic(open_console):
    service, owner = open_console(OPEN)
    caller = service.caller()
    caller.dial()
    for reply in (
        *("Ana Kintana", "no", "Ana Quintana", "yes", "the fifth of March 1961", "eighty-seven", "four"),
        *("I am Ana Quintana, born March 5, 1961", "yes", "yes"),
    ):
        caller.say(reply)
    assert newest(service).status == "completed"
    service.write_form(MARKED)
    return service, owner


def secrets_in(text):
    return SECRETS.findall(re.sub(r"\d{3},? \d{3}|\d(,? \d){5}", "", text))  # less the reference


def test_the_console_hides_its_earlier_answers(clinic):
    service, owner = clinic
    session, table = f"/admin/sessions/{newest(service).id}", owner.get(TABLE)
    for page in (owner.get("/admin"), table, owner.get(session), owner.get(f"{session}/answers/born")):
        assert secrets_in(words(page)) == []
    assert "How many rooms? Respondent: four" in words(owner.get(session))
    assert "Name Ana Quintana" in words(owner.post(session))
    (row,) = csv_rows(downloaded(owner, table))
    assert [row[each] for each in ("Name", "Date of birth", "Daily", "Rooms")] == ["•••", "•••", "•••", "4"]
    assert json.loads(downloaded(owner, table, "jsonl").text)["answers"]["born"] == "1961-03-05"
    assert [len(owner.listed(q=each)) for each in ("1961-03-05", "87", "957", "four")] == [0, 0, 0, 1]
    for query in ("sort=born", "pills.from=80", "daily.is=957", "name.has=ana"):
        assert "is sensitive" in words(owner.get(f"{TABLE}?{query}"))


def test_log_hides_them_with_no_server_running(clinic):
    service, _ = clinic
    assert secrets_in(service.run("log", "last").stdout) == []


@pytest.mark.slow  # each masked answer is tried in a replay of its own
def test_a_fixture_has_stand_ins_for_them_that_go_the_same_way(clinic):
    service, _ = clinic
    assert "is not the stored one" not in service.run("fixture", "last", "-o", "made.yaml").stderr
    assert not re.search("Quintana|Kintana|1961|eighty", Path("made.yaml").read_text())
    assert service.run("replay", "made.yaml").exit_code == 0


def test_the_mark_outlasts_its_field_and_can_be_taken_back(clinic):
    service, owner = clinic
    service.wait()
    service.write_form(form_of("{name: rooms, type: integer}", "{name: pills, type: integer}"))
    assert shown(owner, column="Name (earlier)") == ["•••"]
    assert shown(owner, "pills.is=87", "Pills") == ["87"]


def test_no_agent_sees_it_in_a_session_that_was_under_way(open_console, model):
    fields = "{name: city, type: text<>}", "{name: rooms, type: integer}", "{name: cats, type: integer}"
    service, _ = open_console(form_of(*fields).replace("<>", ""), model=model)
    caller = service.caller()
    caller.dial()
    caller.say("Timbuktu")
    service.write_form(form_of(*fields).replace("<>", ", sensitive: true"))
    model.queue("reviewer", {"accept": {"answers": [{"field": "rooms", "value": "2", "quote": "purple"}]}})
    for reply in ("purple", "yes", "three"):
        caller.say(reply)
    assert {"reviewer", "auditor"} <= {each.agent for each in model.requests}
    assert "Timbuktu" not in repr(model.requests)
