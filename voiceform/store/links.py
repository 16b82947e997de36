"""Tokens that open a session in a browser. Only their hashes are kept."""

import hashlib
import secrets

from voiceform.store.database import Db, scalar


def issue(db: Db, session_id: str) -> str:
    token = secrets.token_hex(16)  # hexadecimal, so that no messaging app takes its end for punctuation
    db.execute("INSERT INTO links VALUES (?, ?)", [_hash(token), session_id])
    return token


def session_id(db: Db, token: str) -> str | None:
    """The session that the token was issued for, expired or not."""
    found: str | None = scalar(db, "SELECT session_id FROM links WHERE hash = ?", [_hash(token)])
    return found


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
