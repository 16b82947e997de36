"""1,000 streamed calls in one process, each a whole booking with a turn every 10 s."""

import asyncio
import resource
import time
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
STREAM = {"VOICEFORM_CALLS": "stream"}

_MOST_MEGABYTES = 400
_MOST_TURNS = 14  # after which a call counts as lost; one takes eight or nine
_DIALLING_TURNS = 2  # the time in which all calls begin
_NO_ALLERGY = {name: value for name, value in booking.ANSWERS.items() if name != "allergies"}
_NO_ALLERGY["has_allergies"] = False


def run(scratch: Path, lines: int = LINES, pace: int = PACE_SECONDS) -> bool:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with ModelServer(booking.model, delay=0.7) as model, FakeTwilio() as twilio:
        with running(scratch / "streams", model.environment() | twilio.environment | STREAM) as server:
            callers = _StreamedCallers(server, lines, pace)
            tally = asyncio.run(callers.run())
            megabytes, busy = server.peak_megabytes(), server.processor_seconds()
        stored = [(each["from_number"], each["answers"]) for each in server.submissions()]
    meant = [
        (fictional_number(at), booking.ANSWERS if _has_allergy(at) else _NO_ALLERGY) for at in range(lines)
    ]
    lost = sum(stored.count(each) != 1 for each in meant)
    report.heading(f"Stream: {lines:,} calls at once, a turn every {pace} s", "turns", "p50", "p95", "p99")
    for label, waits in (("no model", tally.quick), ("with the model", tally.with_model)):
        figures = (median(waits), report.percentile(waits, 0.95), report.percentile(waits, 0.99))
        report.row(label, len(waits), *map(report.milliseconds, figures))
    report.row(
        "the server's processor time per turn",
        report.milliseconds(busy / len(tally.quick + tally.with_model)),
    )
    most = callers.most_open
    return all(
        [
            report.target("most sockets open at once", str(most), str(lines), most == lines),
            report.target("errors", str(tally.errors), "0", tally.errors == 0),
            report.target("bookings lost or wrong", str(lost), "0", lost == 0),
            report.target(
                "peak memory", f"{megabytes:.0f} MB", f"< {_MOST_MEGABYTES} MB", megabytes < _MOST_MEGABYTES
            ),
        ]
    )


def _has_allergy(index: int) -> bool:
    """A fifth of the callers name one, and another fifth are vague once. Both go to the Reviewer."""
    return index % 5 == 0


def _is_vague(index: int) -> bool:
    return index % 5 == 1


class _StreamedCallers:
    def __init__(self, server: ServerProcess, lines: int, pace: int) -> None:
        self.most_open = 0
        self._lines = [StreamedLine(server, fictional_number(index)) for index in range(lines)]
        self._pace = pace
        self._tally = load.Tally()

    async def run(self) -> load.Tally:
        start, apart = time.monotonic(), _DIALLING_TURNS * self._pace / len(self._lines)
        await asyncio.gather(*(self._call(index, start + index * apart) for index in range(len(self._lines))))
        return self._tally

    async def _call(self, index: int, first: float) -> None:
        line = self._lines[index]
        try:
            await asyncio.sleep(first - time.monotonic())
            self._tally.quick.append(await line.dial())
            self.most_open = max(self.most_open, sum(each.is_streaming for each in self._lines))
            for turn in range(1, _MOST_TURNS):
                await asyncio.sleep(first + turn * self._pace - time.monotonic())
                await self._answer(index, line)
                if not line.is_open:
                    break
        except WebhookFailed:
            self._tally.errors += 1
        self._tally.errors += line.failures
        line.close()

    async def _answer(self, index: int, line: StreamedLine) -> None:
        question = booking.question_in(line.heard)
        words = load.REPLIES.get(question, "repeat")
        if question == "Does anyone" and not _has_allergy(index):
            words = "No."
        elif question == "How many people" and _is_vague(index) and "trouble" not in line.heard:
            words = booking.VAGUE
        self._tally.errors += "went wrong" in line.heard
        with_model = question == "Which foods" or words == booking.VAGUE
        (self._tally.with_model if with_model else self._tally.quick).append(await line.say(words))
