"""Runs statements through psycopg's libpq layer, which takes less than half the time that its cursors do."""

from collections.abc import Iterator, Sequence
from typing import Any

from psycopg import Connection, OperationalError, errors
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import DiagnosticField, ExecStatus
from psycopg.pq.abc import PGresult

_MOST = 500  # statements that a connection remembers


class Rows:
    """A statement's whole result, read as a cursor's is."""

    def __init__(self, result: PGresult, rows: Sequence[Any]) -> None:
        self._result, self._rows = result, iter(rows)

    @property
    def rowcount(self) -> int:
        return self._result.command_tuples or 0

    @property
    def description(self) -> list[tuple[str]]:
        return [((self._result.fname(at) or b"").decode(),) for at in range(self._result.nfields)]

    def __iter__(self) -> Iterator[Any]:
        return self._rows

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchall(self) -> list[Any]:
        return list(self._rows)


class PreparedStatements:
    """One connection's. A statement is prepared when it comes a second time, with the same types."""

    def __init__(self, connection: Connection[Any]) -> None:
        self._libpq, self._adapter = connection.pgconn, Transformer(connection)
        self._names: dict[tuple[bytes, object], bytes | None] = {}

    def command(self, sql: bytes) -> None:
        _checked(self._libpq.exec_(sql))

    def execute(self, sql: bytes, values: Sequence[Any]) -> Rows:
        libpq, adapter = self._libpq, self._adapter
        dumped: Any = adapter.dump_sequence(values, [PyFormat.AUTO] * len(values))
        key = sql, adapter.types
        if key not in self._names:
            if len(self._names) >= _MOST:
                self.command(b"DEALLOCATE ALL")
                self._names.clear()
            self._names[key] = None
            result = libpq.exec_params(sql, dumped, adapter.types, adapter.formats)
        else:
            result = libpq.exec_prepared(self._names[key] or self._prepare(key), dumped, adapter.formats)
        if not _checked(result).ntuples:
            return Rows(result, ())
        adapter.set_pgresult(result)
        return Rows(result, adapter.load_rows(0, result.ntuples, tuple))

    def _prepare(self, key: tuple[bytes, object]) -> bytes:
        name = b"s%d" % list(self._names).index(key)
        _checked(self._libpq.prepare(name, key[0], self._adapter.types))
        self._names[key] = name
        return name


def _checked(result: PGresult) -> PGresult:
    if result.status != ExecStatus.FATAL_ERROR:
        return result
    code = (result.error_field(DiagnosticField.SQLSTATE) or b"").decode()
    message = result.error_field(DiagnosticField.MESSAGE_PRIMARY) or result.error_message
    try:
        kind = errors.lookup(code)
    except KeyError:  # the connection itself has failed
        kind = OperationalError
    raise kind(message.decode(errors="replace"))
