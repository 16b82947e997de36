"""How long a server has asked to be left alone."""

from collections.abc import Mapping
from datetime import UTC, datetime

from werkzeug.http import parse_date

LONGEST_WAIT = 8 * 3600.0  # seconds, so that a slip in the header cannot put off a message for good


def retry_after(headers: Mapping[str, str]) -> float | None:
    """In seconds, or None where it has not asked. A date is held against the server's own clock."""
    asked = headers.get("Retry-After", "").strip()
    if asked.isdecimal():
        return min(float(asked), LONGEST_WAIT)
    try:
        until, now = parse_date(asked), parse_date(headers.get("Date")) or datetime.now(UTC)
    except OverflowError:
        return None
    return min(max((until - now).total_seconds(), 0), LONGEST_WAIT) if until else None
