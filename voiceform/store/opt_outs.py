"""Who has texted STOP. Numbers are disguised, so that an opt-out can outlast `forget`."""

from voiceform.store.database import Db


def add(db: Db, number_hash: str) -> None:
    db.execute("INSERT INTO opt_outs VALUES (?) ON CONFLICT DO NOTHING", [number_hash])


def remove(db: Db, number_hash: str) -> None:
    db.execute("DELETE FROM opt_outs WHERE number_hash = ?", [number_hash])


def has(db: Db, number_hash: str) -> bool:
    return db.execute("SELECT 1 FROM opt_outs WHERE number_hash = ?", [number_hash]).fetchone() is not None
