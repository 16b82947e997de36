"""What psycopg raises, as the store's own errors. They quote neither the password nor anybody's row."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from psycopg import errors

from voiceform.postgres_url import PostgresUrl
from voiceform.store.database import Conflict, DatabaseBusy, StoreError

_CONFLICTS = (
    errors.UniqueViolation,
    errors.ForeignKeyViolation,
    errors.DeadlockDetected,
    errors.SerializationFailure,
)
_ADVICE: dict[type, str] = {
    errors.DiskFull: "Its disk is full: free some space.",
    errors.LockNotAvailable: "Another program is holding it.",
    errors.InsufficientPrivilege: "The user in VOICEFORM_DB must own the database.",
    errors.ReadOnlySqlTransaction: "VOICEFORM_DB must name the primary server.",
}


def explain(url: PostgresUrl, error: psycopg.Error) -> StoreError:
    """Raise it `from None`: the original's details hold the values of the row."""
    cause = (error.diag.message_primary or str(error)).partition("\n")[0].rstrip(".")
    if isinstance(error, _CONFLICTS):
        return Conflict(f"Two writes to {url} clashed: {cause}.")
    advice = _ADVICE.get(type(error), "Check VOICEFORM_DB, and that PostgreSQL is running.")
    kind = DatabaseBusy if isinstance(error, psycopg.OperationalError) else StoreError
    return kind(f"Cannot use the database {url}: {cause}. {advice}")


@contextmanager
def explained(url: PostgresUrl) -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise explain(url, error) from None
