"""`voiceform serve` as a process, seen from outside, with both real SDKs on loopback fakes."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest
import requests
from gunicorn.arbiter import Arbiter

from app import create_app
from tests.support.model_server import ModelServer, agreeable
from tests.support.service import PUBLIC_URL, eventually
from voiceform import logs
from webhooks.simulator import Caller, OverHttp

VOICEFORM = Path(sys.executable).with_name("voiceform")


def is_up(url):
    with suppress(requests.ConnectionError):
        return requests.get(f"{url}/healthz", timeout=30).ok


@pytest.fixture
def served(twilio):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ModelServer(agreeable) as model, Path("log").open("w") as log:
        own = {"VOICEFORM_PUBLIC_URL": PUBLIC_URL, "VOICEFORM_AGENTS": "always"}
        environment = os.environ | twilio.environment | model.environment() | own
        server = subprocess.Popen([VOICEFORM, "serve", "--port", str(port)], env=environment, stderr=log)
        try:
            eventually(lambda: is_up(f"http://127.0.0.1:{port}"))
            with closing(OverHttp(f"http://127.0.0.1:{port}", twilio.auth_token, PUBLIC_URL)) as wire:
                yield server, model, wire
        finally:
            server.kill()
            server.wait()


def test_a_whole_call_reaches_the_export_and_sigterm_drops_no_request(served, twilio):
    server, model, wire = served
    caller = Caller(wire, "booking", trial=False)
    caller.dial()
    for words in ("English", "4", "2099-03-07", "19:30", "terrace"):
        caller.say(words)
    model.queue("reviewer", {"fail": "setup"})
    assert "I'll try to text you" in caller.say("no").text
    assert f"{PUBLIC_URL}/l/" in twilio.wait_for_messages(1)[0]["Body"]
    for words in ("Ann Lee", "yes"):
        caller.say(words)
    assert caller.say("yes").ended

    (line,) = subprocess.run(
        [VOICEFORM, "export", "booking", "--format", "jsonl"], capture_output=True
    ).stdout.splitlines()
    expected = {
        "party_size": 4,
        "time": "19:30",
        "seating": "terrace",
        "has_allergies": False,
        "name": "Ann Lee",
    }
    assert json.loads(line)["answers"].items() >= expected.items()
    assert {request.agent for request in model.requests} == {"orchestrator", "quickcheck", "reviewer"}

    late = Caller(wire, "survey", trial=False)
    late.dial()
    asked, model.delay = len(model.requests), 1.0
    with ThreadPoolExecutor(1) as pool:
        turn = pool.submit(late.say, "5")
        eventually(lambda: len(model.requests) > asked)
        server.send_signal(signal.SIGTERM)
        assert turn.result().gather
    assert server.wait(30) == 0

    logged = [json.loads(line) for line in Path("log").read_text().splitlines()]
    assert any(line["message"] == "form submitted" and line["session"] for line in logged)
    assert not any(secret in str(logged) for secret in ("Ann Lee", "5550143", "/l/"))


def test_without_twilio_settings_it_listens_on_loopback_only():
    done = subprocess.run(
        [VOICEFORM, "serve", "--host", "0.0.0.0"], capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 1
    assert "loopback only" in done.stderr


def test_help_loads_no_sdk():
    code = "import sys, app\ntry: app.main()\nexcept SystemExit: print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code, "--help"], capture_output=True, text=True
    ).stdout.split()
    assert "click" in loaded
    assert not {"flask", "pydantic", "twilio", "google.genai", "sqlite_utils"} & set(loaded)


@pytest.mark.sqlite
def test_under_a_wsgi_server_a_damaged_database_is_explained_and_stops_it(capsys, monkeypatch):
    monkeypatch.setattr(logs, "configure", lambda: None)
    Path("voiceform.db").write_bytes(b"\xa5" * 9000)
    with pytest.raises(SystemExit) as stopped:
        create_app()
    assert stopped.value.code == Arbiter.WORKER_BOOT_ERROR
    assert "Error: Cannot use the database voiceform.db" in capsys.readouterr().err


@pytest.mark.sqlite
def test_a_locked_database_stops_neither_a_worker_from_starting_nor_the_wsgi_server(monkeypatch):
    monkeypatch.setattr(logs, "configure", lambda: None)
    monkeypatch.setattr("voiceform.store.sqlite.connections.WAIT_SECONDS", 0.01)
    create_app(background=False)
    with closing(sqlite3.connect("voiceform.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        create_app(background=False)
        monkeypatch.setenv("VOICEFORM_ADMIN_PASSWORD", "a new one, to be noted")
        with pytest.raises(SystemExit) as stopped:
            create_app(background=False)
    assert stopped.value.code == 1
