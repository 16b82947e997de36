"""The options of a menu: how an owner writes them, and how a respondent names them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from voiceform.fields.base import Found, MenuItem
from voiceform.fields.text_by_language import Text
from voiceform.language import Locale, Utterance
from voiceform.language.labels import Closeness, Match, labels_of, verbatim
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import Role, TaggedWords, words_of


class Option(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    value: str
    label: Text | None = None
    say_back: Text | None = None
    fixed: bool = False
    also: tuple[Text, ...] | dict[str, tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _as_people_write_it(cls, given: Any) -> Any:
        if isinstance(given, cls):
            return given
        if isinstance(given, list | None):
            raise ValueError("an option is a word, or a map such as {value: terrace, label: Terrace}")
        written = dict(given) if isinstance(given, dict) else {"value": given}
        if "value" not in written and isinstance(written.get("label"), str):
            written["value"] = written["label"]
        for key in {"value", "label"} & written.keys():
            if isinstance(written[key], bool):
                written[key] = str(written[key]).lower()
        if isinstance(also := written.get("also", ()), dict):
            written["also"] = {tag: _as_list(names) for tag, names in also.items()}
        else:
            written["also"] = _as_list(also)
        return written

    @model_validator(mode="after")
    def _not_blank(self) -> "Option":
        if not all(text.strip() for text in (self.value, *map(self.label_in, self.languages()))):
            raise ValueError("an option's value and label cannot be empty")
        return self

    def languages(self) -> list[str]:
        return list(self.label.root) if self.label and isinstance(self.label.root, dict) else [""]

    def label_in(self, tag: str) -> str:
        return self.label.say(tag) if self.label else self.value

    def item(self, locale: Locale) -> MenuItem:
        if isinstance(self.also, dict):
            ours = (names for tag, names in self.also.items() if tag.partition("-")[0] == locale.language)
            also = [name for names in ours for name in names]
        else:
            also = [name.say(locale.tag) for name in self.also]
        return MenuItem(self.value, self.label_in(locale.tag), tuple(also))


def refuse_duplicates(options: Sequence[Option]) -> None:
    columns = [("value", [option.value for option in options])]
    for tag in sorted({tag for option in options for tag in option.languages()}):
        columns.append(("label", [verbatim(option.label_in(tag)) for option in options]))
    for what, texts in columns:
        text, count = Counter(texts).most_common(1)[0]
        if count > 1:
            raise ValueError(f'two options have the {what} "{text}"; give each its own')


def find_items(
    items: Sequence[MenuItem], said: Utterance, locale: Locale, *, several: bool = False
) -> list[Found]:
    """Every mention of one of these items, left to right."""
    words = words_of(said, locale)
    matches = labels_of(tuple((item.label, *item.also) for item in items), locale).find(words)
    matches = [
        match for match in matches if not (_only_leads_on(match, words) or _is_a_near_miss(match, words))
    ]
    if not several and any(match.fit < Closeness.PART for match in matches):
        matches = [match for match in matches if match.fit < Closeness.PART]
    if not matches:
        return []
    says_more = Role.WORD in words.having_read((match.start, match.end) for match in matches).present
    numbers = {(number.start, number.end) for number in find_numbers(said, locale)}
    found = []
    for match in matches:
        values = tuple(items[entry].value for entry in match.entries)
        # An option such as "Good" or "No" is also a word of everyday talk.
        everyday = Role.WORD not in words.roles[match.start : match.end]
        sure = match.fit <= Closeness.SAME and len(values) == 1 and not (everyday and says_more)
        telling = (
            not everyday
            and (match.start, match.end) not in numbers
            and len(said.slice(match.start, match.end)) > 1
        )
        marked = telling and match.fit < Closeness.PART and len(values) == 1
        found.append(Found(values[0], match.start, match.end, sure, marked, values[1:]))
    return found


def _only_leads_on(match: Match, words: TaggedWords) -> bool:
    """Whether this is the "a" of "a window seat", rather than option A."""
    is_slight = set(words.roles[match.start : match.end]) <= {Role.CARRIER, Role.NO}
    return is_slight and words.role(match.end) is Role.WORD


def _is_a_near_miss(match: Match, words: TaggedWords) -> bool:
    """Whether the words name something else: "Studio 2B" beside Studio 2, "x-small", "0% satisfied"."""
    said, start, end = words.said, match.start, match.end
    before, after = said.words[max(start - 2, 0) : start], "".join(said.words[end : end + 1])
    if said.touches(end) and after.isalnum() and after.isascii() and said.words[end - 1].isascii():
        return True
    if match.fit is Closeness.PART and any(
        one.start == end and not one.weak for one in find_numbers(said, words.locale)
    ):
        return True  # "Pixel 6" is neither Pixel 7 nor Pixel 8
    is_prefixed = (
        before[1:] == ["-"] and said.touches(start) and said.touches(start - 1) and len(before[0]) <= 2
    )
    return is_prefixed or (before[1:] == ["%"] and before[0] != "100")


def _as_list(names: Any) -> Any:
    return names if isinstance(names, list | tuple) else [] if names is None else [names]
