"""A PostgreSQL database as the source or the target of a move."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from voiceform.postgres_url import PostgresUrl
from voiceform.store.database import StoreError
from voiceform.store.moving import Row, StoredTable, not_empty
from voiceform.store.postgres.connections import PostgresConnection, connected
from voiceform.store.postgres.errors import explained
from voiceform.store.postgres.migrations import LEDGER, migrate, pending

_TABLES = f"""
    SELECT relname::text, array_agg(attname::text ORDER BY attnum),
        ARRAY(SELECT confrelid::regclass::text FROM pg_constraint WHERE conrelid = t.oid AND contype = 'f'),
        array_agg(attname::text) FILTER (WHERE atttypid = 'timestamptz'::regtype)
    FROM pg_class AS t JOIN pg_attribute ON attrelid = t.oid AND attnum > 0 AND NOT attisdropped
    WHERE relkind = 'r' AND relname != '{LEDGER}'
        AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema)
    GROUP BY t.oid, relname
"""
_SEQUENCES = """
    SELECT table_name, column_name, pg_get_serial_sequence(quote_ident(table_name), column_name)
    FROM information_schema.columns WHERE table_schema = current_schema AND is_identity = 'YES'
"""
# Each open `PostgresDatabase` has one such connection.
_LISTENERS = """
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'voiceform link'
"""


class PostgresContents:
    holds_nul = False

    def __init__(self, url: PostgresUrl, connection: PostgresConnection) -> None:
        self._url, self._connection = url, connection
        self.is_in_use = bool(connection.execute(_LISTENERS).fetchall())

    def tables(self) -> dict[str, StoredTable]:
        return {
            name: StoredTable(name, tuple(columns), frozenset(references) - {name}, frozenset(times or ()))
            for name, columns, references, times in self._connection.execute(_TABLES)
        }

    def rows(self, table: StoredTable) -> Iterator[Row]:
        """A row at a time, since each may be a photo."""
        with explained(self._url):
            yield from self._connection.cursor().stream(
                f'SELECT {table.listed} FROM "{table.name}"', binary=True
            )

    def last_ids(self) -> dict[str, int]:
        return {
            table: last if is_used else last - 1
            for table, column, sequence in self._connection.execute(_SEQUENCES).fetchall()
            for last, is_used in self._connection.execute(f"SELECT last_value, is_called FROM {sequence}")
            if column == "id"
        }

    def add(self, table: StoredTable, rows: list[Row]) -> None:
        with self._connection.cursor().copy(f'COPY "{table.name}" ({table.listed}) FROM STDIN') as copy:
            for row in rows:
                copy.write_row(row)

    def go_on_from(self, last_ids: Mapping[str, int]) -> None:
        for table, column, sequence in self._connection.execute(_SEQUENCES).fetchall():
            self._connection.execute(
                f'SELECT setval($1, greatest(max("{column}"), $2) + 1, false) FROM "{table}"',
                [sequence, last_ids.get(table, 0)],
            )


@contextmanager
def as_source(url: PostgresUrl) -> Iterator[PostgresContents]:
    with connected(url) as connection:
        if pending(url, connection):
            raise StoreError(
                f"{url} is of an earlier release. Start a server on it once, and run this again."
            )
        connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield PostgresContents(url, connection)


@contextmanager
def as_target(url: PostgresUrl) -> Iterator[PostgresContents]:
    """The schema and the rows are one transaction, which a server that starts meanwhile waits for."""
    with connected(url) as connection, connection.transaction():
        migrate(url, connection)
        contents = PostgresContents(url, connection)
        tables = sorted(contents.tables())
        for name in tables:
            connection.execute(f'LOCK TABLE "{name}" IN EXCLUSIVE MODE')
            if connection.execute(f'SELECT 1 FROM "{name}" LIMIT 1').fetchall():
                raise not_empty(url, f"its table {name} has rows")
        yield contents
        for name in tables:
            connection.execute(f'ANALYZE "{name}"')
