"""The campaigns' unreliable Twilio, which here also carries texts, and rings people who fill in the form."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Awaitable, Callable

from benchmarks.campaign.carrier import Carrier, PlacedCall, Reply

_FATES = {"answers": 90, "no-answer": 7, "busy": 3}
_TEXT_FAULTS = {"": 994, "texts: 429": 3, "texts: 500, not sent": 1, "texts: 500, sent": 2}
_LATENCY_SECONDS = 0.1  # so that some faults fall between sending and hearing that it went


class TelephoneExchange(Carrier):
    def __init__(self, seed: int, answer: Callable[[PlacedCall], Awaitable[None]]) -> None:
        super().__init__(seed, trouble=1, fates=_FATES)
        self.texts: list[dict[str, str]] = []
        self.inboxes: defaultdict[str, asyncio.Queue[str]] = defaultdict(asyncio.Queue)
        # A first call rings until there is one of these, which spreads the campaign over the whole run.
        self.pick_ups = asyncio.Semaphore(0)
        self._answer = answer

    async def _reply(self, method: str, path: str, given: dict[str, str]) -> Reply:
        is_text = path.endswith("/Messages.json")
        reply = self._take_text(given) if is_text else await super()._reply(method, path, given)
        await asyncio.sleep(_LATENCY_SECONDS)
        return reply

    def _take_text(self, text: dict[str, str]) -> Reply:
        (fault,) = self._random.choices(list(_TEXT_FAULTS), list(_TEXT_FAULTS.values()))
        self.faults.update([fault] if fault else [])
        if "429" in fault:
            return 429, {"code": 20429, "message": "Too many requests"}
        if "not sent" not in fault:
            self.texts.append(text)
            self.inboxes[text["To"]].put_nowait(text["Body"])
        if fault:
            return 500, {"code": 20500, "message": "Error"}
        return 201, {"sid": "SM" + secrets.token_hex(16), "status": "queued"}

    async def _meet_fate(self, call: PlacedCall, number: str) -> None:
        if call is self.calls[number][0]:
            await self.pick_ups.acquire()
        if call.fate == "answers":
            call.status = "in-progress"
            await self._answer(call)
