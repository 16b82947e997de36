"""What the service tells the simulator about a trial."""

import re
from typing import Any, Literal

from pydantic import BaseModel, Field

from voiceform.fields import Decline, Value

LINK = re.compile(r"https?://\S+/l/[\w-]+")  # to a session's page, within a text


class TextMessage(BaseModel):
    sender: str = Field(alias="from")
    body: str


class CodedLine(BaseModel):
    """One line of a reply, with what it is for, so that nobody has to tell that from its words."""

    code: str  # "note", "fact", "acknowledge", a phrase's name, or for a question what it awaits
    text: str
    name: str | None = None  # of the owner's text, where placeholders hide which it is
    options: dict[str, str] = {}  # labels by key, unless they are yes and no


class Standing(BaseModel):
    """How a trial's session stands."""

    id: str
    status: Literal["in_progress", "completed", "ended"]
    outcome: str | None = None
    reference: str
    answers: dict[str, Value]  # those that were asked for, by path
    submission: dict[str, Any] = {}  # as exported: with calculated values, and a list for a repeat group
    known: dict[str, Value] = {}
    declined: dict[str, Decline] = {}
    alerts: list[str] = []
    undelivered: bool = False
    photos: list[str] = []  # the ids among the answers
    unresolved: dict[str, str]
    asking: str | None  # a field's path
    awaiting: str | None  # "answer", "read_back", "summary", "language", "offer", ...
    language: str
    pending: list[str]  # the answers that are not sure until they have been read back
    remarks: list[str]
    question: str | None = None  # the field's, without any hint
    reading_back: list[str] = []
    is_offered: bool = False  # what is read back was said earlier, and not as this field's answer
    offer: str | None = None  # "resume", "link", "cancel", ...
    turn: int = 0  # the latest, and its reply
    lines: list[CodedLine] = []

    @property
    def sure(self) -> dict[str, Value]:
        return {path: value for path, value in self.answers.items() if path not in self.pending}


class Inbox(BaseModel):
    busy: bool  # an agent is still at work
    texts: list[TextMessage]  # each is given once
    session: Standing | None
