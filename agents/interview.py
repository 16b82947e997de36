"""An owner's interview with the Designer. It is plain data, so a terminal or a web page can keep it."""

import re
import unicodedata
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from voiceform.errors import VoiceformError

LONGEST_TEXT = 10_000  # characters: room to paste a paper form's questions
MOST_STEPS = 200


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True)


class DesignerQuestion(_Data):
    kind: Literal["question"] = "question"
    text: str
    options: tuple[str, ...] = ()


Question = DesignerQuestion  # its documented name


class Draft(_Data):
    """A form that has passed validation."""

    kind: Literal["draft"] = "draft"
    yaml: str


class OwnerSaid(_Data):
    """The answer to a question, or a change to a draft."""

    kind: Literal["owner"] = "owner"
    text: str


InterviewStep = Annotated[DesignerQuestion | Draft | OwnerSaid, Field(discriminator="kind")]


class Interview(_Data):
    """Store it with `model_dump_json`, and load it with `model_validate_json`."""

    title: str
    purpose: str
    steps: tuple[InterviewStep, ...] = ()

    @classmethod
    def begin(cls, title: str, purpose: str) -> Self:
        return cls(title=_checked(title, "The title"), purpose=_checked(purpose, "The purpose"))

    @property
    def form_id(self) -> str:
        """A file name for the form, from its title."""
        letters = unicodedata.normalize("NFKD", self.title.casefold()).encode("ascii", "ignore").decode()
        return "-".join(re.findall("[a-z0-9]+", letters.replace("'", "")))[:40].rstrip("-") or "form"

    @property
    def awaiting(self) -> DesignerQuestion | Draft | None:
        """What the owner has to reply to, or None when it is the Designer's turn."""
        last = self.steps[-1] if self.steps else None
        return None if isinstance(last, OwnerSaid) else last

    @property
    def draft(self) -> Draft | None:
        """The latest one."""
        return next((step for step in reversed(self.steps) if isinstance(step, Draft)), None)

    def with_reply(self, text: str) -> Self:
        if len(self.steps) >= MOST_STEPS:
            raise VoiceformError(f"An interview has {MOST_STEPS} steps at most. Save the draft and edit it.")
        return self.with_step(OwnerSaid(text=_checked(text, "The reply")))

    def with_step(self, step: InterviewStep) -> Self:
        return self.model_copy(update={"steps": (*self.steps, step)})


def _checked(text: str, what: str) -> str:
    if not text.strip():
        raise VoiceformError(f"{what} is empty. Write a few words.")
    if len(text) > LONGEST_TEXT:
        raise VoiceformError(f"{what} is over {LONGEST_TEXT:,} characters. Shorten it.")
    return text.strip().encode(errors="replace").decode()
