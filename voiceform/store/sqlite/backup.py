"""A whole, checked copy of the database, taken while the server goes on writing."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from voiceform.store.database import StoreError


def back_up(source: Path, target: Path) -> int:
    """Returns how many sessions the copy holds. It gets its name only once it has been checked.

    The source is not opened as a `Database`, which would first upgrade an older release's file.
    """
    if not source.is_file():
        raise StoreError(f"Nothing to back up: {source} does not exist. Check VOICEFORM_DB.")
    if target.resolve() in (Path(f"{source.resolve()}{ending}") for ending in ("", "-wal", "-shm")):
        raise StoreError(f"{target} is the database itself. Choose another name.")
    if Path(f"{target}-wal").exists():
        raise StoreError(f"{target} has a -wal file beside it, so it may be in use. Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    # mkstemp lets nobody but the owner read it.
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".voiceform-")
    draft = Path(name)
    try:
        with closing(sqlite3.connect(source)) as live:
            # One read, which blocks no writer, and which copies nothing that has been deleted.
            live.execute("VACUUM INTO ?", [name])
        sessions = _checked(draft)
        os.fsync(handle)
        draft.replace(target)
    except sqlite3.Error as error:
        fix = "Check that VOICEFORM_DB names a sound voiceform database."
        if isinstance(error, sqlite3.OperationalError):
            fix = f"Check VOICEFORM_DB, and the free space in {target.parent.absolute()}."
        raise StoreError(f"No backup was made of {source}: {error}. {fix}") from error
    finally:
        os.close(handle)
        draft.unlink(missing_ok=True)
    return sessions


def damage(path: Path) -> str | None:
    """The first thing that SQLite finds wrong with a database."""
    with closing(sqlite3.connect(path)) as db:
        try:
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.DatabaseError as error:
            return str(error)
    return None if verdict == "ok" else " ".join(verdict.split())


def _checked(copy: Path) -> int:
    if problem := damage(copy):
        raise sqlite3.DatabaseError(f"the copy is damaged ({problem})")
    with closing(sqlite3.connect(copy)) as db:
        return int(db.execute("SELECT count(*) FROM sessions").fetchone()[0])
