"""Trying forms that know things: in fixtures, in the terminal and in rehearsals."""

import re
import runpy
import threading
from pathlib import Path

import pytest
from werkzeug.serving import make_server

from console.simulation.fixtures.read import FixtureFile
from console.simulation.player import Player
from console.simulation.replay import form_source, replay
from console.simulation.stage import Stage
from tests.console.simulation.test_replay import FIXTURES, edited
from tests.support.pictures import PNG
from tests.support.receivers import Receiver
from voiceform.dialogue.handlers import verify
from voiceform.forms.folder import RECIPES
from webhooks.simulator import Caller

SECRET = "whsec_" + "a" * 32
ADA = [f"--known={each}" for each in ("first_name=Ada", "born=1985-12-10", "visit_day=2027-03-04")]
BOOKS = "a table for two on Friday\n7:30\nAda Lovelace\nyes\n"
FREE = '--reply=free_times={"options": ["19:30", "21:00"]}'


def words(result):
    return " ".join(result.output.split())


def restaurant_at(url):
    text = (RECIPES / "restaurant.yaml").read_text().replace("http://127.0.0.1:8100", url)
    Path("restaurant.yaml").write_text(text)
    return "restaurant.yaml"


@pytest.mark.parametrize(
    ("name", "old", "new", "sign"),
    [
        ("restaurant_call", "sent: {party_size: 4, day", "sent: {party_size: 5, day", "step 2 differs"),
        ("restaurant_call", "to: submit_to", "to: free_times", "step 6 differs"),
        ("restaurant_lookup_fails", "fail: timeout", "note: nothing", 'Give either a "reply"'),
        ("restaurant_call", "reply: {known: {ticket: J1}}", "reply: <html>", "+   undelivered: true"),
        ("reminder_call", "born: '1985-12-10'", "born: soon", "Known value born: This is not a valid date"),
        ("reminder_call", "score: 3", "score: 2", "the result differs"),
        ("household_call", "seed: spring", "seed: autumn", "priority: schools"),
        ("household_quota", '"north"]', '"east"]', "no quota's `when`"),
        ("landlord_text", "[sample]", "[gone.png]", "Cannot read"),
    ],
)
def test_a_fixture_fails_on_what_it_sets_or_expects(run, name, old, new, sign):
    result = run("replay", edited(f"{name}.yaml", old, new))
    assert result.exit_code == 1 and sign in result.output


@pytest.mark.parametrize(
    "name",
    [
        *("reminder_call", "reminder_text", "reminder_stranger", "reminder_page"),
        *("restaurant_text", "restaurant_lookup_fails", "landlord_call", "household_call", "household_quota"),
    ],
)
def test_a_stored_session_comes_back_with_all_around_it_but_its_secrets(start, run, name):
    original = FixtureFile.load(FIXTURES / f"{name}.yaml").fixture
    service = start(folder=RECIPES, now=original.now)
    form = service.runtime.forms.get(original.form)
    stage = Stage(service.runtime, form, original.known, original.seed, original.full_quotas)
    player = Player(Caller(service.app, form.id), form, stage=stage)
    for step in original.steps:
        player.play(step)

    made = run("fixture", player.session.id)
    assert made.stderr == "" and "1985" not in made.stdout and "8100" not in made.stdout
    file = FixtureFile.parse(made.stdout, Path("made.yaml"))
    assert replay(file.fixture, form_source(file)).passed
    secrets = {"known": {"born"}, "answers": {"date_of_birth"}}
    assert file.fixture.result.model_dump(exclude=secrets) == original.result.model_dump(exclude=secrets)


def test_a_secret_that_a_look_up_gave_is_neither_kept_with_its_reply_nor_recorded(run):
    Path("bank.yaml").write_text("""
        title: Bank
        known: [{name: code, type: code, pattern: "[0-9]{6}"}]
        fields:
          - {name: who, type: lookup, url: "http://127.0.0.1:1/?token=hush"}
          - {name: pin, type: code, pattern: "[0-9]{6}", verify: code}
          - {name: size, type: integer}
    """)
    reply = '--reply=who={"known": {"code": "731942"}, "say": "Found 731942."}'
    assert "Stored completed" in words(run("call", "bank.yaml", reply, input="111111#\n731942#\n4\nyes\n"))
    made = run("fixture", "last").stdout
    assert "731942" not in made and "hush" not in made
    assert FixtureFile.parse(made, Path("made.yaml")).fixture.result.status == "completed"


def test_a_trial_with_known_values_is_recorded_and_only_a_vouched_caller_hears_them(run):
    assert "reminder for Ada" not in words(run("call", "reminder", *ADA, input=""))
    recorded = run("call", "reminder", *ADA, "--vouched", "--record=r.yaml", input="12101985#\nno\n")
    assert "reminder for Ada" in words(recorded) and "completed, cancelled" in words(recorded)
    assert run("replay", "r.yaml").exit_code == 0


