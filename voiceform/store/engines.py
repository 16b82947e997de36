"""Opens the database that `VOICEFORM_DB` names: SQLite for a path, and PostgreSQL for a URL."""

from contextlib import AbstractContextManager
from importlib.util import find_spec
from pathlib import Path

from voiceform.postgres_url import PostgresUrl
from voiceform.settings import Settings
from voiceform.store import moving
from voiceform.store.database import Database, StoreError
from voiceform.store.moving import Moved
from voiceform.store.sqlite import SqliteDatabase
from voiceform.store.sqlite import contents as sqlite_contents


def open_database(settings: Settings, *, create: bool = True) -> Database:
    """Brings its schema up to date. `create=False` is for commands that an empty one would only mislead."""
    if not create:
        _require_existing(settings)
    if isinstance(settings.db, Path):
        return SqliteDatabase(settings.db)
    require_psycopg()
    from voiceform.store.postgres import PostgresDatabase

    return PostgresDatabase(settings.db, settings.db_connections)


def database_exists(settings: Settings) -> bool:
    """Whether voiceform has been run on it. Makes nothing."""
    if isinstance(settings.db, Path):
        return settings.db.is_file()
    require_psycopg()
    from voiceform.store.postgres import has_schema

    return has_schema(settings.db)


def move_database(settings: Settings, target: Path | PostgresUrl) -> Moved:
    """Copy the database to an empty one."""
    _require_existing(settings)
    if str(target) == str(settings.db):
        raise StoreError(
            f"{target} is the database itself. Give the new one, and leave VOICEFORM_DB as it was."
        )
    with _as_source(settings.db) as source, _as_target(target) as copy:
        return moving.copy(source, copy)


def require_psycopg() -> None:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise StoreError("PostgreSQL needs the `postgres` extra. Run: pip install 'voiceform[postgres]'")


def _require_existing(settings: Settings) -> None:
    if not database_exists(settings):
        raise StoreError(
            f"There is no database at {settings.db}. Run this where the server runs, or set VOICEFORM_DB."
        )


def _as_source(place: Path | PostgresUrl) -> AbstractContextManager[moving.SourceContents]:
    if isinstance(place, Path):
        return sqlite_contents.as_source(place)
    from voiceform.store.postgres.contents import as_source

    return as_source(place)


def _as_target(place: Path | PostgresUrl) -> AbstractContextManager[moving.Target]:
    if isinstance(place, Path):
        return sqlite_contents.as_target(place)
    require_psycopg()
    from voiceform.store.postgres.contents import as_target

    return as_target(place)
