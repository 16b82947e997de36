"""Who has texted STOP. Numbers are disguised, so that an opt-out can outlast `forget`."""

from voiceform.store.database import Db


def add(db: Db, number_hash: str) -> None:
    db.execute("INSERT INTO opt_outs VALUES (?) ON CONFLICT DO NOTHING", [number_hash])


def remove(db: Db, number_hash: str) -> None:
    db.execute("DELETE FROM opt_outs WHERE number_hash = ?", [number_hash])


def has(db: Db, number_hash: str) -> bool:
    return db.execute("SELECT 1 FROM opt_outs WHERE number_hash = ?", [number_hash]).fetchone() is not None


def forbid(db: Db, number_hash: str) -> bool:
    """Put a number on the owner's do-not-call list, which START does not undo. False if it is there."""
    return bool(
        db.execute("INSERT INTO do_not_call VALUES (?) ON CONFLICT DO NOTHING", [number_hash]).rowcount
    )


def allow(db: Db, number_hash: str) -> bool:
    return bool(db.execute("DELETE FROM do_not_call WHERE number_hash = ?", [number_hash]).rowcount)


def is_forbidden(db: Db, number_hash: str) -> bool:
    return db.execute("SELECT 1 FROM do_not_call WHERE number_hash = ?", [number_hash]).fetchone() is not None
