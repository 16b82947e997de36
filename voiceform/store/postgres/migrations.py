"""The schema, as the files that build it, in order. A released file never changes: add one after it."""

from pathlib import Path

from voiceform.postgres_url import PostgresUrl
from voiceform.store.database import StoreError, newer_release
from voiceform.store.postgres.connections import PostgresConnection, connected

LEDGER = "_voiceform_migrations"
_STEPS = sorted((Path(__file__).parent / "schema").glob("*.sql"))
_LOCK = int.from_bytes(b"voicefrm")


def upgrade(url: PostgresUrl) -> None:
    with connected(url) as connection:
        if pending(url, connection):
            with connection.transaction():
                migrate(url, connection)


def migrate(url: PostgresUrl, connection: PostgresConnection) -> None:
    """In the caller's transaction. Servers that start together take turns, and the later find it done."""
    encoding = connection.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(
            f"The database {url} is in {encoding}, which cannot hold every language. "
            "Make one with: createdb --encoding UTF8 --template template0"
        )
    connection.execute("SELECT pg_advisory_xact_lock($1)", [_LOCK])
    connection.execute(f"CREATE TABLE IF NOT EXISTS {LEDGER} (name text PRIMARY KEY, applied_at timestamptz)")
    for step in pending(url, connection):
        connection.execute(step.read_bytes())
        connection.execute(f"INSERT INTO {LEDGER} VALUES ($1, now())", [step.stem])


def has_schema(url: PostgresUrl) -> bool:
    with connected(url) as connection:
        return is_made(connection)


def is_made(connection: PostgresConnection) -> bool:
    return connection.execute("SELECT to_regclass($1)", [LEDGER]).fetchall() != [(None,)]


def pending(url: PostgresUrl, connection: PostgresConnection) -> list[Path]:
    rows = connection.execute(f"SELECT name FROM {LEDGER}").fetchall() if is_made(connection) else []
    applied = {name for (name,) in rows}
    if applied - {step.stem for step in _STEPS}:
        raise newer_release(url)
    return [step for step in _STEPS if step.stem not in applied]
