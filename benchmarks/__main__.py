"""`python -m benchmarks [NAME...]` runs them all, or those named. It exits 1 if a target is missed."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks import campaign, load, postgres_rate, rate, reading, repeats, results, scale, stream, waiting

BENCHMARKS = {
    "reading": reading.run,
    "waiting": waiting.run,
    "rate": rate.run,
    "postgres": postgres_rate.run,
    "load": load.run,
    "stream": stream.run,
    "scale": scale.run,
    "results": results.run,
    "repeats": repeats.run,
    "campaign": campaign.run,
}

names = sys.argv[1:] or list(BENCHMARKS)
if unknown := set(names) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark called {unknown.pop()}. Choose from {', '.join(BENCHMARKS)}.")
print(f"{os.cpu_count()} processors ({platform.machine()}), Python {platform.python_version()}")
with tempfile.TemporaryDirectory() as scratch:
    sys.exit(not all([BENCHMARKS[name](Path(scratch)) for name in names]))  # noqa: C419 (every one must run)
