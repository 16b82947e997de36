"""The database: an SQLite file, or a PostgreSQL server."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from rich.filesize import decimal

from console.setup.doctor.diagnosis import Diagnosis, failed, ok, warning
from voiceform.errors import VoiceformError
from voiceform.postgres_url import PostgresUrl
from voiceform.settings import Settings
from voiceform.store.engines import require_psycopg
from voiceform.store.sqlite import SqliteDatabase
from voiceform.store.sqlite.backup import damage

_LITTLE_SPACE = 200_000_000
_CLOCKS_MAY_DIFFER = 10  # seconds
_WHEN_OFF = {
    "fsync": "a power cut can lose answers",
    "synchronous_commit": "a crash can lose answers",
    "autovacuum": "deleted rows stay on its disk",
}


def check_database(settings: Settings) -> Iterator[Diagnosis]:
    if isinstance(settings.db, Path):
        yield from _check_file(settings.db.absolute())
    else:
        yield from _check_server(settings.db, settings.db_connections + 1)


def _check_server(url: PostgresUrl, connections: int) -> Iterator[Diagnosis]:
    require_psycopg()
    from voiceform.store.postgres.upkeep import examine

    server = examine(url)
    tables = "" if server.is_made else " Its tables will be made when a server starts."
    yield ok(f"{url} is PostgreSQL {server.version}, and can be written.{tables}")
    for name in server.turned_off:
        yield warning(f"Its {name} is off, so {_WHEN_OFF[name]}. Turn it on in postgresql.conf.")
    if server.connections < 2 * connections:
        yield warning(
            f"It takes {server.connections} connections, and each server may use {connections}. "
            "Raise its max_connections, or lower VOICEFORM_DB_CONNECTIONS."
        )
    if abs(server.seconds_ahead) > _CLOCKS_MAY_DIFFER:
        yield warning(
            f"Its clock, which every server goes by, is {abs(server.seconds_ahead):.0f} s "
            f"{'ahead of' if server.seconds_ahead > 0 else 'behind'} this machine's. Run NTP on both."
        )


def _check_file(path: Path) -> Iterator[Diagnosis]:
    folder = next(parent for parent in path.parents if parent.exists())
    free = shutil.disk_usage(folder).free
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        yield failed(f"Cannot write in {folder}. Allow it, or change VOICEFORM_DB.")
    elif not path.exists():
        yield ok(f"{path} will be made when the server starts.")
    elif problem := _problem_with(path):
        yield failed(problem)
    else:
        yield ok(f"{path} is sound.")
        if os.name == "posix" and path.stat().st_mode & 0o004:
            yield warning(f"Every user here can read it. Run: chmod 600 {path}")
    if free < _LITTLE_SPACE:
        yield warning(f"Its disk has only {decimal(free)} left. Free some space.")


def _problem_with(path: Path) -> str | None:
    try:
        with closing(SqliteDatabase(path)) as database, database.write():
            pass  # only taking the lock shows that it can be written
    except VoiceformError as error:
        return str(error)
    problem = damage(path)
    return problem and f"{path} is damaged: {problem}. Stop the server, and restore a backup."
