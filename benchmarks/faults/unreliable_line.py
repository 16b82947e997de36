"""A phone line that repeats webhooks and drops sockets, behind a load balancer that remembers nobody."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from random import Random

from benchmarks.line import WebhookFailed
from benchmarks.servers import ServerProcess
from benchmarks.streamed_line import StreamedLine

DROPS = 0.06  # the chance of one between two turns, and again during a turn
_REPEATS = 0.3


class UnreliableLine(StreamedLine):
    """Tries a failed webhook again, as a proxy or Twilio's fallback does, and repeats some, old ones too."""

    def __init__(
        self, servers: Sequence[ServerProcess], number: str, random: Random, faults: Counter[str]
    ) -> None:
        """`servers` are those that are up. Each webhook and each socket goes to any of them."""
        super().__init__(random.choice(servers), number)
        self.word_seconds = self.end_of_turn = 0.1
        self.has_met_an_error = False  # in place of TwiML, which on a real call Twilio would announce
        self._servers, self._random, self._faults = servers, random, faults
        self._sent: list[tuple[str, dict[str, str]]] = []

    async def post(self, url: str, parameters: dict[str, str]) -> str:
        reply = await self._until_answered(url, parameters)
        is_given_up = "<Hangup" in reply and "been received" not in reply
        if not ("errors=" in reply or is_given_up):  # an input that was refused is the caller's to give again
            self._sent.append((url, parameters))
        if self._sent and self._random.random() < _REPEATS:
            self._faults["webhooks repeated or reordered"] += 1
            await self._until_answered(*self._random.choice(self._sent[-4:]))
        self._server = self._random.choice(self._servers)  # for the socket, if one follows
        return reply

    async def speak(self, words: str) -> float:
        """The socket may break just after the final transcript, with the reply on its way."""
        began = await super().speak(words)
        if self._socket and self._random.random() < DROPS:
            self._faults["sockets dropped during a turn"] += 1
            await asyncio.sleep(self._random.choice([0, 0.005, 0.2]))
            self._socket.transport.abort()
        return began

    async def pick_up(self, url: str, call: dict[str, str]) -> None:
        """Answer a call that a campaign has placed."""
        self._call = call
        await self._turn(url, {})

    async def hang_up(self, status_url: str) -> None:
        socket, self._socket = self._socket, None
        if socket:
            await socket.close()
        await self.post(status_url, self._call | {"CallStatus": "completed"})

    async def _until_answered(self, url: str, parameters: dict[str, str]) -> str:
        while True:
            self._server = self._random.choice(self._servers)
            try:
                return await super().post(url, parameters)
            except WebhookFailed as error:
                self.has_met_an_error |= "/voice/" in url and str(error).startswith("HTTP")
            finally:
                self.close()
            self._faults["webhooks that failed"] += 1
            await asyncio.sleep(0.3)
