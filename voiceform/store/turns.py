"""Turns: each input with its reply. In order, they are the session's transcript."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Discriminator

from voiceform.dialogue.agent_messages import Channel
from voiceform.dialogue.inputs import FromRespondent
from voiceform.dialogue.render.prompts import Prompt
from voiceform.store.codec import Codec
from voiceform.store.database import Db, stamp


@dataclass(frozen=True)
class Reply:
    language: str
    prompts: tuple[Annotated[Prompt, Discriminator("kind")], ...] = ()
    transfer: str | None = None
    ends_call: bool = False
    shows_page: bool = False


@dataclass
class Turn:
    session_id: str
    delivery: str | None  # the same for a repeated delivery
    channel: Channel
    received_at: datetime
    input: FromRespondent  # once it has been stepped, with sensitive words masked
    reply: Reply
    text_to: str | None = None  # where the reply to a text goes, and from which of our numbers
    text_from: str | None = None
    status: Literal["queued", "consulting", "done"] = "queued"
    field: str | None = None  # the one that was being asked
    asked_again: bool = False
    answered_at: datetime | None = None
    id: int = 0


_INPUT = Codec[FromRespondent](Annotated[FromRespondent, Discriminator("kind")])
_REPLY = Codec[Reply](Reply)
_SELECT = """
    SELECT session_id, delivery, channel, received_at, input, reply, text_to, text_from,
        status, field, asked_again, answered_at, id
    FROM turns
"""


def save(db: Db, turn: Turn) -> None:
    """Add the turn, and give it its id; or update it."""
    progress = [
        _INPUT.dump(turn.input),
        turn.status,
        turn.field,
        turn.asked_again,
        _REPLY.dump(turn.reply),
        turn.answered_at and stamp(turn.answered_at),
    ]
    if turn.id:
        db.execute(
            "UPDATE turns SET input = ?, status = ?, field = ?, asked_again = ?, reply = ?, answered_at = ?"
            " WHERE id = ?",
            [*progress, turn.id],
        )
        return
    origin = [
        turn.session_id,
        turn.delivery,
        turn.channel,
        stamp(turn.received_at),
        turn.text_to,
        turn.text_from,
    ]
    added = db.execute(
        "INSERT INTO turns (session_id, delivery, channel, received_at, text_to, text_from,"
        " input, status, field, asked_again, reply, answered_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [*origin, *progress],
    )
    turn.id = added.lastrowid or 0


def get(db: Db, turn_id: int) -> Turn | None:
    return _first(db, "id = ?", turn_id)


def delivered(db: Db, delivery: str) -> Turn | None:
    return _first(db, "delivery = ?", delivery)


def next_queued(db: Db, session_id: str) -> Turn | None:
    return _first(db, "session_id = ? AND status = 'queued' ORDER BY id", session_id)


def of_session(db: Db, session_id: str) -> list[Turn]:
    return [_turn(row) for row in db.execute(f"{_SELECT} WHERE session_id = ? ORDER BY id", [session_id])]


def has_channel(db: Db, session_id: str, channel: Channel) -> bool:
    found = db.execute("SELECT 1 FROM turns WHERE session_id = ? AND channel = ?", [session_id, channel])
    return found.fetchone() is not None


def release_delivery(db: Db, turn: Turn) -> None:
    """Let another turn give the reply to this one's delivery."""
    db.execute("UPDATE turns SET delivery = NULL WHERE id = ?", [turn.id])


def _first(db: Db, where: str, value: object) -> Turn | None:
    row = db.execute(f"{_SELECT} WHERE {where} LIMIT 1", [value]).fetchone()
    return _turn(row) if row else None


def _turn(row: Any) -> Turn:
    session, delivery, channel, received, input, reply, to, sender, status, field, again, answered, id = row
    return Turn(
        session,
        delivery,
        channel,
        datetime.fromisoformat(received),
        _INPUT.load(input),
        _REPLY.load(reply),
        to,
        sender,
        status,
        field,
        bool(again),
        answered and datetime.fromisoformat(answered),
        id,
    )
