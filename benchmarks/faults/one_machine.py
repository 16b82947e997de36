"""Faults on SQLite: by <Gather> against two gunicorn workers, or streamed against `voiceform serve`."""

import asyncio
import os
import re
import secrets
import signal
import sqlite3
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from benchmarks import booking
from benchmarks.faults.unreliable_line import DROPS, UnreliableLine
from benchmarks.line import WebhookFailed, fictional_number
from benchmarks.servers import BIN, PUBLIC_URL, SERVE, ServerProcess, running
from benchmarks.stream_load import STREAM
from benchmarks.streamed_line import StreamedLine
from tests.support.model_server import ModelServer
from tests.support.twilio_api import FakeTwilio

GUNICORN = (
    str(BIN / "gunicorn"),
    "--workers=2",
    "--threads=64",
    "--bind=127.0.0.1:{port}",
    "app:create_app()",
)
PATIENCE_SECONDS = 240


class Harness:
    def __init__(self, server: ServerProcess, twilio: Any, seed: int, *, streams: bool) -> None:
        self.faults: Counter[str] = Counter()
        self.broken: list[str] = []
        self._server = server
        self._twilio = twilio
        self._seed = seed
        self._streams = streams

    async def run(self, people: int) -> None:
        trouble = asyncio.create_task(self._make_trouble())
        await asyncio.gather(*(self._person(index) for index in range(people)))
        trouble.cancel()

    async def _person(self, index: int) -> None:
        random = Random(f"{self._seed} {index}")
        line = UnreliableLine([self._server], fictional_number(index), random, self.faults)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await (self._text if index % 3 == 2 else self._call)(line, random)
        except TimeoutError:
            self.broken.append(f"Person {index} kept going and never finished.")
        except WebhookFailed as error:
            self.broken.append(f"Person {index} could not go on: {error}.")
        line.close()

    async def _call(self, line: StreamedLine, random: Random) -> None:
        answered: list[str] = []
        question, failures = "", 0
        while "been received" not in line.heard:
            await asyncio.sleep(random.uniform(0.3, 1.5))
            if not line.is_open:  # at first, and after an apology that ends the call
                if line.heard:
                    last_words = " ".join(re.sub("<[^>]*>", " ", line.heard).split()[:8])
                    self.faults[f"calls made again, after {last_words!r}"] += 1
                await line.dial()
                continue
            if line.is_streaming and random.random() < DROPS:
                self.faults["sockets dropped between turns"] += 1
                await line.drop()
                continue
            if line.failures > failures and answered and "automated assistant" in line.heard:
                self.broken.append("A caller was greeted again after a dropped socket.")
            if "went wrong" not in line.heard:
                question = booking.question_in(line.heard)
                if question in answered and question.startswith(("Wh", "How", "Does")):
                    self.broken.append(f"A caller was asked {question!r} again: an answer was lost.")
            failures = line.failures
            await line.say(booking.REPLIES.get(question, "Yes."))
            # Words that got no reply on their own socket may never have arrived.
            if line.is_open and "went wrong" not in line.heard and line.failures == failures:
                answered.append(question)
        self.faults["streamed calls that went on by <Gather>"] += line.has_fallen_back

    async def _text(self, line: StreamedLine, random: Random) -> None:
        """Answers each question once, so an answer that is lost shows as a form never finished."""
        answered = {""}
        body, sent = "Hello", 0.0
        while "Is that all correct" not in answered or body:
            if body or time.monotonic() - sent > 6:  # a text whose outcome is unknown may never come
                parameters = {"MessageSid": "SM" + secrets.token_hex(16), "Body": body or "repeat"}
                await line.post(f"{PUBLIC_URL}/sms/booking", parameters)
                body, sent = "", time.monotonic()
            await asyncio.sleep(random.uniform(0.3, 1.5))
            asked = [
                booking.question_in(text["Body"])
                for text in self._twilio.messages
                if text["To"] == line.number
            ]
            if question := next((each for each in asked if each not in answered), None):
                answered.add(question)
                body = booking.REPLIES[question]

    async def _make_trouble(self) -> None:
        random = Random(self._seed)
        kill = self._kill_the_server if self._streams else self._kill_a_worker
        troubles = [kill, self._lock_the_database, self._fail_twilio, self._fail_twilio]
        while True:
            for trouble in random.sample(troubles, len(troubles)):
                await asyncio.sleep(random.uniform(1, 2.5))
                await trouble(random)

    async def _kill_a_worker(self, random: Random) -> None:
        master = self._server.process.pid
        workers = Path(f"/proc/{master}/task/{master}/children").read_text().split()
        os.kill(int(random.choice(workers)), signal.SIGKILL)
        self.faults["workers killed"] += 1

    async def _kill_the_server(self, random: Random) -> None:
        """Only once, or every call would meet its second failure and leave the stream."""
        if not self.faults["servers killed"]:
            self.faults["servers killed"] += 1
            await asyncio.to_thread(self._server.kill_and_restart)

    async def _lock_the_database(self, random: Random) -> None:
        with closing(sqlite3.connect(self._server.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            self.faults["database locks"] += 1
            await asyncio.sleep(random.uniform(1, 3))

    async def _fail_twilio(self, random: Random) -> None:
        self._twilio.fail(random.choice([20429, 20500]))
        self.faults["Twilio errors"] += 1


def run(folder: Path, seed: int, people: int, *, streams: bool = False) -> Harness:
    random, failed = Random(seed), []

    def unreliable_model(request: Any) -> Any:
        if random.random() < 0.75:
            return booking.model(request)
        failed.append(request)
        return {"fail": random.choice(["outage", "rate_limit", "dropped", "timeout", "empty", "malformed"])}

    with ModelServer(unreliable_model, delay=0.3) as model, FakeTwilio() as twilio:
        settings = model.environment() | twilio.environment | (STREAM if streams else {})
        with running(folder, settings, SERVE if streams else GUNICORN) as server:
            harness = Harness(server, twilio, seed, streams=streams)
            asyncio.run(harness.run(people))
        harness.faults["model failures"] = len(failed)
        harness.broken += _broken_promises(server, twilio, people)
    return harness


def _broken_promises(server: ServerProcess, twilio: Any, people: int) -> list[str]:
    broken = []
    stored = [submission["answers"] for submission in server.submissions()]
    if stored != [booking.ANSWERS] * people:
        broken.append(
            f"{people} people gave {len(stored)} submissions, {stored.count(booking.ANSWERS)} of them right."
        )
    # Each text's callback URL names its row in the outbox.
    if len({text["StatusCallback"] for text in twilio.messages}) != len(twilio.messages):
        broken.append("A text went out twice.")
    with closing(sqlite3.connect(server.database)) as db:
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            broken.append("The database is damaged.")
    return broken
