"""Attempts to reach a contact. Each is stored before anything is dialled or sent, and holds no number."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from voiceform.store.campaigns import AttemptWay
from voiceform.store.database import Conflict, Db, first, insert, placeholders, scalar, select, update

# unknown: the carrier may or may not have taken it. It is never made again.
Stage = Literal["stored", "unknown", "placed", "answered"]
PickedUpBy = Literal["person", "machine", "fax"]
AttemptResult = Literal[
    "answered",
    "machine",
    "fax",
    "busy",
    "no_answer",
    "failed",
    "cancelled",
    "invalid",
    "unheard",  # it was picked up, but the carrier never asked us what to say
    "lost",  # the carrier has no record of it
    "texted",
    "undelivered",
]


@dataclass
class Attempt:
    campaign_id: int
    contact_id: int | None  # None once the contact has been erased
    ordinal: int  # from 1, for each contact
    way: AttemptWay
    number_hash: str
    started_at: datetime
    line: int | None  # which of the campaign's `at_once` it holds, until it ends
    was_asked_for: bool = False  # by the contact, so it uses up none of `by`
    stage: Stage = "stored"
    carrier_id: str | None = None
    message_id: int | None = None
    picked_up_by: PickedUpBy | None = None
    result: AttemptResult | None = None
    ended_at: datetime | None = None
    seconds: int | None = None
    empty_looks: int = 0  # at the carrier's listing
    revision: int = 0
    id: int = 0


@dataclass(frozen=True)
class AttemptCount:
    way: AttemptWay
    result: AttemptResult | None  # None while under way
    count: int
    minutes: int  # each call's rounded up, as they are billed


def add(db: Db, attempt: Attempt) -> None:
    """A `Conflict` if another process has just taken the line, the number or this very attempt."""
    row = {column: value for column, value in vars(attempt).items() if column != "id"}
    attempt.id = insert(db, "attempts", row, "ON CONFLICT DO NOTHING RETURNING id")
    if not attempt.id:
        raise Conflict("Another process is making this attempt.")


def save(db: Db, attempt: Attempt) -> None:
    """Compare and set: a `Conflict` if the attempt has changed since it was read."""
    attempt.revision += 1
    changes = {name: value for name, value in vars(attempt).items() if name not in ("id", "contact_id")}
    if not update(db, "attempts", changes, "id = ? AND revision = ?", attempt.id, attempt.revision - 1):
        raise Conflict("The attempt has changed since it was read.")


def delete(db: Db, attempt: Attempt) -> None:
    sql = "DELETE FROM attempts WHERE id = ? AND revision = ?"
    if not db.execute(sql, [attempt.id, attempt.revision]).rowcount:
        raise Conflict("The attempt has changed since it was read.")


def get(db: Db, attempt_id: int) -> Attempt | None:
    return first(db, Attempt, "SELECT * FROM attempts WHERE id = ?", [attempt_id])


def of_message(db: Db, message_id: int) -> Attempt | None:
    return first(db, Attempt, "SELECT * FROM attempts WHERE message_id = ?", [message_id])


def after(db: Db, attempt_id: int) -> list[Attempt]:
    return select(db, Attempt, "SELECT * FROM attempts WHERE id > ? ORDER BY id", [attempt_id])


def of_contacts(db: Db, ids: Sequence[int]) -> list[Attempt]:
    sql = f"SELECT * FROM attempts WHERE contact_id IN ({placeholders(ids)}) ORDER BY contact_id, ordinal"
    return select(db, Attempt, sql, ids)


def under_way_to(db: Db, number_hash: str) -> Attempt | None:
    return first(
        db, Attempt, "SELECT * FROM attempts WHERE number_hash = ? AND line IS NOT NULL", [number_hash]
    )


def has_carrier_id(db: Db, carrier_id: str) -> bool:
    return bool(scalar(db, "SELECT 1 FROM attempts WHERE carrier_id = ?", [carrier_id]))


def lines_in_use(db: Db, campaign_id: int) -> set[int]:
    sql = "SELECT line FROM attempts WHERE campaign_id = ? AND line IS NOT NULL"
    return {line for (line,) in db.execute(sql, [campaign_id])}


def calls_since(db: Db, number_hash: str, since: datetime) -> int:
    """In every campaign, without those that the person asked for."""
    sql = """
        SELECT count(*) FROM attempts
        WHERE number_hash = ? AND started_at > ? AND way = 'call' AND NOT was_asked_for
    """
    return int(scalar(db, sql, [number_hash, since]))


def counts(db: Db, campaign_id: int) -> list[AttemptCount]:
    sql = """
        SELECT way, result, count(*) AS count, coalesce(sum((seconds + 59) / 60), 0) AS minutes
        FROM attempts WHERE campaign_id = ? GROUP BY way, result
    """
    return select(db, AttemptCount, sql, [campaign_id])


def delete_orphans(db: Db, before: datetime) -> None:
    """Those of erased contacts, once the cap on calls to a number no longer counts them."""
    db.execute("DELETE FROM attempts WHERE contact_id IS NULL AND line IS NULL AND started_at < ?", [before])
