"""Tokens that open a session in a browser. Only their hashes are kept."""

import hashlib
import secrets

from voiceform.store.database import Db

TOKEN_LENGTH = 32  # hexadecimal, so that no messaging app mistakes its end for punctuation


def issue(db: Db, session_id: str) -> str:
    token = secrets.token_hex(TOKEN_LENGTH // 2)
    db.execute("INSERT INTO links VALUES (?, ?)", [_hash(token), session_id])
    return token


def session_id(db: Db, token: str) -> str | None:
    """The session that the token was issued for, expired or not."""
    row = db.execute("SELECT session_id FROM links WHERE hash = ?", [_hash(token)]).fetchone()
    return row[0] if row else None


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
