"""Real server processes on loopback, each with a scratch database."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import requests

BIN = Path(sys.executable).parent
CHECKOUT = Path(__file__).parent.parent
PUBLIC_URL = "https://forms.example"
VOICEFORM = str(BIN / "voiceform")
SERVE = (VOICEFORM, "serve", "--port", "{port}")


class ServerProcess:
    def __init__(self, command: Sequence[str], port: int, folder: Path, environment: dict[str, str]) -> None:
        self.port, self.folder, self.environment = port, folder, environment
        self._arguments = [part.format(port=port) for part in command]
        self.process = self._start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def token(self) -> str:
        return self.environment["TWILIO_AUTH_TOKEN"]

    @property
    def database(self) -> Path:
        return self.folder / "voiceform.db"

    def peak_megabytes(self) -> float:
        return peak_megabytes(self.process.pid)

    def processor_seconds(self) -> float:
        return processor_seconds(self.process.pid)

    def submissions(self) -> list[dict[str, Any]]:
        export = self.command("export", "booking", "--format", "jsonl")
        return [json.loads(line) for line in export.splitlines()]

    def command(self, *arguments: str) -> bytes:
        """Run one of the owner's commands, with this server's folder and settings."""
        done = subprocess.run(
            [VOICEFORM, *arguments], cwd=self.folder, env=self.environment, capture_output=True
        )
        if done.returncode:
            raise RuntimeError(f"`voiceform {arguments[0]}` failed:\n{done.stderr.decode()}")
        return done.stdout

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def kill_and_restart(self) -> None:
        self.process.kill()
        self.process.wait()
        self.process = self._start()
        _wait_until_up(self)

    def _start(self) -> subprocess.Popen[bytes]:
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                self._arguments, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )


@contextmanager
def running(
    folder: Path, settings: Mapping[str, str], command: Sequence[str] = SERVE
) -> Iterator[ServerProcess]:
    folder.mkdir(exist_ok=True)
    # Nothing is inherited, so that nobody's own keys or proxy come into it.
    environment = {
        "PATH": os.defpath,
        "PYTHONPATH": str(CHECKOUT),
        "VOICEFORM_PUBLIC_URL": PUBLIC_URL,
        **settings,
    }
    server = ServerProcess(command, free_port(), folder, environment)
    try:
        _wait_until_up(server)
        yield server
    finally:
        server.process.terminate()
        try:
            server.process.wait(20)
        except subprocess.TimeoutExpired:
            server.process.kill()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


def browser() -> requests.Session:
    session = requests.Session()
    session.trust_env = False
    return session


def processor_seconds(pid: int) -> float:
    """With that of its children that have ended."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def _wait_until_up(server: ServerProcess) -> None:
    give_up = time.monotonic() + 90
    with browser() as session:
        while server.process.poll() is None and time.monotonic() < give_up:
            with suppress(requests.RequestException):
                session.get(f"{server.url}/healthz", timeout=30)
                return
            time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{server.log()}")
