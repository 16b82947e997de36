"""What every field type can do. Nothing outside this package branches on a field's type."""

from collections.abc import Mapping
from dataclasses import dataclass
from dataclasses import field as default
from datetime import datetime
from random import Random
from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from voiceform.fields.text_by_language import Text
from voiceform.language import Locale, Utterance

Value = bool | int | float | str | list[str]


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
    takes_any_words: ClassVar[bool] = False  # whatever is said could be the answer
    takes_a_statement: ClassVar[bool] = False  # something said in passing could be the answer
    weighs_whole_reply: ClassVar[bool] = False  # `find` gives the yes or no of all the words
    depends_on_others: ClassVar[bool] = False  # another answer can make this one invalid
    takes_several: ClassVar[bool] = False  # its value is a list of menu items
    read_back_at_once: ClassVar[bool] = False  # on a call, because recognisers often mishear it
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

    @property
    def leads_to(self) -> Literal["operator", "end"] | None:
        """Where the conversation goes once this has been said, if not to the next field."""
        return None

    # Asking

    def title(self, locale: Locale) -> str:
        return self.label.say(locale.tag) if self.label else self.name.replace("_", " ").capitalize()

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
        """A value as a page or a model writes it."""
        raise NotImplementedError

    def problem(self, value: Value, context: Context) -> str | None:
        """A sentence that tells the respondent why this value will not do."""
        return None

    # Saying

    def unparse(self, value: Value) -> str:
        """The text that `parse` reads as this value."""
        return str(value)

    def written(self, value: Value, context: Context) -> str:
        return str(value)

    def spoken(self, value: Value, context: Context) -> str:
        return self.written(value, context)

    def phrased(self, value: Value, context: Context) -> str | None:
        """The value with the unit or preposition that explains it: "4 people", "at 7 PM".

        None where it needs the field's label beside it.
        """
        return None

    def said_back(self, value: Value, context: Context) -> str | None:
        """The value in the owner's words, or else in its type's."""
        if self.say_back is None:
            return self.phrased(value, context)
        shown = (self.spoken if context.aloud else self.written)(value, context)
        return self.say_back.say(context.locale.tag).replace("{value}", shown.rstrip(".。"))

    def spelled(self, value: Value, context: Context) -> str:
        """A slower read-back, for after the caller has refused one."""
        return self.spoken(value, context)

    # Rehearsing

    def sample(self, random: Random, context: Context) -> Value:
        """A plausible value, valid by this field's own settings wherever one can be."""
        raise NotImplementedError

    def to_keys(self, value: Value, context: Context) -> str | None:
        """The keys that `from_keys` reads as this value."""
        return None
