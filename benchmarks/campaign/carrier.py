"""An unreliable Twilio that keeps its own record of every call, and plays the people who are rung."""

import asyncio
import html
import json
import re
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.utils import formatdate
from itertools import pairwise
from random import Random
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from benchmarks.line import OUR_NUMBER, PhoneLine, WebhookFailed
from benchmarks.servers import PUBLIC_URL, ServerProcess

# In a hundred calls. Few are answered, as in a real survey, which also keeps the run short.
FATES = {
    "no-answer": 62,
    "busy": 20,
    "machine": 4,
    "hangs up": 3,
    "opts out": 3,
    "texts STOP": 2,
    "answers": 6,
}
# In a thousand requests to place one.
FAULTS = {"429": 3, "500, not placed": 1, "500, placed": 1, "timeout, not placed": 1, "timeout, placed": 1}
LOST, REPEATED = 0.01, 0.02  # of the last status callbacks

_RING_SECONDS = 0.2
_STALL_SECONDS = 10  # longer than the service waits for Twilio
_ACTION = re.compile(r'action="([^"]+)"')

Reply = tuple[int, dict[str, Any]]


@dataclass
class PlacedCall:
    request: dict[str, str]
    fate: str
    sid: str = field(default_factory=lambda: "CA" + secrets.token_hex(16))
    began: float = field(default_factory=time.time)
    ended: float | None = None
    status: str = "ringing"

    def as_json(self) -> dict[str, Any]:
        ends = {"to": self.request["To"], "from": self.request["From"], "direction": "outbound-api"}
        return {"sid": self.sid, "status": self.status, "date_created": formatdate(self.began), **ends}

    def as_webhook(self) -> dict[str, str]:
        ends = {"From": self.request["From"], "To": self.request["To"], "Direction": "outbound-api"}
        return {"CallSid": self.sid, "CallStatus": self.status, **ends}


def doubled_calls(
    calls: Mapping[str, list[PlacedCall]], allowed: Mapping[str, int], finished: Mapping[str, float]
) -> dict[str, list[str]]:
    """The numbers that got a call too many, by how that shows."""
    return {
        "dialled twice for one attempt": [
            number for number, own in calls.items() if len({call.request["Url"] for call in own}) < len(own)
        ],
        "dialled more often than --by says": [
            number for number, own in calls.items() if len(own) > allowed[number]
        ],
        "dialled while on a call with us": [
            number
            for number, own in calls.items()
            if any(first.ended is None or second.began < first.ended for first, second in pairwise(own))
        ],
        "dialled after finishing": rung_after(calls, finished),
    }


def rung_after(calls: Mapping[str, list[PlacedCall]], moments: Mapping[str, float]) -> list[str]:
    return [
        number for number, at in moments.items() if any(call.began > at for call in calls.get(number, ()))
    ]


