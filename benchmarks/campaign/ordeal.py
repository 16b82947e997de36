"""A whole campaign, with kills and a faulty Twilio, judged by what that Twilio saw."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any
from zoneinfo import ZoneInfo

from benchmarks.campaign import inbound
from benchmarks.campaign.carrier import Carrier, doubled_calls, rung_after
from benchmarks.campaign.premises import AT_ONCE, Premises, numbers_in, open_premises
from benchmarks.report import heading, milliseconds, row, target

# From east to west, an hour apart.
_ZONES = {212: "America/New_York", 312: "America/Chicago", 303: "America/Denver", 213: "America/Los_Angeles"}
_HAWAII = 808
_CAMPAIGNS = {"twice": 2, "once": 1}  # with the calls that each contact may get
_RETRIED = 5  # one contact in so many, since each retry lengthens the run
_KILLS = (0.2, 0.45, 0.7)  # how far through the list
_QUIET_SECONDS = 20  # with no call, before it is asked whether the campaign is over
_PATIENCE_SECONDS = 240  # with no call, before it counts as stuck
_USUAL_TURNS = 100


@dataclass(frozen=True)
class Window:
    """Hours that stay open for an hour in one zone, close soon in the next, and are shut in Hawaii."""

    hours: str
    open_area: int
    closing_area: int
    closes_at: float

    @classmethod
    def from_now(cls) -> "Window":
        for east, west in pairwise(_ZONES):
            here = datetime.now(ZoneInfo(_ZONES[west]))
            end = (datetime.now(ZoneInfo(_ZONES[east])) + timedelta(minutes=2)).replace(
                second=0, microsecond=0
            )
            if end.date() == here.date():
                return cls(f"{here:%H:%M}-{end:%H:%M}", west, east, end.timestamp())
        raise AssertionError("Midnight cannot lie between all of these zones.")


async def run(folder: Path, contacts: int, pace: int) -> bool:
    carrier = Carrier(seed=1, trouble=min(max(1, 2000 / contacts), 10))
    async with (
        open_premises(folder, carrier, pace) as premises,
        open_premises(folder / "idle", Carrier(seed=1, trouble=0), pace) as next_door,
    ):
        idle = await next_door.add_server()
        for _ in range(2):
            await premises.add_server()
        await inbound.turns(carrier.servers, _USUAL_TURNS // 2)  # to warm both up
        usual = await inbound.turns(carrier.servers, _USUAL_TURNS)

        window, few = Window.from_now(), max(contacts // 50, 1)
        asleep, closing_soon = numbers_in(_HAWAII, few), numbers_in(window.closing_area, few)
        awake = numbers_in(window.open_area, contacts - 2 * few)
        listed = sorted([*asleep, *closing_soon, *awake], key=lambda number: number[::-1])  # which mixes them
        allowed = {number: 1 if at % _RETRIED else 2 for at, number in enumerate(listed)}
        for name, calls in _CAMPAIGNS.items():
            await premises.start(
                name, (each for each in listed if allowed[each] == calls), window.hours, calls
            )
        began, meanwhile, beside = time.monotonic(), list[float](), list[float]()
        async with asyncio.TaskGroup() as group:
            group.create_task(_kill_servers(premises, len(awake)))
            ringing_in = group.create_task(inbound.keep_calling(carrier, idle, meanwhile, beside))
            await _until_settled(premises, _CAMPAIGNS, set(awake))
            ringing_in.cancel()
        seconds, placed = time.monotonic() - began, carrier.placed
        status = await premises.contacts(_CAMPAIGNS)
        usual += await inbound.turns(carrier.servers, _USUAL_TURNS)
        if carrier.opted_out:  # who must be left alone by another campaign too
            await premises.start("again", carrier.opted_out, "00:00-24:00")
            await _until_settled(premises, ["again"], set(carrier.opted_out))

    heading(f"{contacts:,} contacts through two processes, at up to {pace} calls a second")
    dispositions = Counter(each["disposition"] for each in status)
    for label, figure in (
        {"calls": placed, "seconds": round(seconds)} | carrier.faults | dispositions
    ).items():
        row(label, f"{figure:,}")
    breaches = _breaches(carrier, window, allowed, set(awake)) | _miscounts(
        carrier, allowed, set(awake), status
    )
    are_met = [target(label, str(len(found)), "0", not found) for label, found in breaches.items()]
    for label, found in breaches.items():
        if found:
            print(f"  {label}: {', '.join(found[:5])}")
    row(
        "inbound turns' median: usual, meanwhile",
        *(milliseconds(median(each)) for each in (usual, meanwhile)),
    )
    row("an idle server's, at the same moments", "", milliseconds(median(beside)))
    ratio = median(meanwhile) / median(usual)
    return target("meanwhile, over the usual", f"{ratio:.2f}", "1.5", ratio <= 1.5) and all(are_met)


def _breaches(
    carrier: Carrier, window: Window, allowed: dict[str, int], awake: set[str]
) -> dict[str, list[str]]:
    """The numbers that were wronged, from Twilio's record alone."""
    calls = {number: own for number, own in carrier.calls.items() if own}
    closed = {
        number: window.closes_at if f"+1{window.closing_area}" in number else 0
        for number in calls.keys() - awake
    }
    return {
        **doubled_calls(calls, allowed, carrier.finished),
        "dialled out of hours": rung_after(calls, closed),
        "dialled after opting out": rung_after(calls, carrier.opted_out),
        "calls beyond --at-once": ["some"] * (carrier.most_at_once - len(_CAMPAIGNS) * AT_ONCE),
    }


