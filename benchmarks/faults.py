"""Calls and texts against two gunicorn workers on one database, while everything around them fails.

python -m benchmarks.faults [SEED [PEOPLE]]

The seed fixes which faults come and in what order. How they fall among the turns is the scheduler's doing.
"""

import asyncio
import os
import secrets
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

from benchmarks import booking
from benchmarks.line import PhoneLine, WebhookFailed, fictional_number
from benchmarks.servers import BIN, PUBLIC_URL, ServerProcess, running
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


class UnreliableLine(PhoneLine):
    """Tries a failed webhook again, as Twilio's fallback does, and repeats some, old ones included."""

    def __init__(self, server: ServerProcess, number: str, random: Random, faults: Counter[str]) -> None:
        super().__init__(server, number)
        self._random = random
        self._faults = faults
        self._sent: list[tuple[str, dict[str, str]]] = []

    async def post(self, url: str, parameters: dict[str, str]) -> str:
        reply = await self._until_answered(url, parameters)
        if "errors=" not in reply:  # an input that was refused is the caller's to give again
            self._sent.append((url, parameters))
        if self._sent and self._random.random() < 0.3:
            self._faults["webhooks repeated or reordered"] += 1
            await self._until_answered(*self._random.choice(self._sent[-4:]))
        return reply

    async def _until_answered(self, url: str, parameters: dict[str, str]) -> str:
        while True:
            with suppress(WebhookFailed):
                return await super().post(url, parameters)
            self._faults["webhooks that failed"] += 1
            await asyncio.sleep(0.3)


class Harness:
    def __init__(self, server: ServerProcess, twilio: Any, seed: int) -> None:
        self.faults: Counter[str] = Counter()
        self.broken: list[str] = []
        self._server = server
        self._twilio = twilio
        self._seed = seed

    async def run(self, people: int) -> None:
        trouble = asyncio.create_task(self._make_trouble())
        await asyncio.gather(*(self._person(index) for index in range(people)))
        trouble.cancel()

    async def _person(self, index: int) -> None:
        random = Random(f"{self._seed} {index}")
        line = UnreliableLine(self._server, fictional_number(index), random, self.faults)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await (self._text if index % 3 == 2 else self._call)(line, random)
        except TimeoutError:
            self.broken.append(f"Person {index} kept going and never finished.")
        line.close()

    async def _call(self, line: PhoneLine, random: Random) -> None:
        answered: list[str] = []
        question = ""
        while "has been received" not in line.twiml:
            await asyncio.sleep(random.uniform(0.3, 1.5))
            if not line.is_open:  # at first, and after an apology that ends the call
                await line.dial()
                continue
            if "went wrong" not in line.twiml:
                question = booking.question_in(line.twiml)
                if question in answered and question.startswith(("Wh", "How", "Does")):
                    self.broken.append(f"A caller was asked {question!r} again: an answer was lost.")
            await line.say(booking.REPLIES.get(question, "Yes."))
            if line.is_open and "went wrong" not in line.twiml:
                answered.append(question)

    async def _text(self, line: PhoneLine, random: Random) -> None:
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
        troubles = [self._kill_a_worker, self._lock_the_database, self._fail_twilio, self._fail_twilio]
        while True:
            for trouble in random.sample(troubles, len(troubles)):
                await asyncio.sleep(random.uniform(1, 2.5))
                await trouble(random)

    async def _kill_a_worker(self, random: Random) -> None:
        master = self._server.process.pid
        workers = Path(f"/proc/{master}/task/{master}/children").read_text().split()
        os.kill(int(random.choice(workers)), signal.SIGKILL)
        self.faults["workers killed"] += 1

    async def _lock_the_database(self, random: Random) -> None:
        with closing(sqlite3.connect(self._server.database, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            self.faults["database locks"] += 1
            await asyncio.sleep(random.uniform(1, 3))

    async def _fail_twilio(self, random: Random) -> None:
        self._twilio.fail(random.choice([20429, 20500]))
        self.faults["Twilio errors"] += 1


def run(folder: Path, seed: int, people: int) -> Harness:
    random, failed = Random(seed), []

    def unreliable_model(request: Any) -> Any:
        if random.random() < 0.75:
            return booking.model(request)
        failed.append(request)
        return {"fail": random.choice(["outage", "rate_limit", "dropped", "timeout", "empty", "malformed"])}

    with ModelServer(unreliable_model, delay=0.3) as model, FakeTwilio() as twilio:
        with running(folder, model.environment() | twilio.environment, GUNICORN) as server:
            harness = Harness(server, twilio, seed)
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


def main(seed: int = 1, people: int = 90) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        harness = run(Path(scratch), seed, people)
    for fault, count in sorted(harness.faults.items()):
        print(f"{count:5} {fault}")
    print(
        "\n".join(harness.broken)
        or f"All {people} finished, each with one right submission. No text went twice."
    )
    sys.exit(bool(harness.broken))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
