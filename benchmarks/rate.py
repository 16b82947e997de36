"""Spoken turns a second with no model, against the floor."""

import asyncio
import itertools
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks import booking, report
from benchmarks.line import PhoneLine, fictional_number
from benchmarks.servers import ServerProcess, running
from tests.support.twilio_api import FakeTwilio

RUNS = 5
CALLS = 160  # a run
AT_ONCE = 16

_QUESTIONS = (
    "How many people",
    "What day",
    "What time",
    "Where would",
    "Does anyone",
    "Which foods",
    "What name",
)
SPOKEN = [booking.REPLIES[question] for question in (*_QUESTIONS, "Is that right", "Is that all correct")]
_numbers = itertools.count()


def run(scratch: Path) -> bool:
    bare = (sys.executable, "-m", "benchmarks.floor", "{port}")
    with (
        FakeTwilio() as twilio,
        running(scratch / "floor", twilio.environment, bare) as floor,
        running(scratch / "rate", twilio.environment) as product,
    ):
        rates = [
            [asyncio.run(turns_a_second(server)) for server in (floor, product)] for _ in range(RUNS + 1)
        ]
        stored = [submission["answers"] for submission in product.submissions()]
    if stored != [booking.ANSWERS] * CALLS * (RUNS + 1):
        raise RuntimeError("The calls that were timed did not all end in the right booking.")
    floor_rate, product_rate = (
        median(column) for column in zip(*rates[1:], strict=True)
    )  # the first warms up
    report.heading(f"Rate: medians of {RUNS} interleaved runs, {AT_ONCE} calls at once", "floor", "voiceform")
    report.row("spoken turns a second", f"{floor_rate:.0f}", f"{product_rate:.0f}")
    share = product_rate / floor_rate
    return report.target("share of the floor's rate", f"{share:.0%}", ">= 40%", share >= 0.4)


async def turns_a_second(server: ServerProcess) -> float:
    elapsed = 0.0
    for _ in range(CALLS // AT_ONCE):
        lines = [PhoneLine(server, fictional_number(next(_numbers))) for _ in range(AT_ONCE)]
        for line in lines:
            await line.dial()
            await line.say("English")
        began = time.perf_counter()
        await asyncio.gather(*map(speak, lines))
        elapsed += time.perf_counter() - began
    return CALLS * len(SPOKEN) / elapsed


async def speak(line: PhoneLine) -> None:
    for words in SPOKEN:
        await line.say(words)
    line.close()
