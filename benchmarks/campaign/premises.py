"""A folder with a form, its servers and the fake Twilio, and the owner's commands there."""

import asyncio
import json
import os
import shutil
import subprocess
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.campaign.carrier import Carrier
from benchmarks.line import OUR_NUMBER
from benchmarks.servers import VOICEFORM, ServerProcess, peak_megabytes, running
from voiceform.forms import EXAMPLES

AT_ONCE = 100

_POLL = """
title: Library poll
owner: The town library
summary: false
closing: Recorded, thank you.
fields:
  - {name: visited, type: yes_no, question: "Have you been to the library this year?"}
"""


@dataclass(frozen=True)
class Finished:
    output: bytes
    seconds: float  # of processor time, which other work on the machine disturbs least
    megabytes: float


class Premises:
    def __init__(self, folder: Path, carrier: Carrier, settings: dict[str, str], stack: ExitStack) -> None:
        self.folder, self.carrier = folder, carrier
        self._settings, self._stack = settings, stack
        self._environment: dict[str, str] = {}

    async def add_server(self) -> ServerProcess:
        server = await asyncio.to_thread(self._stack.enter_context, running(self.folder, self._settings))
        self._environment = server.environment
        self.carrier.servers.append(server)
        return server

    async def start(self, name: str, numbers: Iterable[str], hours: str, calls: int = 1) -> Finished:
        rows = (f"Person {row},{number},yes\n" for row, number in enumerate(numbers))
        (self.folder / "list.csv").write_text("name,phone,consent\n" + "".join(rows))
        by = ",".join(["call"] * calls)
        options = f"--by {by} --retry-after 2s --hours {hours} --at-once {AT_ONCE} --from {OUR_NUMBER}"
        return await self.campaign("start", "poll", "list.csv", "--name", name, *options.split())

    async def contacts(self, names: Iterable[str]) -> list[Any]:
        statuses = [await self.campaign("status", name, "--json") for name in names]
        return [each for status in statuses for each in json.loads(status.output)["contacts"]]

    async def campaign(self, *arguments: str) -> Finished:
        return await asyncio.to_thread(self._run, [VOICEFORM, "campaign", *arguments])

    def _run(self, command: list[str]) -> Finished:
        output, peak = self.folder / "output", 0.0
        with (
            output.open("wb") as file,
            subprocess.Popen(
                command, cwd=self.folder, env=self._environment, stdout=file, stderr=file
            ) as child,
        ):
            while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
                with suppress(OSError, IndexError):  # it has just ended
                    peak = peak_megabytes(child.pid)
                time.sleep(0.05)
        if ended[1]:
            raise RuntimeError(f"`campaign {command[2]}` failed:\n{output.read_text()[-2000:]}")
        return Finished(output.read_bytes(), ended[2].ru_utime + ended[2].ru_stime, peak)


@asynccontextmanager
async def open_premises(folder: Path, carrier: Carrier, pace: int) -> AsyncIterator[Premises]:
    (folder / "forms").mkdir(parents=True)
    (folder / "forms" / "poll.yaml").write_text(_POLL)
    shutil.copy(EXAMPLES / "booking.yaml", folder / "forms")
    twilio = await asyncio.start_server(carrier.serve, "127.0.0.1", 0)
    settings = {
        "TWILIO_ACCOUNT_SID": "AC" + "0" * 32,
        "TWILIO_AUTH_TOKEN": "benchmark",
        "VOICEFORM_TWILIO_API_URL": f"http://127.0.0.1:{twilio.sockets[0].getsockname()[1]}",
        "VOICEFORM_FORMS": "forms",
        "VOICEFORM_CALLS_PER_SECOND": str(pace),
    }
    stack = ExitStack()
    try:
        yield Premises(folder, carrier, settings, stack)
    finally:
        await asyncio.to_thread(stack.close)
        twilio.close()


def numbers_in(area_code: int, count: int) -> list[str]:
    """Only the fake is ever asked to ring them. Fiction has too few numbers in one zone."""
    return [f"+1{area_code}{2_200_000 + index}" for index in range(count)]
