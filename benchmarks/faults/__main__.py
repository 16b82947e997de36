import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.faults import cluster, one_machine
from benchmarks.faults.verdict import breaches
from benchmarks.report import heading, row, target


def on_one_machine(scratch: Path, seed: int, people: int) -> bool:
    is_sound = True
    for title, streams in (("By <Gather>", False), ("Streamed", True)):
        harness = one_machine.run(
            scratch / ("streamed" if streams else "gather"), seed, people, streams=streams
        )
        _show(title, harness.faults)
        passed = f"All {people} finished, each with one right submission. No text went twice."
        print("\n".join(harness.broken) or passed, flush=True)
        is_sound &= not harness.broken
    return is_sound


def on_postgres(scratch: Path, seed: int, people: int) -> bool:
    evidence, events = asyncio.run(cluster.run(scratch, seed, people))
    _show(f"{people:,} people, three servers and PostgreSQL", events)
    heading("Promises", "broken", "target")
    found = breaches(evidence)
    for label, cases in found.items():
        if not target(label, str(len(cases)), "0", not cases):
            print("    " + "\n    ".join(cases[:10]))
    return not any(found.values())


def _show(title: str, events: Counter[str]) -> None:
    heading(title)
    for event, count in sorted((+events).items()):
        row(event, f"{count:,}")


parser = argparse.ArgumentParser("python -m benchmarks.faults")
parser.add_argument("seed", type=int, nargs="?", default=1, help="fixes the faults, but not where they fall")
parser.add_argument("people", type=int, nargs="?", default=90, help="each has one session")
parser.add_argument("--postgres", action="store_true", help="three servers, on a throwaway PostgreSQL")
parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder, to keep the servers' logs in")
asked = parser.parse_args()
if asked.postgres and asked.people < cluster.FEWEST:
    parser.error(f"it takes {cluster.FEWEST} people to meet every fault")
with tempfile.TemporaryDirectory() as temporary:
    if asked.keep:
        asked.keep.mkdir()
    run = on_postgres if asked.postgres else on_one_machine
    sys.exit(not run(Path(asked.keep or temporary).absolute(), asked.seed, asked.people))
