import sys
import tempfile
from pathlib import Path

from benchmarks.campaign import run

with tempfile.TemporaryDirectory() as scratch:
    sys.exit(not run(Path(scratch), *map(int, sys.argv[1:4])))