class Carrier:
    def __init__(self, seed: int, trouble: float, fates: Mapping[str, int] = FATES) -> None:
        """`trouble` multiplies the faults, so that a short run meets each kind too."""
        self.servers: list[ServerProcess] = []  # those that are up
        self.calls: defaultdict[str, list[PlacedCall]] = defaultdict(list)
        self.placed = self.most_at_once = 0
        self.opted_out: dict[str, float] = {}  # when the service took it, by number
        self.finished: dict[str, float] = {}
        self.cut_off: set[str] = set()  # by a kill, so that they do not know what was stored
        self.faults: Counter[str] = Counter()
        self.live: dict[str, PlacedCall] = {}
        self._by_sid: dict[str, PlacedCall] = {}
        self._random, self._trouble, self._fates = Random(seed), trouble, fates
        self._running: set[asyncio.Task[None]] = set()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, asyncio.CancelledError), closing(writer):
            while head := (await reader.readuntil(b"\r\n\r\n")).decode():
                length = re.search(r"content-length: (\d+)", head, re.IGNORECASE)
                body = (await reader.readexactly(int(length[1]))).decode() if length else ""
                method, target, _ = head.split(" ", 2)
                url = urlsplit(target)
                status, reply = await self._reply(method, url.path, dict(parse_qsl(body or url.query)))
                text = json.dumps(reply)
                writer.write(f"HTTP/1.1 {status} -\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode())

    async def _reply(self, method: str, path: str, given: dict[str, str]) -> Reply:
        name = path.rpartition("/")[2].removesuffix(".json")
        if name == "Calls" and method == "POST":
            return await self._create(given)
        if name == "Calls":
            calls = [call.as_json() for call in reversed(self.calls.get(given["To"], []))]
            return 200, {"calls": calls, "next_page_uri": None}
        if name in self._by_sid:
            return 200, self._by_sid[name].as_json()
        if name == "Messages":
            return 201, {"sid": "SM" + secrets.token_hex(16), "status": "queued"}
        return 404, {"code": 20404, "message": "Not found"}

    async def _create(self, request: dict[str, str]) -> Reply:
        weights = [self._trouble * weight for weight in FAULTS.values()]
        (fault,) = self._random.choices([*FAULTS, ""], [*weights, 1000 - sum(weights)])
        self.faults.update([fault] if fault else [])
        if fault == "429":
            return 429, {"code": 20429, "message": "Too many requests"}
        call = PlacedCall(request, self._random.choices(list(self._fates), list(self._fates.values()))[0])
        if "not placed" not in fault:
            self.calls[request["To"]].append(call)
            self._by_sid[call.sid] = self.live[call.sid] = call
            self.placed, self.most_at_once = self.placed + 1, max(self.most_at_once, len(self.live))
            self._running.add(task := asyncio.create_task(self._play(call)))
            task.add_done_callback(self._running.discard)
        if "timeout" in fault:
            await asyncio.sleep(_STALL_SECONDS)
        return (
            (500, {"code": 20500, "message": "Error"})
            if fault
            else (201, call.as_json() | {"status": "queued"})
        )

    async def _play(self, call: PlacedCall) -> None:
        number = call.request["To"]
        await asyncio.sleep(_RING_SECONDS)
        try:
            await self._meet_fate(call, number)
        except WebhookFailed:
            self.faults["calls cut off by a kill"] += 1
            self.cut_off.add(number)
        unanswered = "busy" if call.fate == "busy" else "no-answer"
        call.status = unanswered if call.status == "ringing" else "completed"
        call.ended = time.time()
        del self.live[call.sid]
        lost, repeated = self._trouble * LOST, self._trouble * REPEATED
        (times,) = self._random.choices([0, 2, 1], [lost, repeated, 1 - lost - repeated])
        self.faults.update({0: ["callbacks lost"], 2: ["callbacks repeated"]}.get(times, []))
        for _ in range(times):
            with suppress(WebhookFailed):
                await self._post(call, call.request["StatusCallback"], SequenceNumber="3", CallDuration="20")

    async def _meet_fate(self, call: PlacedCall, number: str) -> None:
        if call.fate == "texts STOP":
            text = {"From": number, "To": OUR_NUMBER, "Body": "STOP", "MessageSid": "SM" + call.sid[2:]}
            await self._webhook(f"{PUBLIC_URL}/sms/poll", text)
            self.opted_out.setdefault(number, time.time())
        if call.fate in ("no-answer", "busy", "texts STOP"):
            return
        call.status = "in-progress"
        twiml = await self._post(call, call.request["Url"])
        if detection := call.request.get("AsyncAmdStatusCallback"):
            await self._post(
                call, detection, AnsweredBy="machine_end_beep" if call.fate == "machine" else "human"
            )
        if call.fate == "opts out":
            await self._say(call, twiml, "Please stop calling me.")
            self.opted_out.setdefault(number, time.time())
        elif call.fate == "answers":
            for _ in range(4):
                if "<Gather" in twiml:
                    twiml = await self._say(call, twiml, "Yes.")
            if "Recorded" in twiml:
                self.finished.setdefault(number, time.time())

    async def _say(self, call: PlacedCall, twiml: str, words: str) -> str:
        if not (action := _ACTION.search(twiml)):
            raise WebhookFailed("the call has ended")
        return await self._post(call, html.unescape(action[1]), SpeechResult=words, Confidence="0.9")

    async def _post(self, call: PlacedCall, url: str, **parameters: str) -> str:
        return await self._webhook(url, call.as_webhook() | parameters)

    async def _webhook(self, url: str, parameters: dict[str, str]) -> str:
        with closing(PhoneLine(self._random.choice(self.servers), parameters["From"])) as line:
            return await line.post(url.partition("#")[0], parameters)
