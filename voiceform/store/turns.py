"""Turns: each input with its reply. In order, they are the session's transcript."""

import dataclasses
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import Discriminator

from voiceform.dialogue.channels import Channel
from voiceform.dialogue.inputs import FromRespondent, HangUp, PageSent
from voiceform.dialogue.render.prompts import Prompt
from voiceform.store.database import Codec, Db, insert, placeholders, rows, scalar, typed, update


@dataclass(frozen=True)
class Reply:
    language: str
    prompts: tuple[Annotated[Prompt, Discriminator("kind")], ...] = ()
    transfer: str | None = None
    ends_call: bool = False
    shows_page: bool = False
    errors: dict[str, str] = dataclasses.field(default_factory=dict)  # of a page, by path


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

    @property
    def is_awaited(self) -> bool:
        """Whether the time that it takes counts as a respondent's wait."""
        return not isinstance(self.input, HangUp | PageSent)


_INPUT = Codec[FromRespondent](Annotated[FromRespondent, Discriminator("kind")])
_REPLY = Codec[Reply](Reply)

# Conditions on a row of `turns`. The engines share no JSON operator, but these are exact all the same:
# the codec writes no spaces, and escapes every quote in a respondent's words.
IS_WORDS_OR_KEYS = """(input LIKE '%"kind":"words"%' OR input LIKE '%"kind":"keys"%')"""
IS_PUT_THROUGH = """input LIKE '%"answered":true%'"""
_IS_A_HANG_UP = """input LIKE '%"kind":"hang_up"%'"""


def save(db: Db, turn: Turn) -> None:
    """Update the turn; or add it, which is a `Conflict` if its delivery has a turn already."""
    waited = turn.answered_at - turn.received_at if turn.answered_at and turn.is_awaited else None
    row = vars(turn) | {
        "input": _INPUT.dump(turn.input),
        "reply": _REPLY.dump(turn.reply),
        "waited_ms": None if waited is None else waited // timedelta(milliseconds=1),
    }
    if row.pop("id"):
        update(db, "turns", row, "id = ?", turn.id)
    else:
        turn.id = insert(db, "turns", row, "RETURNING id")


def get(db: Db, turn_id: int) -> Turn | None:
    return next(iter(_where(db, "id = ?", turn_id)), None)


def delivered(db: Db, delivery: str) -> Turn | None:
    return next(iter(_where(db, "delivery = ?", delivery)), None)


def done_among(db: Db, ids: list[int]) -> list[int]:
    sql = f"SELECT id FROM turns WHERE id IN ({placeholders(ids)}) AND status = 'done'"
    return [id for (id,) in db.execute(sql, ids).fetchall()]


def next_queued(db: Db, session_id: str) -> Turn | None:
    return next(
        iter(_where(db, "session_id = ? AND status = 'queued' ORDER BY id LIMIT 1", session_id)), None
    )


def of_session(db: Db, session_id: str) -> list[Turn]:
    return _where(db, "session_id = ? ORDER BY id", session_id)


def latest(db: Db, session_id: str, count: int) -> list[Turn]:
    """The newest first."""
    return _where(db, f"session_id = ? ORDER BY id DESC LIMIT {count:d}", session_id)


def latest_spoken(db: Db, session_id: str) -> Turn | None:
    spoken = _where(db, "session_id = ? AND channel = 'voice' ORDER BY id DESC LIMIT 3", session_id)
    return next((turn for turn in spoken if not isinstance(turn.input, HangUp)), None)


def last_of_each(db: Db, session_ids: list[str]) -> dict[str, Turn]:
    """By session: the last turn that did more than end a call."""
    last = f"""
        SELECT max(id) FROM turns WHERE session_id IN ({placeholders(session_ids)})
            AND NOT {_IS_A_HANG_UP} GROUP BY session_id
    """
    return {turn.session_id: turn for turn in _where(db, f"id IN ({last})", *session_ids)}


def has_channel(db: Db, session_id: str, channel: Channel) -> bool:
    sql = "SELECT 1 FROM turns WHERE session_id = ? AND channel = ? LIMIT 1"
    return bool(scalar(db, sql, [session_id, channel]))


def release_delivery(db: Db, turn: Turn) -> None:
    """Let another turn give the reply to this one's delivery."""
    update(db, "turns", {"delivery": None}, "id = ?", turn.id)


def _where(db: Db, condition: str, *values: object) -> list[Turn]:
    return [
        typed(Turn, row | {"input": _INPUT.load(row["input"]), "reply": _REPLY.load(row["reply"])})
        for row in rows(db, f"SELECT * FROM turns WHERE {condition}", values)
    ]
