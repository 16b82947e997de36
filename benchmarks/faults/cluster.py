"""Three servers that share only PostgreSQL, while they are killed and the database is restarted.

A person begins when another has finished, and a fault comes every so many people, so a run suits any machine.
"""

import asyncio
import json
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import ExitStack, asynccontextmanager, closing
from pathlib import Path
from random import Random
from typing import Any, Literal

from benchmarks import booking
from benchmarks.campaign.carrier import PlacedCall
from benchmarks.campaign.premises import numbers_in
from benchmarks.faults import people
from benchmarks.faults.exchange import TelephoneExchange
from benchmarks.faults.people import CLOSING, FORM_ID, Person, Way
from benchmarks.faults.unreliable_line import UnreliableLine
from benchmarks.faults.verdict import CALLS_EACH, Evidence
from benchmarks.line import OUR_NUMBER, WebhookFailed
from benchmarks.postgres import PostgresProcess, running_postgres
from benchmarks.servers import ServerProcess, running
from tests.support.model_server import ModelServer
from tests.support.receivers import Receiver

FEWEST = 40

Fault = Literal["kill", "fast", "immediate"]

_WAYS: tuple[Way, ...] = ("call", "text", "call", "campaign", "call")
_CALLS = ("stream", "stream", "gather")  # how each server answers. Any of them goes on with either kind
_FAULTS: tuple[Fault, ...] = ("kill", "kill", "fast", "immediate")
_MOST_BETWEEN_FAULTS = 200  # people
_MOST_AT_ONCE = 32  # who ring or text in, and half as many again on the campaign's lines
_LONGEST_OUTAGE = 5  # seconds, which is enough for a caller to be asked to ring again
_PATIENCE_SECONDS = 240  # a call that a killed server never placed takes 92 s to be given up


