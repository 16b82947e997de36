"""The question that a channel has open, and what an answer to it would be about."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Discriminator

from voiceform.dialogue.render.prompts import MenuStyle
from voiceform.fields import MenuItem, Value


@dataclass(frozen=True)
class Answering:
    field: str
    suggested: bool = False  # the menu is the Orchestrator's suggestions, not the field's values
    picked: tuple[Value, ...] = ()  # on earlier pages of a menu that takes several
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class ReadBack:
    field: str
    as_of: int
    kind: Literal["read_back"] = "read_back"


@dataclass(frozen=True)
class Summary:
    as_of: int
    kind: Literal["summary"] = "summary"


@dataclass(frozen=True)
class Offer:
    """A yes or no that is about the session rather than a field."""

    of: Literal["resume", "restart", "link"]
    to: str | None = None  # a number that was keyed in for the link
    kind: Literal["offer"] = "offer"


@dataclass(frozen=True)
class Menu:
    of: Literal["language", "command", "field", "way_out"]
    kind: Literal["menu"] = "menu"


@dataclass(frozen=True)
class MobileNumber:
    kind: Literal["mobile"] = "mobile"


@dataclass(frozen=True)
class Wording:
    field: str
    kind: Literal["wording"] = "wording"


@dataclass(frozen=True)
class Review:
    field: str
    words: str
    kind: Literal["review"] = "review"


Awaiting = Answering | ReadBack | Summary | Offer | Menu | MobileNumber | Wording | Review


@dataclass(frozen=True)
class Question:
    about: Annotated[Awaiting, Discriminator("kind")]
    text: str = ""
    items: tuple[MenuItem, ...] = ()
    style: MenuStyle = "one"
    page: int = 0
    personal: bool = False
    misses: int = 0
    silences: int = 0
    paused: bool = False  # the respondent asked for time, so their next words may be "I'm back"
    under: Question | None = None  # the question that this one interrupts

    @property
    def field(self) -> str | None:
        """The field in hand, also while a menu interrupts it."""
        if isinstance(self.about, Answering | ReadBack | Wording | Review):
            return self.about.field
        return self.under.field if self.under else None

    @property
    def topic(self) -> str:
        """What is awaited, in a word."""
        return self.about.of if isinstance(self.about, Menu) else self.about.kind
