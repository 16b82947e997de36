import asyncio
import os

import pytest

from benchmarks.campaign.carrier import PlacedCall
from benchmarks.faults import cluster, one_machine
from benchmarks.faults.people import Person
from benchmarks.faults.verdict import Evidence, breaches
from benchmarks.postgres import find_initdb

ANSWERS = {"party_size": 3, "rooms": 4, "years": 5}
CALLER, TEXTER, CONTACT = "+13122200000", "+13122200001", "+13122200002"


@pytest.mark.slow
def test_a_short_run_of_faults_breaks_no_promise(tmp_path):
    harness = one_machine.run(tmp_path, seed=1, people=9)
    assert harness.broken == []
    assert harness.faults["workers killed"] and harness.faults["database locks"]


@pytest.mark.slow
@pytest.mark.skipif(not (find_initdb() or os.environ.get("CI")), reason="PostgreSQL is not installed")
def test_nor_does_one_with_three_servers_on_postgres(tmp_path):
    evidence, events = asyncio.run(cluster.run(tmp_path, seed=1, count=cluster.FEWEST))
    assert {promise: cases for promise, cases in breaches(evidence).items() if cases} == {}
    assert (
        events["servers killed"]
        and events["database restarts, fast"]
        and events["database restarts, immediate"]
    )
    assert events["calls that began streamed"] and events["calls that began by <Gather>"]
    assert evidence.texts and evidence.finished


def call(attempt, began):
    return PlacedCall({"Url": f"/attempts/{attempt}"}, "answers", began=began, ended=began + 1)


def sound_run():
    ways = {CALLER: "call", TEXTER: "text", CONTACT: "campaign"}
    return Evidence(
        [
            Person(
                number, way, ANSWERS, heard=[0, 1, 1, 2, 3], acknowledged=3, texts_sent=2 * (way == "text")
            )
            for number, way in ways.items()
        ],
        texts=[{"To": TEXTER, "StatusCallback": "/texts/1/status"}],
        calls={CONTACT: [call(1, began=10)]},
        finished={CONTACT: 11},
        posted={number: {"first"} for number in ways},
        exported=[
            {"from_number": number, "status": "completed", "answers": dict(ANSWERS)} for number in ways
        ],
        dispositions={CONTACT: "completed"},
        crashes=[],
    )


WRONGS = [
    ("an acknowledged answer is not stored", lambda run: run.exported[0]["answers"].pop("years")),
    ("an acknowledged answer is not stored", lambda run: run.exported.pop()),
    ("an answered question was asked again", lambda run: run.people[0].hear(1)),
    ("a wrong answer is stored", lambda run: run.exported[0]["answers"].update(rooms=3)),
    ("never finished", lambda run: run.exported[1].update(status="in_progress")),
    ("a caller got an error, and no apology", lambda run: vars(run.people[0]).update(has_met_an_error=True)),
    ("submitted twice", lambda run: run.exported.append(run.exported[0])),
    ("submitted twice", lambda run: run.posted[CALLER].add("second")),
    ("the owner's system and the export differ", lambda run: run.posted.pop(CALLER)),
    ("a text went out twice", lambda run: run.texts.append(run.texts[0])),
    (
        "a text was answered twice",
        lambda run: run.texts.extend({"To": TEXTER, "StatusCallback": n} for n in "23"),
    ),
    ("dialled twice for one attempt", lambda run: run.calls[CONTACT].insert(0, call(1, began=0))),
    ("dialled more often than --by says", lambda run: run.calls[CONTACT].extend([call(2, 20), call(3, 30)])),
    ("dialled while on a call with us", lambda run: run.calls[CONTACT].append(call(2, began=10.5))),
    ("dialled after finishing", lambda run: run.calls[CONTACT].append(call(2, began=20))),
    ("a disposition is open or wrong", lambda run: run.dispositions.update({CONTACT: "in_progress"})),
    ("an unexpected error was logged", lambda run: run.crashes.append("KeyError")),
]


def test_a_sound_run_passes_and_every_check_is_tried_below():
    assert breaches(sound_run()) == {promise: [] for promise, _ in WRONGS}


@pytest.mark.parametrize(("promise", "wrong"), WRONGS)
def test_each_check_can_fail(promise, wrong):
    wrong(run := sound_run())
    assert len(breaches(run)[promise]) == 1