def _miscounts(
    carrier: Carrier, allowed: dict[str, int], awake: set[str], status: list[Any]
) -> dict[str, list[str]]:
    """Where the campaign's account differs from Twilio's record."""
    contacts = {each["phone"]: each for each in status}
    times = Counter(each["phone"] for each in status)

    def is_as_seen(number: str) -> bool:
        disposition: str = contacts[number]["disposition"]
        if number in carrier.opted_out or number in carrier.finished:
            return disposition == ("opted_out" if number in carrier.opted_out else "completed")
        unsure = ("completed", "opted_out") if number in carrier.cut_off else ()
        waiting = () if number in awake else ("pending", "in_progress")
        return disposition in ("unreachable", *unsure, *waiting)

    return {
        "contacts without just one disposition": [each for each in {*allowed, *times} if times[each] != 1],
        "dispositions that Twilio's record denies": [each for each in contacts if not is_as_seen(each)],
        "calls that the campaign has not counted": [
            each for each in contacts if contacts[each]["attempts"] < len(carrier.calls[each])
        ],
        "given up before the last attempt": [
            number
            for number, each in contacts.items()
            if each["disposition"] == "unreachable" and each["attempts"] < allowed[number]
        ],
    }


async def _until_settled(premises: Premises, names: Iterable[str], numbers: set[str]) -> None:
    """Until nothing more is to happen to these numbers, or nothing has for too long."""
    quiet = 0
    while quiet < _PATIENCE_SECONDS:
        placed = premises.carrier.placed
        await asyncio.sleep(_QUIET_SECONDS)
        quiet = quiet + _QUIET_SECONDS if placed == premises.carrier.placed else 0
        if quiet:
            contacts = await premises.contacts(names)
            if not numbers & {
                each["phone"] for each in contacts if each["disposition"] in ("pending", "in_progress")
            }:
                return


async def _kill_servers(premises: Premises, contacts: int) -> None:
    carrier = premises.carrier
    for share in _KILLS:
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while len(carrier.calls) < share * contacts:
                    await asyncio.sleep(0.05)
        carrier.servers.pop(0).process.kill()
        carrier.faults["kills"] += 1
        await premises.add_server()
