"""Agent work that is waiting or under way. A job's row goes when its result is committed."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from pydantic import Discriminator

from voiceform.dialogue.agent_messages import Request
from voiceform.store.codec import Codec
from voiceform.store.database import Db, stamp

_REQUEST = Codec[Request](Annotated[Request, Discriminator("kind")])


@dataclass(frozen=True)
class Job:
    id: int
    session_id: str
    turn_id: int
    request: Request
    deadline: datetime


def add(
    db: Db, session_id: str, turn_id: int, request: Request, deadline: datetime, lease_until: datetime
) -> Job:
    # A newer audit makes an older one pointless; a session has only one job of another kind anyway.
    db.execute("DELETE FROM jobs WHERE session_id = ? AND kind = ?", [session_id, request.kind])
    added = db.execute(
        "INSERT INTO jobs VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        [session_id, turn_id, request.kind, _REQUEST.dump(request), stamp(deadline), stamp(lease_until)],
    )
    return Job(added.lastrowid or 0, session_id, turn_id, request, deadline)


def stalled(db: Db, now: datetime) -> list[Job]:
    """Jobs whose process has stopped renewing them, or whose time is up."""
    rows = db.execute(
        "SELECT id, session_id, turn_id, request, deadline FROM jobs WHERE min(lease_until, deadline) <= ?",
        [stamp(now)],
    )
    return [
        Job(id, session_id, turn_id, _REQUEST.load(request), datetime.fromisoformat(deadline))
        for id, session_id, turn_id, request, deadline in rows
    ]


def take_over(db: Db, job: Job, now: datetime, lease_until: datetime) -> bool:
    taken = db.execute(
        "UPDATE jobs SET lease_until = ? WHERE id = ? AND lease_until <= ?",
        [stamp(lease_until), job.id, stamp(now)],
    )
    return taken.rowcount == 1


def renew(db: Db, ids: Collection[int], lease_until: datetime) -> None:
    marks = ", ".join("?" * len(ids))
    db.execute(f"UPDATE jobs SET lease_until = ? WHERE id IN ({marks})", [stamp(lease_until), *ids])


def settle(db: Db, job: Job) -> bool:
    """Compare and set: true for the one result, of however many, that gets to count."""
    return db.execute("DELETE FROM jobs WHERE id = ?", [job.id]).rowcount == 1


def any_for(db: Db, session_id: str) -> bool:
    return db.execute("SELECT 1 FROM jobs WHERE session_id = ?", [session_id]).fetchone() is not None
