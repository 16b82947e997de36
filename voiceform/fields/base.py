"""What every field type can do. Nothing outside this package branches on a field's type."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from dataclasses import field as default
from datetime import datetime
from random import Random
from typing import Any, ClassVar, Literal, Self, cast

from pydantic import BaseModel, ConfigDict, model_validator

from voiceform.fields.text_by_language import Text
from voiceform.language import Locale, Utterance
from voiceform.language.utterance import words_in

Value = bool | int | float | str | list[str]
Decline = Literal["dont_know", "refused"]
Scale = Literal["words", "options", "number", "date", "time", "files"]


@dataclass(frozen=True, slots=True)
class Context:
    """What words need around them to have a meaning."""

    locale: Locale
    now: datetime  # in the form's time zone
    aloud: bool = True  # on a call, as opposed to typed
    own_number: str | None = None  # for "use this number"


@dataclass(frozen=True, slots=True)
class Found:
    """A value that some tokens of an utterance could stand for."""

    value: Value
    start: int = 0
    end: int = 0
    sure: bool = True  # these tokens, taken alone, can mean nothing else for this field
    marked: bool = False  # the words show their kind ("four people", "at seven"), so it may be volunteered
    rivals: tuple[Value, ...] = ()  # equally good meanings, such as 19:30 beside 07:30


@dataclass(frozen=True, slots=True)
class MenuItem:
    value: Value
    label: str
    also: tuple[str, ...] = ()  # other words for it


@dataclass(frozen=True, slots=True)
class Listening:
    """How a call should wait for an answer."""

    hints: tuple[str, ...] = ()  # words that the recogniser should expect
    pause: int | None = None  # seconds of quiet that end the speech; None ends it at the first pause
    timeout: int = 6  # seconds to wait for the caller to begin
    keys: int | None = None  # how many keys make an entry; None waits for #


@dataclass(frozen=True, slots=True)
class HtmlInput:
    kind: str  # an <input> type, or "textarea"
    attributes: Mapping[str, str] = default(default_factory=dict)


class Field(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    takes_answer: ClassVar[bool] = True
    holds_a_value: ClassVar[bool] = True  # so expressions and placeholders can name it
    is_reported: ClassVar[bool] = True  # among the answers of a submission
    takes_photos: ClassVar[bool] = False
    takes_any_words: ClassVar[bool] = False  # whatever is said could be the answer
    takes_a_statement: ClassVar[bool] = False  # something said in passing could be the answer
    weighs_whole_reply: ClassVar[bool] = False  # `find` gives the yes or no of all the words
    depends_on_others: ClassVar[bool] = False  # another answer can make this one invalid
    takes_several: ClassVar[bool] = False  # its value is a list of menu items
    read_back_at_once: ClassVar[bool] = False  # on a call, because recognisers often mishear it
    limits_count: ClassVar[str] = ""  # what `min` and `max` count, where they do not bound the value itself
    value_format: ClassVar[str]  # tells a model what `parse` takes

    name: str
    type: str
    label: Text | None = None
    question: Text | None = None
    group: Text | None = None
    verbatim: bool = False
    why: Text | None = None
    criteria: Text | None = None
    prohibited: tuple[Text, ...] = ()
    required: bool = True
    sensitive: bool = False
    confirm: Literal["always", "unsure", "never"] | None = None
    ask_if: str | None = None
    valid_if: str | None = None
    invalid: Text | None = None
    say_back: Text | None = None
    verify: str | None = None
    if_missed: Literal["go_on", "end", "operator"] = "go_on"
    allow: tuple[Decline, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _a_check_is_secret(cls, given: Any) -> Any:
        return given | {"sensitive": True} if isinstance(given, dict) and given.get("verify") else given

    @property
    def can_be_said(self) -> bool:
        """Whether a placeholder can stand for its value."""
        return self.is_reported

    @property
    def own_name(self) -> str:
        """The name without the entry that a field of a repeat group stands in."""
        return self.name.rpartition("].")[2].partition("[")[0]

    def changed(self, **settings: Any) -> Self:
        """A copy that has worked nothing out yet, as `model_copy`'s would have."""
        own = {key: getattr(self, key) for key in type(self).model_fields}
        return cast(Self, self.model_construct(**own | settings))

    def expressions(self) -> dict[str, str]:
        """Each setting that is an expression."""
        return {key: source for key in ("ask_if", "valid_if") if (source := getattr(self, key))}

    def with_options(self, options: Sequence[tuple[str, str]] | None, seed: str) -> Self:
        """The field with a look-up's values and labels as its options, in this session's order."""
        return self

    @property
    def options_source(self) -> str | None:
        """The look-up that gives its options."""
        return None

    @property
    def is_shuffled(self) -> bool:
        return False

    @property
    def gives_outcome(self) -> str | None:
        return None

    @property
    def leads_to(self) -> Literal["operator", "end"] | None:
        """Where the conversation goes once this has been said, if not to the next field."""
        return None

    # Asking

    def title(self, locale: Locale) -> str:
        return self.label.say(locale.tag) if self.label else self.own_name.replace("_", " ").capitalize()

    def own_question(self, locale: Locale) -> str:
        if self.question:
            return self.question.say(locale.tag)
        return locale.say("field_question", label=self.title(locale))

    def menu(self, locale: Locale) -> tuple[MenuItem, ...]:
        """The fixed answers on offer, in key order."""
        return ()

    def hint(self, context: Context) -> str | None:
        """A sentence that shows what to say, for after a first miss."""
        return None

    def other_way(self, context: Context) -> str | None:
        """A sentence that offers keys or spelling, for after a second miss or a refused read-back."""
        return None

    def listening(self, context: Context) -> Listening:
        return Listening()

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("text")

    # Reading

    def find(self, said: Utterance, context: Context) -> list[Found]:
        """Every mention of a value of this type, valid or not, left to right."""
        raise NotImplementedError

    def may_be_marked(self, said: Utterance, context: Context) -> bool:
        """A quick test, for when only a marked value would count. False means that `find` has none."""
        return True

    def is_partial(self, said: Utterance, context: Context) -> bool:
        """Whether the words begin a value and more is to come, as with half a phone number.

        `find` reads the value once the next words are joined to these with a space.
        """
        return False

    def amend(self, held: Value, said: Utterance, context: Context) -> Found | None:
        """A correction to part of a value, such as the surname alone, or "p.m."."""
        return None

    def from_keys(self, keys: str, context: Context) -> Found | None:
        """A keyed entry, without its #. A menu's keys are the dialogue's business."""
        return None

    def takes_keys(self, context: Context) -> bool:
        return bool(self.menu(context.locale) or self.to_keys(self.sample(Random(0), context), context))

    def parse(self, text: str, context: Context) -> Value | None:
        """A value as a program or a model writes it, whatever the language."""
        raise NotImplementedError

    def from_entry(self, text: str, context: Context) -> Value | None:
        """A value as a person types it into a page."""
        return self.parse(text, context)

    def matches(self, value: Value, expected: Value) -> bool:
        """Whether an answer is the known value, whatever its case, accents and spacing."""
        return (
            _bare(self.unparse(value)) == _bare(self.unparse(expected))
            if isinstance(value, str)
            else value == expected
        )

    def problem(self, value: Value, context: Context) -> str | None:
        """A sentence that tells the respondent why this value will not do."""
        return None

    # Saying

    def unparse(self, value: Value) -> str:
        """The text that `parse` reads as this value."""
        return str(value)

    def to_entry(self, value: Value, context: Context) -> str:
        """The text that `from_entry` reads as this value."""
        return self.unparse(value)

    def written(self, value: Value, context: Context) -> str:
        return str(value)

    def spoken(self, value: Value, context: Context) -> str:
        return self.written(value, context)

    def shown(self, value: Value, context: Context) -> str:
        return self.spoken(value, context) if context.aloud else self.written(value, context)

    def phrased(self, value: Value, context: Context) -> str | None:
        """The value with the unit or preposition that explains it: "4 people", "at 7 PM".

        None where it needs the field's label beside it.
        """
        return None

    def said_back(self, value: Value, context: Context) -> str | None:
        """The value in the owner's words, or else in its type's."""
        if self.say_back is None:
            return self.phrased(value, context)
        shown = self.shown(value, context).rstrip(".。")
        return self.say_back.say(context.locale.tag).replace("{value}", shown)

    def spelled(self, value: Value, context: Context) -> str:
        """A slower read-back, for after the caller has refused one."""
        return self.spoken(value, context)

    # For the owner

    @property
    def type_in_words(self) -> str:
        return self.type

    @property
    def scale(self) -> Scale:
        """How its values are sorted and filtered."""
        return "words"

    def sought(self, said: Utterance, context: Context) -> list[Found]:
        """The values that a search may mean, where people do not write them as they are stored."""
        return []

    # Rehearsing

    def sample(self, random: Random, context: Context) -> Value:
        """A plausible value, valid by this field's own settings wherever one can be."""
        raise NotImplementedError

    def to_keys(self, value: Value, context: Context) -> str | None:
        """The keys that `from_keys` reads as this value."""
        return None


class Unasked(Field):
    """A field that takes no answer from the respondent."""

    takes_answer: ClassVar[bool] = False
    value_format: ClassVar[str] = "nothing, as it takes no answer"

    def find(self, said: Utterance, context: Context) -> list[Found]:
        return []

    def parse(self, text: str, context: Context) -> None:
        return None


def distinct(values: Iterable[Value]) -> list[Value]:
    """Each once, in order. A set would refuse lists, and take 1 for true."""
    return list({repr(value): value for value in values}.values())


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, "".join(words_in(text))))
