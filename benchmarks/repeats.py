"""What a turn costs in a form with 20 entries of 10 fields, against one in the booking."""

import asyncio
import itertools
from pathlib import Path
from statistics import median

from benchmarks import report
from benchmarks.line import PhoneLine, fictional_number
from benchmarks.scale import booking_turn_seconds
from benchmarks.servers import ServerProcess, running
from tests.support.twilio_api import FakeTwilio

RUNS = 5
FORM = """
title: Household
fields:
  - {name: size, type: integer, question: "How many people live there?", max: 20}
  - name: people
    type: repeat
    label: Person
    count: size
    fields:
      - {name: first_name, type: name, question: "What is the name of person {index}?", confirm: never}
      - {name: age, type: integer, question: "How old is {first_name}?", max: 120}
      - {name: works, type: yes_no, ask_if: age >= 16}
      - {name: hours, type: integer, ask_if: works}
      - {name: leaves, type: time, ask_if: works}
      - {name: travel, type: choice, options: [Bus, Car, Bicycle]}
      - {name: smokes, type: yes_no}
      - {name: health, type: choice, options: [Good, Fair, Poor]}
      - {name: visits, type: integer}
      - {name: insured, type: yes_no}
  - {name: total, type: calculated, value: sum(people.hours)}
"""
NAMES = "Ann Ben Carl Dana Eric Fay Gus Hana Ivan Jo Kim Leo Mia Ned Olga Paul Rosa Sam Tom Uma".split()  # noqa: SIM905
REPLIES = ("Forty.", "Yes.", "Thirty.", "Seven a.m.", "The bus.", "No.", "Fair.", "Two.", "Yes.")

_numbers = itertools.count(50_000)


def run(scratch: Path) -> bool:
    folder = scratch / "repeats"
    (folder / "forms").mkdir(parents=True)
    (folder / "forms" / "household.yaml").write_text(FORM)
    with (
        FakeTwilio() as twilio,
        running(scratch / "booking", twilio.environment) as plain,
        running(folder, twilio.environment) as long,
    ):
        calls = ((booking_turn_seconds, plain), (_household_turn_seconds, long))
        times = [[asyncio.run(call(server)) for call, server in calls] for _ in range(RUNS + 1)]
    booking, household = (median(column) for column in zip(*times[1:], strict=True))
    report.heading("Repeats: one call at a time", "booking", "20 x 10")
    report.row("a turn", report.milliseconds(booking), report.milliseconds(household))
    ratio = household / booking
    return report.target("200 fields in entries cost", f"{ratio:.2f} times", "<= 2", ratio <= 2)


async def _household_turn_seconds(server: ServerProcess) -> float:
    line = PhoneLine(server, fictional_number(next(_numbers)))
    replies = ["Twenty.", *(words for name in NAMES for words in (f"{name}.", *REPLIES)), "Yes."]
    seconds = await line.dial("household") + sum([await line.say(words) for words in replies])
    line.close()
    if "has been received" not in line.twiml:
        raise RuntimeError(f"The household's call did not finish: {line.twiml}")
    return seconds / (len(replies) + 1)
