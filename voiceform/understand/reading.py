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
    CANCEL = "cancel"
    WHO = "who"
    WRONG_NUMBER = "wrong_number"
    STOP = "stop"


class SmallTalk(StrEnum):
    """Words that are no answer and no miss either."""

    HELLO = "hello"  # also "can you hear me?" and "I'm back"
    ALREADY_SAID = "already_said"  # "I just told you"
    TO_SOMEONE_ELSE = "to_someone_else"  # "honey, what day is it?"
    REACTION = "reaction"  # a phone's `Liked "…"`, which needs no reply


@dataclass(frozen=True, slots=True)
class Reading:
    values: dict[str, Value] = default(default_factory=dict)  # by field name; not yet validated
    sure: bool = False  # every word is accounted for
    command: Command | None = None
    field: str | None = None  # the field that "change" names
    agrees: bool | None = None  # the yes or no to a read-back, or a no to what was just said back
    rivals: tuple[Value, ...] = ()  # for the field asked: meanings to choose between, in place of a value
    about_earlier: bool = False  # "cancel" is about something arranged before, and not this form
    fact: str | None = None  # the name of the form's fact that was asked for
    question: str = ""  # what they asked that no fact answers
    statement: str = ""  # what they told us that no field took
    small_talk: SmallTalk | None = None
    unfinished: bool = False  # it broke off, and the next words may complete it
