"""What the rules made of an input."""

from dataclasses import dataclass
from dataclasses import field as default
from enum import StrEnum

from voiceform.fields.base import Value


class Command(StrEnum):
    REPEAT = "repeat"
    BACK = "back"
    SKIP = "skip"
    CHANGE = "change"
    WHY = "why"
    WAIT = "wait"
    LINK = "link"
    OPERATOR = "operator"
    LANGUAGE = "language"
    RESTART = "restart"
    LATER = "later"


@dataclass(frozen=True, slots=True)
class Reading:
    values: dict[str, Value] = default(default_factory=dict)  # by field name; not yet validated
    sure: bool = False  # nothing in the utterance could change its meaning
    command: Command | None = None
    field: str | None = None  # the field that "change" names
    agrees: bool | None = None  # the yes or no to a read-back
    rivals: tuple[Value, ...] = ()  # for the field asked: meanings to choose between, in place of a value
