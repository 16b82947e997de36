"""Random keys that are made on first use, and that every process on this database shares."""

import hashlib
import hmac
import secrets

from voiceform.store.database import Database, Db, scalar


def get(database: Database, name: str) -> str:
    with database.read() as db:
        if value := _stored(db, name):
            return value
    with database.write() as db:
        db.execute("INSERT INTO secrets VALUES (?, ?) ON CONFLICT DO NOTHING", [name, secrets.token_hex(32)])
        return _stored(db, name)


def disguise(key: str, text: str) -> str:
    """Stands in for a number or an address that has to be recognised but not kept."""
    return hmac.new(key.encode(), text.encode(), hashlib.sha256).hexdigest()


def _stored(db: Db, name: str) -> str:
    return str(scalar(db, "SELECT value FROM secrets WHERE name = ?", [name]) or "")
