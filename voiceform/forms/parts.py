"""The settings of a form that are more than a word or a text."""

import re
from collections import Counter
from datetime import timedelta
from functools import cache
from typing import Annotated, Any, Self
from zoneinfo import available_timezones

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    NonNegativeInt,
    PlainSerializer,
    model_validator,
)

from voiceform.fields import Text
from voiceform.fields.owner_addresses import EmailAddress, PhoneNumber, Url
from voiceform.owner_files import did_you_mean

MAX_EXPIRY = timedelta(days=365)

_MINUTES = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 1),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 60),
    **dict.fromkeys(("d", "day", "days"), 24 * 60),
    **dict.fromkeys(("w", "week", "weeks"), 7 * 24 * 60),
}
_AMOUNT = re.compile(rf"([0-9]{{1,7}}(?:\.[0-9]+)?) ?({'|'.join(sorted(_MINUTES, reverse=True))}),? ?")


def _duration(value: Any) -> timedelta:
    if isinstance(value, timedelta):
        return value
    text = str(value).lower()
    if not text or _AMOUNT.sub("", text):
        raise ValueError(f'"{value}" is not a length of time. Write it like 24h, 90m or 2 days.')
    minutes = round(sum(float(amount) * _MINUTES[unit] for amount, unit in _AMOUNT.findall(text)))
    if not 1 <= minutes <= MAX_EXPIRY / timedelta(minutes=1):
        raise ValueError(f"Choose a time from 1 minute to {MAX_EXPIRY.days} days.")
    return timedelta(minutes=minutes)


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in sorted(available_timezones() - {"localtime"})}


def _zone(name: str) -> str:
    folded = name.lower().replace(" ", "_")
    if folded in _zones():
        return _zones()[folded]
    city = next((zone for key, zone in _zones().items() if key.endswith(f"/{folded}")), name)
    fix = did_you_mean(city, _zones().values(), "Use a name such as America/New_York or Asia/Tokyo.")
    raise ValueError(f'"{name}" is not a time zone. {fix}')


Duration = Annotated[
    timedelta,
    BeforeValidator(_duration, json_schema_input_type=str),
    PlainSerializer(lambda duration: f"{duration // timedelta(minutes=1)}m", when_used="json"),
]
Zone = Annotated[str, AfterValidator(_zone)]


class Notify(BaseModel):
    """Who is told of each submission."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    text: tuple[PhoneNumber, ...] = ()
    email: tuple[EmailAddress, ...] = ()
    webhook: tuple[Url, ...] = ()


class Fact(BaseModel):
    """Something that the line can tell, when it is asked."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    name: str
    about: tuple[Text, ...] | dict[str, tuple[str, ...]]  # topics or sample questions
    say: Text

    @model_validator(mode="after")
    def _has_topics(self) -> Self:
        if not (any(self.about.values()) if isinstance(self.about, dict) else self.about):
            raise ValueError('"about" is empty. List what people ask about, such as about: [parking].')
        return self

    def topics(self, tag: str) -> tuple[str, ...]:
        """This language's, or failing that the first that the owner wrote."""
        if not isinstance(self.about, dict):
            return tuple(topic.say(tag) for topic in self.about)
        language = tag.partition("-")[0]
        ours = [
            topic for key, some in self.about.items() if key.partition("-")[0] == language for topic in some
        ]
        return tuple(ours) or next(iter(self.about.values()))


def _named_apart(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
    for name, count in Counter(fact.name for fact in facts).items():
        if count > 1:
            raise ValueError(f'Two facts are named "{name}". Rename one.')
    return facts


Facts = Annotated[tuple[Fact, ...], AfterValidator(_named_apart)]


class Quota(BaseModel):
    """The most submissions that may meet a condition."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    when: str = "true"
    limit: NonNegativeInt
    say: Text | None = None

    @property
    def title(self) -> str:
        return "everyone" if self.when == "true" else self.when


class Urgent(BaseModel):
    """Words that are answered at once, whatever was asked."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    words: tuple[Text, ...] | dict[str, tuple[str, ...]]
    say: Text

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not self.all_words:
            raise ValueError("There are no words. List some, such as words: [smell gas].")
        return self

    @property
    def all_words(self) -> tuple[str, ...]:
        """Every language's, since someone in danger may not use the session's."""
        if isinstance(self.words, dict):
            return tuple(word for words in self.words.values() for word in words)
        roots = (text.root for text in self.words)
        return tuple(word for root in roots for word in ([root] if isinstance(root, str) else root.values()))
