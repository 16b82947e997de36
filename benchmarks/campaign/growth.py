"""Time and memory for a list, and for one ten times as long. Only the first calls of each are placed."""

import asyncio
from pathlib import Path

from benchmarks.campaign.carrier import Carrier
from benchmarks.campaign.premises import numbers_in, open_premises
from benchmarks.report import heading, row

_CALLS = 400
_LINEAR, _FLAT = 12, 1.5  # ratios, with room for noise


async def run(scratch: Path, long_list: int, pace: int) -> bool:
    sizes = (long_list // 10, long_list)
    short, long = [await _measure(scratch / f"list-{size}", size, pace) for size in sizes]
    heading(
        "A campaign's cost, by the length of its list", *(f"{size:,}" for size in sizes), "ratio", "target"
    )
    are_met = []
    for label in short:
        ratio, most = long[label] / short[label], _FLAT if label.startswith("serve") else _LINEAR
        are_met.append(ratio <= most)
        row(
            label,
            f"{short[label]:.1f}",
            f"{long[label]:.1f}",
            f"{ratio:.2f}",
            most,
            "met" if are_met[-1] else "MISSED",
        )
    return all(are_met)


async def _measure(folder: Path, size: int, pace: int) -> dict[str, float]:
    carrier = Carrier(seed=1, trouble=0)
    async with open_premises(folder, carrier, pace) as premises:
        server = await premises.add_server()
        commands = {"start": await premises.start("long", numbers_in(312, size), "00:00-24:00")}
        before, placed = server.processor_seconds(), carrier.placed
        async with asyncio.timeout(300):
            while carrier.placed < min(placed + _CALLS, size):
                await asyncio.sleep(0.2)
        each_call = (server.processor_seconds() - before) / max(carrier.placed - placed, 1)
        await premises.campaign("pause", "long")
        commands["status --json"] = await premises.campaign("status", "long", "--json")
        commands["export"] = await premises.campaign("export", "long")
        return {
            **{f"{name}: processor seconds": done.seconds for name, done in commands.items()},
            **{f"{name}: peak MB": done.megabytes for name, done in commands.items()},
            "serve: processor ms for each call": 1000 * each_call,
            "serve: peak MB": server.peak_megabytes(),
        }
