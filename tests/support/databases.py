"""Databases for tests, on the PostgreSQL server that --postgres names."""

import secrets
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from benchmarks.postgres import running_postgres
from voiceform.postgres_url import PostgresUrl
from voiceform.store.postgres.migrations import LEDGER, upgrade

_TABLES = f"SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename != '{LEDGER}'"


@contextmanager
def own_server():
    with running_postgres() as server:
        with psycopg.connect(server.url, autocommit=True) as admin:
            admin.execute("ALTER SYSTEM SET fsync = off")
            admin.execute("SELECT pg_reload_conf()")
        yield server.url


@contextmanager
def new_database(server):
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class ReusedDatabase:
    """Emptying a database takes a hundredth of the time that making one does."""

    def __init__(self, url):
        self.url = url
        upgrade(PostgresUrl(url))
        self._connection = psycopg.connect(url, autocommit=True)
        deletes = [f"DELETE FROM {name}" for (name,) in self._connection.execute(_TABLES)]
        restart = "SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'"
        self._emptying = ";".join(["SET session_replication_role = replica", *deletes, restart])

    def empty(self):
        self._connection.execute(self._emptying)


def table_names(settings, db):
    in_sqlite = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sqlite%'"
    return [name for (name,) in db.execute(in_sqlite if isinstance(settings.db, Path) else _TABLES)]
