"""Everything that is to be sent, and what became of it."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any, Literal

from voiceform.store.database import Db, stamp

Kind = Literal["text", "email", "webhook"]
Purpose = Literal["reply", "link", "invitation", "notification"]
Status = Literal["queued", "sending", "unknown", "sent", "delivered", "undelivered", "failed", "blocked"]

FINAL = ("delivered", "undelivered", "failed", "blocked")
TROUBLED = ("unknown", "undelivered", "failed", "blocked")
LANDLINE = "not a mobile number"


@dataclass(frozen=True)
class Message:
    session_id: str | None
    kind: Kind
    purpose: Purpose
    recipient: str
    sender: str
    body: str  # a link's URL and a notification's content are added only as they are sent
    trial: bool = False
    status: Status = "queued"
    error: str | None = None
    attempts: int = 0
    id: int = 0

    @property
    def can_be_redelivered(self) -> bool:
        return self.purpose == "notification" and self.status in TROUBLED


_COLUMNS = ", ".join(field.name for field in fields(Message))

# Texts to one person go one by one, so that they arrive in order.
_IN_ORDER = """NOT EXISTS (
    SELECT 1 FROM outbox AS earlier
    WHERE earlier.recipient = outbox.recipient AND earlier.id < outbox.id
        AND NOT earlier.trial AND earlier.status IN ('queued', 'sending')
)"""
# A slow receiver takes up one sender, and the rest serve the others.
_ONE_AT_A_TIME = "recipient NOT IN (SELECT recipient FROM outbox WHERE status = 'sending')"
# News of a submission waits for the Auditor's report, unless it is urgent.
_AUDITED = """NOT EXISTS (
    SELECT 1 FROM jobs JOIN sessions ON sessions.id = jobs.session_id
    WHERE jobs.session_id = outbox.session_id AND NOT sessions.urgent
)"""


def add(db: Db, message: Message, now: datetime) -> None:
    row = asdict(message) | {"id": None, "created_at": stamp(now), "due_at": stamp(now)}
    db.execute(f"INSERT INTO outbox ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()])


def get(db: Db, message_id: int) -> Message | None:
    return next(iter(_where(db, "id = ?", [message_id])), None)


def of_session(db: Db, session_id: str) -> list[Message]:
    return _where(db, "session_id = ? ORDER BY id", [session_id])


def next_due(db: Db, kind: Kind, now: datetime) -> Message | None:
    """The oldest message of this kind that can go."""
    its_turn = _IN_ORDER if kind == "text" else f"{_ONE_AT_A_TIME} AND {_AUDITED}"
    due = f"status = 'queued' AND due_at <= ? AND kind = ? AND NOT trial AND {its_turn}"
    return next(iter(_where(db, f"{due} ORDER BY due_at, id LIMIT 1", [stamp(now), kind])), None)


def waiting_trials(db: Db, recipient: str) -> list[Message]:
    return _where(db, "recipient = ? AND trial AND +status = 'queued' ORDER BY id", [recipient])


def abandoned(db: Db, now: datetime) -> list[Message]:
    """Messages whose sender should have reported back by now, so it must have died."""
    return _where(db, "status = 'sending' AND due_at <= ?", [stamp(now)])


def mark_sending(db: Db, message: Message, report_by: datetime) -> None:
    db.execute(
        "UPDATE outbox SET status = 'sending', attempts = attempts + 1, due_at = ? WHERE id = ?",
        [stamp(report_by), message.id],
    )


def retry_at(db: Db, message: Message, due: datetime, error: str) -> None:
    db.execute(
        "UPDATE outbox SET status = 'queued', due_at = ?, error = ? WHERE id = ? AND status = 'sending'",
        [stamp(due), error, message.id],
    )


def start_again(db: Db, message: Message, now: datetime) -> None:
    db.execute(
        "UPDATE outbox SET status = 'queued', due_at = ?, attempts = 0, error = NULL WHERE id = ?",
        [stamp(now), message.id],
    )


def advance(
    db: Db, message_id: int, status: Status, *, error: str | None = None, carrier_id: str | None = None
) -> None:
    """Reports come in any order, so a final state stays final and nothing known becomes unknown."""
    settled = (*FINAL, "sent") if status == "unknown" else FINAL
    db.execute(
        f"UPDATE outbox SET status = ?, error = ? WHERE id = ? AND status NOT IN {settled}",
        [status, error, message_id],
    )
    if carrier_id:
        db.execute("UPDATE outbox SET carrier_id = ? WHERE id = ?", [carrier_id, message_id])


def block_waiting(db: Db, recipient: str, trial: bool, reason: str) -> None:
    db.execute(
        "UPDATE outbox SET status = 'blocked', error = ?"
        " WHERE recipient = ? AND trial = ? AND +status = 'queued'",
        [reason, recipient, trial],
    )


def block_late_invitations(db: Db, queued_before: datetime, reason: str) -> None:
    db.execute(
        "UPDATE outbox SET status = 'blocked', error = ?"
        " WHERE status = 'queued' AND purpose = 'invitation' AND created_at < ?",
        [reason, stamp(queued_before)],
    )


def sent_since(db: Db, recipient: str, since: datetime) -> dict[Purpose, int]:
    rows = db.execute(
        "SELECT purpose, count(*) FROM outbox"
        " WHERE recipient = ? AND created_at > ? AND NOT trial AND +status != 'blocked' GROUP BY purpose",
        [recipient, stamp(since)],
    )
    return dict(rows.fetchall())


def is_known_landline(db: Db, recipient: str) -> bool:
    found = db.execute(
        "SELECT 1 FROM outbox WHERE recipient = ? AND +status != 'blocked' AND instr(error, ?)",
        [recipient, LANDLINE],
    )
    return found.fetchone() is not None


def _where(db: Db, condition: str, values: list[Any]) -> list[Message]:
    return [Message(*row) for row in db.execute(f"SELECT {_COLUMNS} FROM outbox WHERE {condition}", values)]
