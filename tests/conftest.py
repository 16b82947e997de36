"""Keeps every test on this machine and away from the developer's own settings."""

import gc
import ipaddress
import os
import socket
import tempfile
from contextlib import nullcontext
from pathlib import Path

import pytest
from flask import Flask
from hypothesis import settings
from jinja2 import BytecodeCache

from tests.support.databases import ReusedDatabase, new_database, own_server
from tests.support.service import Service, booking, voiceform
from tests.support.twilio_api import FakeTwilio
from voiceform.language import catalogue

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

gc.set_threshold(50_000, 20, 50)  # a full collection walks every grammar, and took a tenth of the suite

NEEDS_POSTGRES = "needs a PostgreSQL server"
OURS = ("VOICEFORM_", "TWILIO_", "GEMINI_", "GOOGLE_", "OPENAI_")


def require_loopback(host):
    try:
        allowed = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        pytest.fail(f"a test tried to reach {host}")


@pytest.fixture(autouse=True, scope="session")
def loopback_only():
    connect, resolve = socket.socket.connect, socket.getaddrinfo

    def guarded_connect(self, address):
        if self.family != socket.AF_UNIX:
            require_loopback(address[0])
        return connect(self, address)

    def guarded_resolve(host, *args, **kwargs):
        require_loopback(host)
        return resolve(host, *args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket.socket, "connect", guarded_connect)
        patch.setattr(socket, "getaddrinfo", guarded_resolve)
        for name in list(os.environ):
            if name.startswith(OURS) or name.lower().endswith("_proxy"):
                patch.delenv(name)
        yield


def pytest_addoption(parser):
    parser.addoption("--postgres", metavar="URL", help="Run on this PostgreSQL server, or on its `own`.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("--postgres"):
        items[:] = [item for item in items if not item.get_closest_marker("sqlite")]
    for item in items:
        if {"postgres", "another_postgres"} & set(item.fixturenames):
            item.add_marker("postgres")
        if item.get_closest_marker("postgres") and not config.getoption("--postgres"):
            item.add_marker(pytest.mark.skip(NEEDS_POSTGRES))
        if "chromium" in item.fixturenames:
            item.add_marker("slow")


def pytest_terminal_summary(terminalreporter):
    if skipped := sum(
        NEEDS_POSTGRES in str(each.longrepr) for each in terminalreporter.stats.get("skipped", ())
    ):
        terminalreporter.write_line(
            f"Skipped {skipped} tests that need a PostgreSQL server, and ran the rest on SQLite alone. "
            "`make test-postgres` starts a server, and runs them."
        )


@pytest.fixture(scope="session")
def postgres_server(pytestconfig):
    given = pytestconfig.getoption("--postgres")
    with own_server() if given == "own" else nullcontext(given) as url:
        yield url


@pytest.fixture(scope="session")
def reused_postgres(postgres_server):
    with new_database(postgres_server) if postgres_server else nullcontext() as url:
        yield url and ReusedDatabase(url)


@pytest.fixture(autouse=True)
def engine(reused_postgres, monkeypatch):
    """With --postgres, services and commands find an empty database there, by VOICEFORM_DB."""
    if reused_postgres:
        reused_postgres.empty()
        monkeypatch.setenv("VOICEFORM_DB", reused_postgres.url)
    return "postgres" if reused_postgres else "sqlite"


@pytest.fixture
def postgres(reused_postgres):
    """The URL of this test's database."""
    return reused_postgres.url


@pytest.fixture
def another_postgres(postgres_server):
    """The URL of a database that voiceform has never been run on."""
    with new_database(postgres_server) as url:
        yield url


class CompiledTemplates(BytecodeCache):
    def __init__(self):
        self.compiled = {}

    def load_bytecode(self, bucket):
        if bucket.key in self.compiled:
            bucket.bytecode_from_string(self.compiled[bucket.key])

    def dump_bytecode(self, bucket):
        self.compiled[bucket.key] = bucket.bytecode_to_string()


@pytest.fixture(autouse=True, scope="session")
def templates_compiled_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": CompiledTemplates()})
        yield


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to number the next."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """No test sees the checkout's own .env, forms or database."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def twilio():
    with FakeTwilio() as fake:
        yield fake


@pytest.fixture
def defaults(twilio):
    return booking(twilio)


@pytest.fixture
def start(defaults, request):
    """Starts a service. A second one shares the first one's database, as another process would."""

    def start(form=None, **options):
        service = Service(form, **defaults | options)
        request.addfinalizer(service.runtime.close)
        return service

    return start


@pytest.fixture
def service(start):
    return start()


@pytest.fixture
def run():
    return voiceform


@pytest.fixture(autouse=True)
def own_locale_files(monkeypatch):
    """Locale files are known to the whole process, so one test's must not reach the next."""
    for registry in ("_owners_files", "_owners_data", "_owners_errors"):
        monkeypatch.setattr(catalogue, registry, {})
