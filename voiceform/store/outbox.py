"""The record of every message, and of what became of it. The sending itself is a task."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from voiceform.store import causes, marks
from voiceform.store.database import Db, first, insert, scalar, select, update
from voiceform.store.marks import Mark

Kind = Literal["text", "email", "webhook"]
Purpose = Literal["reply", "link", "photo request", "invitation", "notification", "submission"]
Status = Literal["queued", "sending", "unknown", "sent", "delivered", "undelivered", "failed", "blocked"]

WAITING = ("queued", "sending")
FINAL = ("delivered", "undelivered", "failed", "blocked")
TROUBLED = ("unknown", "undelivered", "failed", "blocked")


@dataclass(frozen=True)
class Message:
    session_id: str | None
    kind: Kind
    purpose: Purpose
    recipient: str
    sender: str
    body: str  # a link's URL and what a post or a notice holds are added only as they are sent
    trial: bool = False
    status: Status = "queued"
    cause: str | None = None  # one of `causes`
    detail: str | None = None
    attempts: int = 0
    id: int = 0

    @property
    def error(self) -> str | None:
        return self.cause and causes.in_words(self.cause, self.detail)

    @property
    def can_be_redelivered(self) -> bool:
        if self.purpose == "submission":  # its owner need not wait hours for the next try
            return not self.trial and self.status in (*TROUBLED, "queued")
        return self.purpose == "notification" and self.status in TROUBLED


def add(db: Db, message: Message, now: datetime) -> int:
    row = {column: value for column, value in vars(message).items() if column != "id"}
    message_id = int(insert(db, "outbox", row | {"created_at": now}, "RETURNING id"))
    if message.status in TROUBLED or message.purpose == "submission":
        _mark(db, replace(message, id=message_id), now)
    return message_id


def get(db: Db, message_id: int) -> Message | None:
    return first(db, Message, "SELECT * FROM outbox WHERE id = ?", [message_id])


def of_session(db: Db, session_id: str) -> list[Message]:
    return select(db, Message, "SELECT * FROM outbox WHERE session_id = ? ORDER BY id", [session_id])


def mark_sending(db: Db, message_id: int, attempts: int) -> bool:
    changes = {"status": "sending", "attempts": attempts}
    return update(db, "outbox", changes, f"id = ? AND status IN {WAITING}", message_id)


def start_again(db: Db, message_id: int) -> bool:
    changes = {"status": "queued", "attempts": 0, "cause": None, "detail": None}
    return update(db, "outbox", changes, f"id = ? AND status IN {(*TROUBLED, 'queued')}", message_id)


def advance(
    db: Db,
    message_id: int,
    status: Status,
    now: datetime,
    cause: str | None = None,
    detail: str | None = None,
) -> bool:
    """Reports come in any order, so a final state stays final and a sent message stays sent."""
    settled = (*FINAL, "sent") if status in ("unknown", "queued") else FINAL
    changes = {"status": status, "cause": cause, "detail": detail}
    has_changed = update(db, "outbox", changes, f"id = ? AND status NOT IN {settled}", message_id)
    if has_changed and status in TROUBLED and (message := get(db, message_id)):
        _mark(db, message, now)
    return has_changed


def set_carrier_id(db: Db, message_id: int, carrier_id: str) -> None:
    update(db, "outbox", {"carrier_id": carrier_id}, "id = ?", message_id)


def end_queued(
    db: Db, recipient: str, trial: bool, status: Status, now: datetime, cause: str | None = None
) -> list[Message]:
    """Give this status to whatever is queued for the recipient. Returns those messages, oldest first."""
    sql = "UPDATE outbox SET status = ?, cause = ?, detail = NULL"
    where = "WHERE recipient = ? AND trial = ? AND status = 'queued' RETURNING *"
    ended = select(db, Message, f"{sql} {where}", [status, cause, recipient, trial])
    for message in ended if status in TROUBLED else ():
        _mark(db, message, now)
    return sorted(ended, key=lambda message: message.id)


def sent_since(db: Db, recipient: str, since: datetime) -> dict[Purpose, int]:
    where = "recipient = ? AND created_at > ? AND NOT trial AND status != 'blocked'"
    sql = f"SELECT purpose, count(*) FROM outbox WHERE {where} GROUP BY purpose"
    return dict(db.execute(sql, [recipient, since]).fetchall())


def is_known_landline(db: Db, recipient: str) -> bool:
    sql = "SELECT 1 FROM outbox WHERE recipient = ? AND cause = 'landline' AND status != 'blocked'"
    return bool(scalar(db, sql, [recipient]))


def _mark(db: Db, message: Message, now: datetime) -> None:
    kind: marks.Kind = "undelivered"
    if message.purpose == "submission":
        kind = "refused" if message.cause == "receiver_refused" else "not_taken"
    if message.session_id:
        marks.add(db, Mark(message.session_id, kind, now, message_id=message.id))
