"""People who ring in and book a table, with the time that each of their turns takes."""

import asyncio
from contextlib import closing, suppress
from itertools import count

from benchmarks import booking
from benchmarks.campaign.carrier import Carrier
from benchmarks.line import PhoneLine, WebhookFailed, fictional_number
from benchmarks.servers import ServerProcess

_callers = count()


async def turns(servers: list[ServerProcess], fewest: int, pause: float = 0.05) -> list[float]:
    seconds: list[float] = []
    while len(seconds) < fewest:
        caller = next(_callers)
        line = PhoneLine(servers[caller % len(servers)], fictional_number(caller))
        with closing(line), suppress(WebhookFailed):  # its server may be killed
            await line.dial()
            while line.is_open:
                await asyncio.sleep(pause)
                seconds.append(await line.say(booking.REPLIES[booking.question_in(line.twiml)]))
    return seconds


async def keep_calling(carrier: Carrier, idle: ServerProcess, busy: list[float], beside: list[float]) -> None:
    """While calls go out. An `idle` server, rung in between, shows how slow the machine itself is."""
    placed = carrier.placed
    while True:
        own, others = await turns(carrier.servers, 1, 0.25), await turns([idle], 1, 0.25)
        if carrier.placed > placed:
            busy += own
            beside += others
        placed = carrier.placed
        while carrier.placed == placed:
            await asyncio.sleep(0.2)
