"""1,000 streamed calls in one process, a turn every 10 s each, a fifth of them with the model."""

import asyncio
import itertools
import math
import resource
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks import booking, load, report
from benchmarks.line import WebhookFailed, fictional_number
from benchmarks.servers import ServerProcess, running
from benchmarks.streamed_line import StreamedLine
from tests.support.model_server import ModelServer
from tests.support.twilio_api import FakeTwilio

LINES = 1000
PACE_SECONDS = 10
SECONDS = 40
STREAM = {"VOICEFORM_CALLS": "stream"}

_MOST_MEGABYTES = 400
_HURRIED = 100  # lines at once, on their way in or out
_MOST_TURNS = 3 * load.TURNS  # after which a call counts as lost


def run(scratch: Path, lines: int = LINES, seconds: int = SECONDS) -> bool:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with ModelServer(booking.model, delay=0.7) as model, FakeTwilio() as twilio:
        with running(scratch / "streams", model.environment() | twilio.environment | STREAM) as server:
            callers = _StreamedCallers(server, lines, seconds)
            tally = asyncio.run(callers.run())
            megabytes = server.peak_megabytes()
        lost = tally.calls - [each["answers"] for each in server.submissions()].count(booking.ANSWERS)
    report.heading(
        f"Stream: {lines:,} calls at once for {seconds} s, a turn every {PACE_SECONDS} s",
        "turns",
        "p50",
        "p95",
        "p99",
    )
    for label, waits in (("no model", tally.quick), ("with the model", tally.with_model)):
        figures = (median(waits), report.percentile(waits, 0.95), report.percentile(waits, 0.99))
        report.row(label, len(waits), *map(report.milliseconds, figures))
    report.row("sockets open when measuring began", callers.open_at_first)
    return all(
        [
            report.target("errors", str(tally.errors), "0", tally.errors == 0),
            report.target(f"bookings lost or wrong, of {tally.calls}", str(lost), "0", lost == 0),
            report.target(
                "peak memory", f"{megabytes:.0f} MB", f"< {_MOST_MEGABYTES} MB", megabytes < _MOST_MEGABYTES
            ),
        ]
    )


class _StreamedCallers:
    """A socket cannot be left waiting, since silence is answered. So each line keeps its pace throughout."""

    def __init__(self, server: ServerProcess, lines: int, seconds: int) -> None:
        self.open_at_first = 0
        self._lines = [StreamedLine(server, "") for _ in range(lines)]
        self._seconds = seconds
        self._tally = load.Tally()
        self._numbers = itertools.count()
        self._few = asyncio.Semaphore(_HURRIED)
        self._still_to_join = lines
        self._start = time.monotonic()
        self._end = math.inf  # of what is measured, which begins once every line has joined

    async def run(self) -> load.Tally:
        await asyncio.gather(*(self._keep_busy(index, line) for index, line in enumerate(self._lines)))
        return self._tally

    async def _keep_busy(self, index: int, line: StreamedLine) -> None:
        # Each line is first taken to its own point in a call, so that not all meet the model together.
        async with self._few:
            with _hurrying(line):
                for _ in range(index % (load.TURNS - 1) + 1):
                    await self._turn(line)
        self._still_to_join -= 1
        if not self._still_to_join:
            self._end = time.monotonic() + self._seconds
            self.open_at_first = sum(each.is_streaming for each in self._lines)
        while time.monotonic() + self._until_due(index) < self._end:
            await asyncio.sleep(self._until_due(index))
            is_measured = not self._still_to_join
            wait, with_model = await self._turn(line)
            if not line.is_open:  # the next call begins at once, so that the number of sockets holds
                await self._turn(line)
            if is_measured:
                (self._tally.with_model if with_model else self._tally.quick).append(wait)
        await self._finish(index, line)

    async def _finish(self, index: int, line: StreamedLine) -> None:
        await asyncio.sleep(self._end - time.monotonic())
        for _ in range(_MOST_TURNS):
            if not line.is_open:
                break
            try:
                await asyncio.wait_for(self._few.acquire(), self._until_due(index))
            except TimeoutError:
                await self._turn(line)
                continue
            with _hurrying(line):
                await self._turn(line)
            self._few.release()
        line.close()

    def _until_due(self, index: int) -> float:
        return (self._start + index * PACE_SECONDS / len(self._lines) - time.monotonic()) % PACE_SECONDS

    async def _turn(self, line: StreamedLine) -> tuple[float, bool]:
        try:
            if not line.is_open:
                self._tally.calls += 1
                line.number = fictional_number(next(self._numbers))
                return await line.dial(), False
            question = booking.question_in(line.heard)
            self._tally.errors += "went wrong" in line.heard
            if question == "How many people" and "trouble" not in line.heard:
                return await line.say(booking.VAGUE), True
            return await line.say(load.REPLIES.get(question, "repeat")), question == "Which foods"
        except WebhookFailed:
            self._tally.errors += 1
            return 15.0, False
        finally:
            self._tally.errors += line.failures
            line.failures = 0


@contextmanager
def _hurrying(line: StreamedLine) -> Iterator[None]:
    usual, line.word_seconds, line.end_of_turn = (line.word_seconds, line.end_of_turn), 0, 0
    yield
    line.word_seconds, line.end_of_turn = usual
