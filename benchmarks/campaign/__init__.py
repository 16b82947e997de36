"""A campaign through two `serve` processes and an unreliable Twilio, and how its cost grows with the list.

python -m benchmarks.campaign [CONTACTS [LONG_LIST [CALLS_A_SECOND]]]
"""

import asyncio
from pathlib import Path

from benchmarks.campaign import growth, ordeal


def run(scratch: Path, contacts: int = 10_000, long_list: int = 100_000, pace: int = 30) -> bool:
    """A size of 0 leaves its part out."""
    is_sound = not contacts or asyncio.run(ordeal.run(scratch / "campaign", contacts, pace))
    return (not long_list or asyncio.run(growth.run(scratch, long_list, pace))) and is_sound