def test_a_recording_keeps_its_shuffle_and_finds_its_photo(run):
    run("text", "household", "--record=calls/h.yaml", input="Hi\nnorth\n1\nAnn\n9\n900\n1\n")
    Path("tap.png").write_bytes(PNG)
    typed = "seven\nno\nThe kitchen tap drips\nyes\nyes\n/photo tap.png\n"
    assert "<photo>" in run("call", "landlord", "--record=calls/l.yaml", input=typed).output
    assert "seed:" in Path("calls/h.yaml").read_text() and "2 ok" in run("replay", "calls").output


@pytest.mark.parametrize(
    ("option", "sign"),
    [
        ("--known=ticket", "NAME=VALUE"),
        ("--known=tikket=1", "no such known value"),
        ("--reply=free=error", "free_times"),
        ("--reply=free_times=[1", "give error, timeout, or JSON"),
    ],
)
def test_a_bad_option_is_named_before_the_call(run, option, sign):
    result = run("call", "restaurant", option, input="")
    assert result.exit_code and sign in words(result) and "dials" not in result.output


def test_the_owners_system_is_reached_only_as_far_as_is_asked(run):
    with Receiver({"options": ["19:30"]}) as receiver:
        form = restaurant_at(f"http://127.0.0.1:{receiver.port}")
        assert "Stand-in submit_to is sent" in words(run("text", form, FREE, input=BOOKS))
        assert run("rehearse", form, FREE).exit_code == 0
        assert receiver.bodies == []
        said = words(run("text", form, "--reach=lookups", "--record=r.yaml", input=BOOKS))
        assert "Your system free_times" in said and "Stand-in submit_to" in said
        assert run("replay", "r.yaml").exit_code == 0
        assert len(receiver.bodies) == 1


@pytest.mark.parametrize(
    ("said", "stored"),
    [("seven thirty", "19:30"), ("at nine please", "21:00"), ("none", "none"), ("nine thirty", None)],
)
def test_a_look_ups_times_are_heard_as_times(run, said, stored):
    Path("slots.yaml").write_text("""
        title: Slots
        fields:
          - {name: free_times, type: lookup, url: "http://127.0.0.1:1/"}
          - {name: time, type: choice, options_from: free_times, options: [none]}
    """)
    found = re.search(r'time +"(.*)"\n +Session', run("call", "slots.yaml", FREE, input=said + "\n").output)
    assert (found and found[1]) == stored


def test_the_restaurant_books_with_its_own_server(run, monkeypatch):
    monkeypatch.setenv("VOICEFORM_WEBHOOK_SECRET", SECRET)
    assert "restaurant_server.py" in run("init", "restaurant").output
    code = runpy.run_path("restaurant_server.py", run_name="restaurant_server")
    server = make_server("127.0.0.1", 0, code["app"])
    threading.Thread(target=server.serve_forever, daemon=True).start()
    form = restaurant_at(f"http://127.0.0.1:{server.port}")
    try:
        first = run(
            "call", form, "--reach=all", input="eight on Friday\nseven thirty\nAda Lovelace\nyes\nyes\n"
        )
        late = run("text", form, "--reach=all", FREE, input=BOOKS + "9pm\nyes\n")
        forged = run("text", form, "--reach=all", input=BOOKS, env={"VOICEFORM_WEBHOOK_SECRET": "whsec_YWJj"})
    finally:
        server.shutdown()
        server.server_close()
    assert "Your ticket is J1" in words(first)
    assert re.search("just been taken.*Your ticket is J2", words(late))
    assert "answered 401" in words(forged) and len(code["bookings"]) == 2


@pytest.mark.parametrize(
    ("form", "rows"),
    [
        ("reminder", ["someone else en-US unverified", "second try en-US confirmed", "declines"]),
        ("restaurant", ["system down en-US transferred", "A stand-in played your system"]),
        ("landlord", ["cooperative en-US emergency"]),
        ("household", ["corrects an entry", "removes an entry", "over quota en-US over_quota"]),
    ],
)
def test_each_recipe_rehearses(run, form, rows):
    result = run("rehearse", form)
    assert result.exit_code == 0, result.output
    assert all(row in words(result) for row in [*rows, "Every branch was reached"])


def test_a_rehearsal_notices_a_check_that_lets_anyone_pass(run, monkeypatch):
    check = verify.check
    monkeypatch.setattr(
        verify, "check", lambda talk, field, value, by: check(talk, field, talk.state.known[field.verify], by)
    )
    result = run("rehearse", "reminder")
    assert result.exit_code == 1 and "should have been unverified" in words(result)
