import csv
import io
import json
from datetime import timedelta
from pathlib import Path

import pytest

from tests.support.campaigns import ANN, BOB, CAT

LIST = f"first name,phone,ward\nAnn,{ANN},=east\nBob,{BOB},west\nNobody,12,west\n"
KEY = {"Authorization": "Bearer secret"}


def begin(service, *options):
    Path("list.csv").write_text(LIST)
    return service.run("campaign", "start", "survey", "list.csv", "--name", "spring", *options)


def status(service):
    return json.loads(service.run("campaign", "status", "spring", "--json").stdout)


def test_a_dry_run_gives_the_cost_and_stores_nothing(service):
    output = begin(service, "--by", "call,call,text", "--dry-run").output
    assert "row 4:" in output and "At most 4 calls and 2 first texts" in output and "finishes: $0." in output
    assert "No statement of consent" in output and service.count("campaigns") == 0


def test_the_command_stores_a_campaign_and_the_server_runs_it(service, twilio):
    assert begin(service, "--consent", "Ticked the box on the card").exit_code == 0
    assert twilio.calls.placed == [] and "already" in begin(service).output
    service.run("campaign", "pause", "spring")
    service.wait(seconds=1)
    assert twilio.calls.placed == [] and status(service)["state"] == "paused"
    service.run("campaign", "resume", "spring")
    service.wait(seconds=1)
    service.wait(seconds=1)
    ann, bob = (call.callee(service.app) for call in twilio.calls.placed)
    ann.pick_up(), ann.say("yes"), ann.say("north"), bob.report("busy")
    service.wait(seconds=1)

    found = status(service)
    assert (found["state"], found["rates"]["RR1"], found["consent"]) == (
        "done",
        0.5,
        "Ticked the box on the card",
    )
    assert [(each["phone"], each["disposition"], each["attempts"]) for each in found["contacts"]] == [
        (ANN, "completed", 1),
        (BOB, "unreachable", 1),
    ]
    assert found["contacts"][0]["session"] == service.export()[0]["id"]
    assert "RR1 50.0%" in service.run("campaign", "status", "spring").output
    line = json.loads(service.run("campaign", "export", "spring").stdout.splitlines()[0])
    assert (
        line["answers"] == {"member": True, "branch": "North"} and line["history"][0]["result"] == "answered"
    )
    first, second = csv.DictReader(
        io.StringIO(service.run("campaign", "export", "spring", "--format=csv").stdout)
    )
    assert (first["known.ward"], first["answers.branch"]) == ("'=east", "North") and "call: busy" in second[
        "history"
    ]
    assert service.run("campaign", "export", "spring", "--format=xlsx").stdout_bytes.startswith(b"PK")
    assert "cannot be resumed" in service.run("campaign", "resume", "spring").output
    assert "There is: spring" in service.run("campaign", "stop", "sprung").output


def test_a_do_not_call_list_holds_for_campaigns_and_invitations_and_outlasts_start(service, twilio):
    Path("no.csv").write_text(
        "country,number,opted out\n,(202) 555-0111,yes\nGB,020 7946 0958,yes\n,soon,yes\n"
    )
    result = service.run("campaign", "do-not-call", "no.csv")
    assert result.exit_code == 1 and "row 4" in result.output and "2 numbers put on" in result.output
    service.text("START", number=ANN)
    service.texts()
    assert "1 left out: the number is on the do-not-call list" in begin(service).output
    service.wait(seconds=1)
    assert [call.to for call in twilio.calls.placed] == [BOB]
    assert "do-not-call" in service.run("invite", "survey", "list.csv", "--dry-run").output
    assert "2 numbers taken off" in service.run("campaign", "do-not-call", "no.csv", "--remove").output


def ask(service, headers=(), **body):
    return service.client.post(
        "/api/forms/survey/sessions", json={"by": "call", **body}, headers=KEY | dict(headers)
    )


def test_the_api_places_one_call_however_often_it_is_asked(start, twilio):
    service = start(api_key="secret")
    first, again = (ask(service, {"Idempotency-Key": "k"}, to=ANN, known={"first_name": "Ann"}) for _ in "12")
    assert (first.status_code, first.json) == (201, again.json)
    service.wait(seconds=1)
    (call,) = twilio.calls.placed
    callee = call.callee(service.app)
    assert "Are you a member, Ann?" in callee.pick_up().text
    callee.say("yes"), callee.say("south")
    assert service.client.get(first.location, headers=KEY).json["answers"]["branch"] == "South"
    assert "no campaigns" in service.run("campaign", "status").output


def test_a_call_by_the_api_waits_for_the_morning(start, twilio):
    service = start(api_key="secret")
    service.now += timedelta(hours=10)
    assert ask(service, to=ANN).json["waiting"] == {"reason": "quiet_hours", "until": "2027-03-03T14:00:00Z"}
    service.wait(hours=10)
    assert twilio.calls.placed == []
    service.wait(hours=1)
    assert len(twilio.calls.placed) == 1


@pytest.mark.parametrize(
    ("to", "error"), [(None, "invalid"), (CAT, "opted_out"), ("+442079460958", "country")]
)
def test_the_api_says_why_it_will_not_call(start, to, error):
    service = start(api_key="secret")
    service.text("STOP", number=CAT)
    response = ask(service, to=to)
    assert (response.status_code, response.json["error"], service.count("campaigns")) == (422, error, 0)
