"""Looking the server over for `doctor`, and rewriting the tables for `forget`."""

import time
from dataclasses import dataclass

from psycopg import errors

from voiceform.postgres_url import PostgresUrl
from voiceform.store.database import StoreError
from voiceform.store.postgres.connections import connected
from voiceform.store.postgres.contents import PostgresContents
from voiceform.store.postgres.migrations import is_made, migrate

_STANDING = """
    SELECT split_part(current_setting('server_version'), ' ', 1),
        current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int,
        ARRAY(
            SELECT name FROM pg_settings
            WHERE name IN ('fsync', 'synchronous_commit', 'autovacuum') AND setting = 'off' ORDER BY name
        ),
        extract(epoch FROM clock_timestamp())
"""
_OLDER_READERS = """
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()
        AND backend_type IS DISTINCT FROM 'autovacuum worker' AND age(backend_xmin) > age($1::text::xid)
"""
_PATIENCE_SECONDS = 20


@dataclass(frozen=True)
class ServerReport:
    version: str
    connections: int  # that it takes from ordinary users
    turned_off: list[str]  # of the settings that keep answers safe and erase what was deleted
    seconds_ahead: float  # of this machine's clock
    is_made: bool


def examine(url: PostgresUrl) -> ServerReport:
    """Does all that a starting server would, and undoes it."""
    with connected(url) as connection:
        ((version, connections, turned_off, now),) = connection.execute(_STANDING).fetchall()
        report = ServerReport(version, connections, turned_off, now - time.time(), is_made(connection))
        with connection.transaction(force_rollback=True):
            migrate(url, connection)
            connection.execute("UPDATE counters SET count = count WHERE false")
    return report


def rewrite(url: PostgresUrl) -> None:
    """A plain vacuum only marks a deleted row's space as free. The planner's samples are taken afresh too."""
    with connected(url) as connection:
        ((erased_before,),) = connection.execute("SELECT pg_current_xact_id()::xid::text").fetchall()
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while connection.execute(_OLDER_READERS, [erased_before]).fetchall():
            if time.monotonic() > give_up:
                raise _held(url)
            time.sleep(0.2)
        connection.execute("SET lock_timeout = '2s'")  # callers queue behind a vacuum that waits
        try:
            for name in PostgresContents(url, connection).tables():
                connection.execute(f'VACUUM (FULL, ANALYZE) "{name}"')
        except errors.LockNotAvailable:
            raise _held(url) from None


def _held(url: PostgresUrl) -> StoreError:
    return StoreError(
        f"The rows are gone, but a program that is reading {url} keeps them on its disk. "
        "Close that program, and run this again."
    )
