"""Checks a request's `Authorization: Bearer` header."""

import hashlib
import hmac

from flask import request


def has_bearer(key: str | None) -> bool:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    # Digests are of one length, so the time taken does not tell the key's either.
    given = hashlib.sha256(token.strip().encode("latin-1", "replace")).digest()
    is_right = hmac.compare_digest(given, hashlib.sha256((key or "").encode()).digest())
    return bool(key) and is_right and scheme.lower() == "bearer"
