"""500 calls at once, a turn every 5 s each, a fifth of them with the model: working, and then hanging."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from benchmarks import booking, report
from benchmarks.line import PhoneLine, WebhookFailed, fictional_number
from benchmarks.servers import ServerProcess, running
from tests.support.model_server import ModelServer
from tests.support.twilio_api import FakeTwilio

LINES = 500
PACE_SECONDS = 5
MEASURED_SECONDS = 40

# Ten turns a call, counting the one that begins it. The vague answer and the allergy go to the Reviewer.
REPLIES = booking.REPLIES | {"What day": f"{booking.DAY_IN_WORDS} at seven, on the terrace."}
TURNS = 10


@dataclass
class Tally:
    quick: list[float] = field(default_factory=list)
    with_model: list[float] = field(default_factory=list)
    slowest_webhook: float = 0.0
    errors: int = 0
    calls: int = 0
    lost: int = 0
    megabytes: float = 0.0


def run(scratch: Path) -> bool:
    tallies = [_measure(scratch / "load", hangs=False), _measure(scratch / "hanging", hangs=True)]
    report.heading(f"Load: {LINES} calls at once for {MEASURED_SECONDS} s", "700 ms model", "hanging model")
    report.row(
        "turns, and those with the model",
        *(f"{len(t.quick + t.with_model)}, {len(t.with_model)}" for t in tallies),
    )
    for label, waits in [
        ("no model", [t.quick for t in tallies]),
        ("with the model", [t.with_model for t in tallies]),
    ]:
        report.row(f"{label}, p50", *(report.milliseconds(median(each)) for each in waits))
        report.row(f"{label}, p99", *(report.milliseconds(report.percentile(each, 0.99)) for each in waits))
    report.row("peak memory", *(f"{each.megabytes:.0f} MB" for each in tallies))
    errors, lost = sum(each.errors for each in tallies), sum(each.lost for each in tallies)
    healthy, hanging = (report.percentile(each.quick, 0.99) for each in tallies)
    slowest = max(each.slowest_webhook for each in tallies)
    return all(
        [
            report.target("errors", str(errors), "0", errors == 0),
            report.target(
                f"bookings lost or wrong, of {sum(each.calls for each in tallies)}", str(lost), "0", lost == 0
            ),
            report.target("slowest webhook", report.milliseconds(slowest), "<= 4 s", slowest <= 4),
            report.target(
                "no model, p99, hanging to healthy",
                f"{hanging / healthy:.2f}",
                "<= 2",
                hanging <= 2 * healthy,
            ),
        ]
    )


def _measure(folder: Path, *, hangs: bool) -> Tally:
    with ModelServer(booking.model, delay=0.7) as model, FakeTwilio() as twilio:
        with running(folder, model.environment() | twilio.environment) as server:

            def begin() -> None:
                if hangs:
                    model.answer = lambda request: {"fail": "timeout"}

            tally = asyncio.run(_Callers(server).run(begin))
            tally.megabytes = server.peak_megabytes()
        tally.lost = tally.calls - [each["answers"] for each in server.submissions()].count(booking.ANSWERS)
    return tally


class _Callers:
    def __init__(self, server: ServerProcess) -> None:
        self._server = server
        self._tally = Tally()
        self._numbers = itertools.count()
        self._were_vague: set[str] = set()

    async def run(self, begin: Callable[[], None]) -> Tally:
        # Each line is first taken to its own point in a call, so that not all meet the model together.
        few = asyncio.Semaphore(32)
        lines = await asyncio.gather(*(self._under_way(index % TURNS, few) for index in range(LINES)))
        begin()
        start = time.monotonic()
        lines = await asyncio.gather(
            *(self._paced(line, start + i * PACE_SECONDS / LINES) for i, line in enumerate(lines))
        )
        await asyncio.gather(*(self._finish(line, few) for line in lines))
        return self._tally

    async def _under_way(self, turns: int, few: asyncio.Semaphore) -> PhoneLine:
        line = PhoneLine(self._server, "")
        async with few:
            for _ in range(turns):
                await self._turn(line)
        line.close()
        return line

    async def _paced(self, line: PhoneLine, first: float) -> PhoneLine:
        line.slowest_webhook = 0.0
        for turn in range(MEASURED_SECONDS // PACE_SECONDS):
            await asyncio.sleep(first + turn * PACE_SECONDS - time.monotonic())
            wait, with_model = await self._turn(line)
            (self._tally.with_model if with_model else self._tally.quick).append(wait)
        self._tally.slowest_webhook = max(self._tally.slowest_webhook, line.slowest_webhook)
        return line

    async def _finish(self, line: PhoneLine, few: asyncio.Semaphore) -> None:
        async with few:
            while line.is_open:
                await self._turn(line)
        line.close()

    async def _turn(self, line: PhoneLine) -> tuple[float, bool]:
        try:
            if not line.is_open:
                self._tally.calls += 1
                line.number = fictional_number(next(self._numbers))
                return await line.dial(), False
            question = booking.question_in(line.twiml)
            self._tally.errors += "went wrong" in line.twiml
            if question == "How many people" and line.number not in self._were_vague:
                self._were_vague.add(line.number)  # after a fallback, the rules alone could not read it
                return await line.say(booking.VAGUE), True
            return await line.say(REPLIES.get(question, "repeat")), question == "Which foods"
        except WebhookFailed:
            self._tally.errors += 1
            line.twiml = ""
            return 15.0, False
