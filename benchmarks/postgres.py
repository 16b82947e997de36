"""A throwaway PostgreSQL server on loopback, as durable as one with the default settings."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import psycopg

from benchmarks.servers import free_port, processor_seconds

# An immediate shutdown is a crash: nothing more is written, and the next start replays the log.
SHUTDOWNS = {"fast": signal.SIGINT, "immediate": signal.SIGQUIT}


class PostgresProcess:
    def __init__(self, folder: Path) -> None:
        self._folder, self._programs, self._port = folder, _programs(), free_port()
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        password = secrets.token_hex(16)
        self.url = f"postgresql://voiceform:{password}@127.0.0.1:{self._port}/postgres"
        (folder / "password").write_text(password)
        if self._user:
            for path in (folder, folder / "password"):
                shutil.chown(path, self._user)
        options = "--username=voiceform --auth=scram-sha-256 --pwfile=password --encoding=UTF8 --locale=C"
        if self._run("initdb", "--no-sync", *options.split()).wait():
            raise RuntimeError(f"initdb failed:\n{self.log()}")

    def start(self) -> None:
        self._process = self._run("postgres", "-h", "127.0.0.1", "-p", str(self._port), "-k", "")
        give_up = time.monotonic() + 90
        while self._process.poll() is None and time.monotonic() < give_up:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url):
                return
            time.sleep(0.1)
        raise RuntimeError(f"PostgreSQL did not start:\n{self.log()}")

    def stop(self, mode: Literal["fast", "immediate"]) -> None:
        self._process.send_signal(SHUTDOWNS[mode])
        self._process.wait()

    def processor_seconds(self) -> float:
        with psycopg.connect(self.url) as connection:
            workers = [pid for (pid,) in connection.execute("SELECT pid FROM pg_stat_activity")]
            return sum(map(processor_seconds, (self._process.pid, *workers)))

    def log(self) -> str:
        return (self._folder / "log").read_text()

    def _run(self, program: str, *options: str) -> subprocess.Popen[bytes]:
        command = [str(self._programs / program), "-D", "data", *options]
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                command, cwd=self._folder, env={}, user=self._user, stdout=log, stderr=log
            )


@contextmanager
def running_postgres() -> Iterator[PostgresProcess]:
    with tempfile.TemporaryDirectory() as folder:
        postgres = PostgresProcess(Path(folder))
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop("immediate")


def find_initdb() -> str | None:
    """Debian keeps the server's programs off the PATH."""
    return shutil.which("initdb") or max(
        map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None
    )


def _programs() -> Path:
    if not (initdb := find_initdb()):
        raise SystemExit("This needs PostgreSQL's server programs, such as Debian's package `postgresql`.")
    return Path(initdb).resolve().parent
