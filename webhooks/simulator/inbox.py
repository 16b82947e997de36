"""What the service tells the simulator about a trial."""

from typing import Literal

from pydantic import BaseModel, Field

from voiceform.fields import Value


class TextMessage(BaseModel):
    sender: str = Field(alias="from")
    body: str


class Standing(BaseModel):
    """How a trial's session stands."""

    id: str
    status: Literal["in_progress", "completed", "ended"]
    outcome: str | None = None
    reference: str
    answers: dict[str, Value]
    unresolved: dict[str, str]
    asking: str | None  # a field's name
    awaiting: str | None  # "answer", "read_back", "summary", "language", "offer", ...


class Inbox(BaseModel):
    busy: bool  # an agent is still at work
    texts: list[TextMessage]  # each is given once
    session: Standing | None
