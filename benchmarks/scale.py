"""What 100,000 past sessions, and ten times the fields, cost."""

import asyncio
import itertools
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import requests

from benchmarks import booking, history, rate, report
from benchmarks.line import PhoneLine, fictional_number
from benchmarks.servers import VOICEFORM, ServerProcess, browser, peak_megabytes, running
from tests.support.twilio_api import FakeTwilio

PAST = 100_000
FEW = 10_000
RUNS = 5
PASSWORD = "benchmark"
PAGES = ("/admin/", "/admin/?q=peanuts", "/admin/?q=nobody", "/admin/forms/booking")

_numbers = itertools.count()


def run(scratch: Path) -> bool:
    with FakeTwilio() as twilio:
        settings = twilio.environment | {"VOICEFORM_ADMIN_PASSWORD": PASSWORD}
        return all([_history(scratch, settings), _fields(scratch / "fields", settings)])


def _history(scratch: Path, settings: dict[str, str]) -> bool:
    few, many = (_with_past(scratch / f"past-{count}", settings, count) for count in (FEW, PAST))
    with running(scratch / "past-0", settings) as empty, running(many.folder, settings) as full:
        times = [
            [asyncio.run(booking_turn_seconds(server)) for server in (empty, full)] for _ in range(RUNS + 1)
        ]
        pages = {page: [_page_seconds(server, page) for server in (empty, full)] for page in PAGES}
    none, past = (median(column) for column in zip(*times[1:], strict=True))
    report.heading("History: one call at a time", "none", f"{PAST:,}")
    report.row("a turn", report.milliseconds(none), report.milliseconds(past))
    for page, seconds in pages.items():
        report.row(page, *map(report.milliseconds, seconds))
    met = [report.target("a turn, with / without", f"{past / none:.2f}", "<= 1.2", past / none <= 1.2)]
    for format in ("jsonl", "csv", "xlsx"):
        small, large = (_export_megabytes(server, format) for server in (few, many))
        label = f"{format} export's memory, {PAST:,} / {FEW:,}"
        met.append(report.target(label, f"{large:.0f} / {small:.0f} MB", "flat", large / small <= 1.2))
    return all(met)


def _fields(folder: Path, settings: dict[str, str]) -> bool:
    sizes = (20, 200)
    (folder / "forms").mkdir(parents=True)
    for size in sizes:
        kinds = itertools.cycle(
            ["type: integer", "type: yes_no", "type: choice, options: [Red, Green]", "type: time"]
        )
        fields = "".join(f"  - {{name: item_{index}, {next(kinds)}}}\n" for index in range(size))
        (folder / "forms" / f"long{size}.yaml").write_text(f"title: Long\nfields:\n{fields}")
    with running(folder, settings) as server:
        times = [[asyncio.run(_long_call(server, size)) for size in sizes] for _ in range(RUNS + 1)]
    short, long = (median(column) for column in zip(*times[1:], strict=True))
    report.heading("Fields: one call at a time", *(f"{size} fields" for size in sizes))
    report.row("a turn", report.milliseconds(short), report.milliseconds(long))
    return report.target(
        "ten times the fields costs", f"{long / short:.1f} times", "<= 10", long / short <= 10
    )


async def booking_turn_seconds(server: ServerProcess, count: int = 30) -> float:
    """The mean seconds a turn, the one that begins a call included."""
    began = time.perf_counter()
    for _ in range(count):
        line = PhoneLine(server, fictional_number(next(_numbers)))
        await line.dial()
        await line.say("English")
        await rate.speak(line)
    return (time.perf_counter() - began) / count / (len(rate.SPOKEN) + 2)


async def _long_call(server: ServerProcess, size: int) -> float:
    line = PhoneLine(server, fictional_number(next(_numbers)))
    await line.dial(f"long{size}")
    replies = itertools.islice(itertools.cycle(["Four.", "Yes.", "Green.", "Seven p.m."]), size)
    seconds = sum([await line.say(words) for words in replies])
    line.close()
    if booking.question_in(line.twiml) != "Is that all correct":
        raise RuntimeError("The long call did not reach its summary.")
    return seconds / size


def _with_past(folder: Path, settings: dict[str, str], count: int) -> ServerProcess:
    with running(folder, settings) as server:
        asyncio.run(booking_turn_seconds(server, 1))
    history.fill(str(server.database), count, with_turns=True)
    return server


@contextmanager
def signed_in(server: ServerProcess) -> Iterator[Callable[[str], requests.Response]]:
    """Gives a function that gets a page of the console, whole."""
    with browser() as session:
        form = session.get(f"{server.url}/admin/sign-in")
        token = re.findall(r'name="csrf_token"[^>]*value="([^"]+)"', form.text)[0]
        # The cookies are marked Secure, for the public URL, so they are passed on by hand.
        entries = {"csrf_token": token, "password": PASSWORD}
        cookies = session.post(
            form.url, entries, cookies=form.cookies.get_dict(), allow_redirects=False
        ).cookies.get_dict()

        def get(page: str) -> requests.Response:
            response = session.get(server.url + page, cookies=cookies, allow_redirects=False)
            if response.status_code != 200:
                raise RuntimeError(f"{page} answered with HTTP {response.status_code}.")
            return response

        yield get


def _page_seconds(server: ServerProcess, page: str) -> float:
    with signed_in(server) as get:
        return median(get(page).elapsed.total_seconds() for _ in range(RUNS))


def _export_megabytes(server: ServerProcess, format: str) -> float:
    command = [VOICEFORM, "export", "booking", "--format", format]
    peak = 0.0
    with subprocess.Popen(
        command, cwd=server.folder, env=server.environment, stdout=subprocess.DEVNULL
    ) as export:
        while export.poll() is None:
            with suppress(OSError, IndexError):  # it has just ended
                peak = peak_megabytes(export.pid)
            time.sleep(0.02)
    if export.returncode:
        raise RuntimeError(f"The {format} export failed.")
    return peak
