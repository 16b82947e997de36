"""What a fixture holds. docs/simulating.md describes its file."""

import re
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, field_validator, model_validator

from agents.scripted import ScriptedModel
from voiceform.dialogue.agent_messages import Channel
from voiceform.errors import VoiceformError
from voiceform.fields import Value
from voiceform.owner_files import did_you_mean
from voiceform.settings import AnyCase, Mode

FORMAT = 1
MAX_STEPS = 10_000
MAX_WAIT = timedelta(days=3650)

Action = Literal[
    "call", "say", "press", "silence", "hang_up", "transfer_ends", "fall_back", "text", "page", "wait"
]
Entries = dict[str, str | list[str]]
ModelTurn = dict[str, dict[str, Any]]  # one agent's name, and its reply

_SECONDS = {"d": 86_400, "h": 3600, "m": 60, "s": 1}
_LENGTH_OF_TIME = r"([0-9]{1,4}) ?([dhms]) ?"
_NOTHING = ("", "takes no value")
# What each action's value must match, and how to say so.
_VALUES: dict[str, tuple[str, str]] = {
    "call": ("|vouched|outbound", "takes nothing, vouched or outbound"),
    "say": (r"(?s:.*\S.*)", "needs words. For none, use silence"),
    "press": ("[0-9*#]+", 'needs keys from 0 to 9, * and #, in quotes: "1930#"'),
    "silence": _NOTHING,
    "hang_up": _NOTHING,
    "transfer_ends": ("completed|busy|no-answer|failed", "takes completed, busy, no-answer or failed"),
    "fall_back": _NOTHING,
    "text": ("(?s:.*)", "takes the text's words"),
    "wait": (f"({_LENGTH_OF_TIME}){{1,4}}", "needs a length of time, such as 90s, 2h or 1d 12h"),
}


def _playable(turn: ModelTurn) -> ModelTurn:
    if len(turn) != 1:
        raise ValueError("Each reply names one agent, such as - quickcheck: {approve: {}}.")
    try:
        ScriptedModel().queue(*next(iter(turn.items())))
    except VoiceformError as error:
        raise ValueError(str(error)) from None
    return turn


class Part(BaseModel, extra="forbid", frozen=True, validate_by_name=True):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """A key with nothing after it is as good as absent."""
        return {key: value for key, value in data.items() if value != ""} if isinstance(data, dict) else data


class Seen(Part):
    """What a page showed."""

    status: int = 200
    filled: list[str] = []
    wrong: list[str] = []
    finished: bool = False


class Step(Part):
    """One input, the model's replies to it, and what came back."""

    action: Action
    value: str | Entries = ""
    number: str | None = Field(None, validation_alias="from")  # from here on; or "hidden"
    twilio: dict[str, str] = {}
    note: str = ""
    model: list[Annotated[ModelTurn, AfterValidator(_playable)]] = []

    hear: list[str] = []
    transfer: str | None = None
    ends: bool = False
    see: Seen | None = None
    texts: list[str] = []

    @property
    def wait(self) -> timedelta:
        amounts = re.findall(_LENGTH_OF_TIME, str(self.value))
        return timedelta(seconds=sum(int(amount) * _SECONDS[unit] for amount, unit in amounts))

    @property
    def input(self) -> "Step":
        """The step without what came back."""
        return self.model_copy(update={"hear": [], "transfer": None, "ends": False, "see": None, "texts": []})

    @model_validator(mode="before")
    @classmethod
    def _find_the_action(cls, data: Any) -> Any:
        data = {data: ""} if isinstance(data, str) else data
        if not isinstance(data, dict) or "action" in data:
            return data
        actions = [key for key in data if key in get_args(Action)]
        if len(actions) > 1:
            raise ValueError(f'A step does one thing. Begin a new one with a dash before "{actions[1]}".')
        if not actions:
            otherwise = f"Begin it with one of {', '.join(get_args(Action))}."
            fix = did_you_mean(next(iter(data), ""), get_args(Action), otherwise)
            raise ValueError(f"This step does nothing. {fix}")
        rest = {key: value for key, value in data.items() if key != actions[0]}
        return rest | {"action": actions[0], "value": data[actions[0]]}

    @field_validator("value", mode="before")
    @classmethod
    def _is_words_or_entries(cls, value: Any) -> Any:
        for entry in value.values() if isinstance(value, dict) else [value]:
            texts = entry if isinstance(entry, list) and isinstance(value, dict) else [entry]
            if not all(isinstance(text, str) for text in texts):
                raise ValueError("This must be text. Put it in quotes.")
        return value

    @model_validator(mode="after")
    def _value_fits(self) -> Self:
        if self.action == "page":
            if self.value and isinstance(self.value, str):
                raise ValueError("page takes nothing, to open the link, or entries such as {name: Ada}.")
            return self
        pattern, needs = _VALUES[self.action]
        if not isinstance(self.value, str) or not re.fullmatch(pattern, self.value):
            raise ValueError(f"{self.action} {needs}.")
        return self


class Wording(Part):
    """A question that was worded ahead of time."""

    field: str
    question: str
    options: list[str] = []
    language: str | None = None  # the form's first
    channel: Channel = "voice"


class Result(Part):
    status: Literal["completed", "in_progress", "none"] = "none"  # none: it has expired, or never began
    answers: dict[str, Value] = {}
    unresolved: dict[str, str] = {}


@dataclass(frozen=True)
class InlineForm:
    text: str


class Fixture(Part):
    format: int
    about: str = ""
    form: InlineForm | str  # an id, or a path from the fixture's folder
    now: AwareDatetime
    agents: Annotated[Mode, AnyCase] = "off"
    wordings: list[Wording] = []
    steps: list[Step] = Field(min_length=1, max_length=MAX_STEPS)
    result: Result = Result()

    @field_validator("now")
    @classmethod
    def _leaves_room_to_wait(cls, now: AwareDatetime) -> AwareDatetime:
        if not 1970 <= now.year <= 2999:
            raise ValueError("Choose a year from 1970 to 2999.")
        return now

    @field_validator("steps")
    @classmethod
    def _waits_have_an_end(cls, steps: list[Step]) -> list[Step]:
        if sum((step.wait for step in steps if step.action == "wait"), timedelta()) > MAX_WAIT:
            raise ValueError(f"The waits add up to more than the limit of {MAX_WAIT.days:,} days.")
        return steps
