"""Clearing what has been deleted out of the file."""

import sqlite3
import time
from contextlib import closing

from voiceform.store.database import StoreError
from voiceform.store.sqlite.connections import SqliteDatabase

COMPACTS_UNASKED = 25_000_000  # bytes: a larger file would keep callers waiting
_PATIENCE_SECONDS = 20


def wipe(database: SqliteDatabase, *, compact: bool) -> None:
    """Clear deleted rows out of the write-ahead log, and with `compact` out of the file's unused space.

    `secure_delete` zeroes a row where it stands, but not the copy that it left behind when it last moved.
    """
    if compact:
        try:
            with closing(sqlite3.connect(database.path, timeout=_PATIENCE_SECONDS)) as connection:
                connection.execute("VACUUM")
        except sqlite3.DatabaseError as error:
            raise StoreError(
                f"The rows are gone, but {database.path} could not be rewritten: {error}. "
                "It needs free disk space of twice its size. Run this again."
            ) from error
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while not database.checkpoint():
        if time.monotonic() > give_up:
            raise StoreError(
                f"The rows are gone, but a program that is reading {database.path} keeps a copy of them "
                "in its -wal file. Close that program, and run this again."
            )
        time.sleep(0.2)
