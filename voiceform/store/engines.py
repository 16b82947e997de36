"""Opens the database that `VOICEFORM_DB` names: SQLite for a path, and PostgreSQL for a URL."""

from importlib.util import find_spec
from pathlib import Path

from voiceform.settings import Settings
from voiceform.store.database import Database, StoreError
from voiceform.store.sqlite import SqliteDatabase


def open_database(settings: Settings, *, create: bool = True) -> Database:
    """Brings its schema up to date. `create=False` is for commands that an empty one would only mislead."""
    if not (create or database_exists(settings)):
        raise StoreError(
            f"There is no database at {settings.db}. Run this where the server runs, or set VOICEFORM_DB."
        )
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


def require_psycopg() -> None:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise StoreError("PostgreSQL needs the `postgres` extra. Run: pip install 'voiceform[postgres]'")
