"""Spoken turns a second with no model, against the floor."""

import asyncio
import itertools
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import booking, report
from benchmarks.line import PhoneLine, fictional_number
from benchmarks.servers import ServerProcess, running
from tests.support.twilio_api import FakeTwilio

RUNS = 5
CALLS = 160  # a run
AT_ONCE = 16
FLOOR = (sys.executable, "-m", "benchmarks.floor", "{port}")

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
# A process keeps its work on short replies. With spaces before each full stop, only "peanuts" is short.
NEVER_HEARD = [words.replace(".", " " * 32 + ".") for words in SPOKEN]
_numbers = itertools.count()

NewLine = Callable[[str], PhoneLine]  # from this number


def run(scratch: Path) -> bool:
    with (
        FakeTwilio() as twilio,
        running(scratch / "floor", twilio.environment, FLOOR) as floor,
        running(scratch / "rate", twilio.environment) as product,
    ):
        to_floor, to_product = partial(PhoneLine, floor), partial(PhoneLine, product)
        floor_rate, usual, unheard = rates(
            [(to_floor, SPOKEN), (to_product, SPOKEN), (to_product, NEVER_HEARD)]
        )
        check_bookings(product, 2 * CALLS * (RUNS + 1))
    report.heading(f"Rate: medians of {RUNS} interleaved runs, {AT_ONCE} calls at once", "a second", "share")
    report.row("the floor", f"{floor_rate:.0f}")
    report.row("replies that recur", f"{usual:.0f}", f"{usual / floor_rate:.0%}")
    report.row("replies read from scratch", f"{unheard:.0f}", f"{unheard / floor_rate:.0%}")
    share = usual / floor_rate
    return report.target("share of the floor's rate", f"{share:.0%}", ">= 55%", share >= 0.55)


def rates(ways: Sequence[tuple[NewLine, Sequence[str]]]) -> list[float]:
    runs = [[asyncio.run(turns_a_second(*way)) for way in ways] for _ in range(RUNS + 1)]
    return [median(column) for column in zip(*runs[1:], strict=True)]  # the first warms up


def check_bookings(server: ServerProcess, count: int) -> None:
    if [submission["answers"] for submission in server.submissions()] != [booking.ANSWERS] * count:
        raise RuntimeError("The calls that were timed did not all end in the right booking.")


async def turns_a_second(new_line: NewLine, replies: Sequence[str] = SPOKEN) -> float:
    elapsed = 0.0
    for _ in range(CALLS // AT_ONCE):
        lines = [new_line(fictional_number(next(_numbers))) for _ in range(AT_ONCE)]
        for line in lines:
            await line.dial()
            await line.say("English")
        began = time.perf_counter()
        await asyncio.gather(*(speak(line, replies) for line in lines))
        elapsed += time.perf_counter() - began
    return CALLS * len(replies) / elapsed


async def speak(line: PhoneLine, replies: Sequence[str] = SPOKEN) -> None:
    for words in replies:
        await line.say(words)
    line.close()
