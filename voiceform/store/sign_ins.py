"""Who is signed in to the console. Only the hashes of their tokens are kept.

Times are the database's own, whatever clock the service has been given, since the cookie's are real too.
"""

import hashlib
import secrets
from datetime import datetime

from voiceform.store.database import Db, scalar

_PASSWORD = "console password"  # its fingerprint's name among the secrets
_CHANGE_PASSWORD = """
    INSERT INTO secrets AS secret VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value
    WHERE secret.value != excluded.value
"""


def begin(db: Db, until: datetime) -> str:
    token = secrets.token_hex(32)
    db.execute("INSERT INTO sign_ins VALUES (?, ?)", [_hash(token), until])
    return token


def is_open(db: Db, token: str, now: datetime) -> bool:
    sql = "SELECT 1 FROM sign_ins WHERE hash = ? AND expires_at > ?"
    return bool(scalar(db, sql, [_hash(token), now]))


def end(db: Db, token: str) -> None:
    db.execute("DELETE FROM sign_ins WHERE hash = ?", [_hash(token)])


def note_password(db: Db, fingerprint: str) -> None:
    """Ends every sign-in, unless this is the password that was last noted."""
    # Read first, so that a server can start while another program holds the database.
    is_noted = scalar(db, "SELECT value FROM secrets WHERE name = ?", [_PASSWORD]) == fingerprint
    if not is_noted and db.execute(_CHANGE_PASSWORD, [_PASSWORD, fingerprint]).rowcount:
        db.execute("DELETE FROM sign_ins")


def delete_expired(db: Db, now: datetime) -> None:
    db.execute("DELETE FROM sign_ins WHERE expires_at <= ?", [now])


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
