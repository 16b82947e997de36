"""What earlier trials have left behind."""

from voiceform.store.database import Db, scalar


def has_had(db: Db, number: str) -> bool:
    """Whether any trial, finished or not, came from this number or was texted at it."""
    sql = "SELECT 1 FROM sessions WHERE (number = :number OR mobile = :number) AND trial IS TRUE LIMIT 1"
    return bool(scalar(db, sql, {"number": number}))