class Cluster:
    def __init__(self, postgres: PostgresProcess, seed: int, count: int) -> None:
        self.exchange = TelephoneExchange(seed, self._pick_up)
        self.events = self.exchange.faults
        self.up = self.exchange.servers
        self._postgres, self._random = postgres, Random(seed)
        self.people = {
            number: Person.make(number, _WAYS[index % len(_WAYS)], self._random)
            for index, number in enumerate(numbers_in(312, count))
        }
        self._between_faults = min(count // (len(_FAULTS) + 1), _MOST_BETWEEN_FAULTS)
        self._at_once = min(self._between_faults, _MOST_AT_ONCE)
        self._began = time.monotonic()
        self._placed = 0  # calls, as of the latest fault

    async def start_campaign(self, listed: Path) -> None:
        contacts = (number for number, person in self.people.items() if person.way == "campaign")
        listed.write_text("phone,consent\n" + "".join(f"{number},yes\n" for number in contacts))
        options = (
            f"--name {FORM_ID} --by {','.join(['call'] * CALLS_EACH)} --retry-after 2s --hours 00:00-24:00"
        )
        options += f" --at-once {self._at_once // 2} --from {OUR_NUMBER}"
        await self._command("campaign", "start", FORM_ID, str(listed), *options.split())

    async def let_everyone_in(self) -> None:
        places, faults = asyncio.Semaphore(self._at_once), self._faults()
        fault: asyncio.Task[None] | None = None
        async with asyncio.TaskGroup() as group:
            for index, person in enumerate(self.people.values()):
                if index and index % self._between_faults == 0:
                    if fault:
                        await fault
                    fault = group.create_task(self._make_trouble(next(faults), index))
                if person.way == "campaign":
                    self.exchange.pick_ups.release()
                else:
                    await places.acquire()
                    group.create_task(self._get_in_touch(person)).add_done_callback(
                        lambda _: places.release()
                    )

    async def settled(self, owner: Any) -> tuple[list[Any], dict[str, str]]:
        """The export and the dispositions, once the campaign is over and every submission is posted."""
        self.say("waiting for the campaign and late submissions")
        give_up, placed = time.monotonic() + _PATIENCE_SECONDS, self.exchange.placed
        while True:
            status = await self._look_at_campaign()
            if status["state"] == "done" or time.monotonic() > give_up:
                break
            if self.exchange.placed > placed:
                give_up, placed = time.monotonic() + _PATIENCE_SECONDS, self.exchange.placed
            await asyncio.sleep(5)
        export = await self._command("export", FORM_ID, "--format", "jsonl", "--partial")
        lines = [json.loads(line) for line in export.splitlines()]
        submitted = {line["from_number"] for line in lines if line["status"] == "completed"}
        while submitted - _posted(owner).keys() and time.monotonic() < give_up:
            await asyncio.sleep(1)
        self.events["submissions"], self.events["seconds"] = len(submitted), self._seconds()
        return lines, {contact["phone"]: contact["disposition"] for contact in status["contacts"]}

    def say(self, news: str) -> None:
        print(f"{self._seconds():5} s  {news}", flush=True)

    async def _get_in_touch(self, person: Person) -> None:
        line = UnreliableLine(self.up, person.number, self._random, self.events)
        if person.way == "text":
            self.events["people who texted"] += 1
            await self._patiently(person, people.text_in(person, line, self.exchange.inboxes[person.number]))
        else:
            await self._patiently(person, people.ring_in(person, line, self._random, self.events))

    async def _pick_up(self, call: PlacedCall) -> None:
        person = self.people[call.request["To"]]
        line = UnreliableLine(self.up, person.number, self._random, self.events)

        async def converse() -> None:
            await line.pick_up(call.request["Url"], call.as_webhook())
            await people.talk(person, line, self._random, self.events)

        await self._patiently(person, converse())
        if CLOSING in person.heard:
            self.exchange.finished.setdefault(person.number, time.time())

    async def _patiently(self, person: Person, conversation: Awaitable[None]) -> None:
        try:
            await asyncio.wait_for(conversation, _PATIENCE_SECONDS)
        except (TimeoutError, WebhookFailed) as error:
            person.is_stuck = True
            self.say(f"{person.number} could not go on: {error!r}")

    def _faults(self) -> Iterator[Fault]:
        while True:
            yield from self._random.sample(_FAULTS, len(_FAULTS))

    async def _make_trouble(self, fault: Fault, begun: int) -> None:
        await asyncio.sleep(self._random.uniform(0.1, 0.6))  # into the turns of those who have just begun
        progress = f"{begun:,} of {len(self.people):,} people"
        if fault == "kill":
            server = self.up.pop(self._random.randrange(len(self.up)))
            self.say(f"{progress}: killing {server.folder.name}")
            self.events["servers killed"] += 1
            await asyncio.to_thread(server.kill_and_restart)
            self.up.append(server)
        else:
            self.say(f"{progress}: restarting the database ({fault})")
            self.events[f"database restarts, {fault}"] += 1
            await asyncio.to_thread(self._postgres.stop, fault)
            await asyncio.sleep(self._random.choice([0, _LONGEST_OUTAGE]))
            await asyncio.to_thread(self._postgres.start)
        if self.exchange.placed == self._placed and not self.exchange.live:
            await self._look_at_campaign()
        self._placed = self.exchange.placed

    async def _look_at_campaign(self) -> Any:
        """As its owner would. It pauses itself if ten people in a row pick up while the database is away."""
        status = json.loads(await self._command("campaign", "status", FORM_ID, "--json"))
        if status["state"] == "paused":
            self.events["times that the campaign was resumed"] += 1
            await self._command("campaign", "resume", FORM_ID)
        return status

    async def _command(self, *arguments: str) -> bytes:
        return await asyncio.to_thread(self.up[0].command, *arguments)

    def _seconds(self) -> int:
        return round(time.monotonic() - self._began)


async def run(folder: Path, seed: int, count: int) -> tuple[Evidence, Counter[str]]:
    with running_postgres() as postgres, Receiver() as owner, ModelServer(booking.model, delay=0.1) as model:
        cluster = Cluster(postgres, seed, count)
        exchange = cluster.exchange
        with closing(await asyncio.start_server(exchange.serve, "127.0.0.1", 0)) as twilio:
            settings = model.environment("openai") | {
                "VOICEFORM_DB": postgres.url,
                "TWILIO_ACCOUNT_SID": "AC" + "0" * 32,
                "TWILIO_AUTH_TOKEN": "benchmark",
                "VOICEFORM_TWILIO_API_URL": f"http://127.0.0.1:{twilio.sockets[0].getsockname()[1]}",
                "VOICEFORM_CALLS_PER_SECOND": "30",
                "VOICEFORM_TEXTS_PER_DAY": str(100 * count),
                "VOICEFORM_MODEL_CALLS_PER_DAY": str(100 * count),
            }
            async with _servers(folder, settings, people.form_text(owner.url)) as servers:
                cluster.up += servers
                await cluster.start_campaign(folder / "list.csv")
                await cluster.let_everyone_in()
                exported, dispositions = await cluster.settled(owner)
        (folder / "postgres.log").write_text(postgres.log())
    cluster.events.update({"texts received": len(exchange.texts), "calls placed": exchange.placed})
    crashes = [line for server in servers for line in server.log().splitlines() if '"at": [' in line]
    evidence = Evidence(
        [*cluster.people.values()],
        exchange.texts,
        exchange.calls,
        exchange.finished,
        _posted(owner),
        exported,
        dispositions,
        crashes,
    )
    return evidence, cluster.events


@asynccontextmanager
async def _servers(folder: Path, settings: dict[str, str], form: str) -> AsyncIterator[list[ServerProcess]]:
    """They start together, so all three find the database empty."""
    stack = ExitStack()

    def start(number: int, calls: str) -> ServerProcess:
        own = folder / f"server-{number}"
        (own / "forms").mkdir(parents=True)
        (own / "forms" / f"{FORM_ID}.yaml").write_text(form)
        return stack.enter_context(running(own, settings | {"VOICEFORM_CALLS": calls}))

    try:
        starts = [asyncio.ensure_future(asyncio.to_thread(start, *each)) for each in enumerate(_CALLS, 1)]
        await asyncio.wait(starts)  # all of them, so that none is left running if one fails
        yield [each.result() for each in starts]
    finally:
        await asyncio.to_thread(stack.close)


def _posted(owner: Any) -> dict[str, set[str]]:
    """A post may come again under its id, and one from a server that was killed may be cut short."""
    ids = defaultdict(set)
    for body, headers in list(owner.posts):
        if len(body) == int(headers["Content-Length"]):
            ids[json.loads(body)["data"]["from_number"]].add(headers["webhook-id"])
    return ids
