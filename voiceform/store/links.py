"""Tokens that open a session in a browser. Only their hashes are kept."""

import hashlib
import secrets

from voiceform.store.database import Db, scalar

LENGTH = 32  # hexadecimal digits, so that no messaging app takes a token's end for punctuation


def issue(db: Db, session_id: str) -> str:
    token = secrets.token_hex(LENGTH // 2)
    keep(db, session_id, token)
    return token


def keep(db: Db, session_id: str, token: str) -> None:
    db.execute("INSERT INTO links VALUES (?, ?) ON CONFLICT DO NOTHING", [_hash(token), session_id])


def session_id(db: Db, token: str) -> str | None:
    """The session that the token was issued for, expired or not."""
    found: str | None = scalar(db, "SELECT session_id FROM links WHERE hash = ?", [_hash(token)])
    return found


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
