"""Hears which entry of a repeat group is spoken of: "the second one", "person two", "Ben"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from voiceform.language import Locale, Utterance
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import EMPTY, Role, TaggedWords, words_of
from voiceform.language.shorthand import phrase_list
from voiceform.language.utterance import words_in

Wish = Literal["remove", "add", "none_left"]
Span = tuple[int, int]

_WISHES: tuple[Wish, ...] = ("none_left", "add", "remove")
_BESIDE_A_WISH = EMPTY | {Role.READ, Role.YES, Role.NO, Role.CORRECTION, Role.BUT, Role.QUESTION}
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Entries:
    """A repeat group, as the respondent knows it."""

    label: str
    count: int
    in_hand: int | None
    names: Sequence[tuple[int, str]] = ()  # an entry's name: "Ben"
    kinds: Sequence[tuple[int, str]] = ()  # an entry's option, which needs an article: "the dog"


class AboutEntry(NamedTuple):
    entry: int | None  # counts from 1, and may be past the last
    rest: str  # the other words
    wish: Wish | None = None
    objects: bool = False  # the other words call something wrong, or ask for a change
    disagrees: bool = False  # they open with "no" or "sorry"


def read_entry(text: str, entries: Entries, locale: Locale) -> AboutEntry | None:
    said = Utterance(text)
    words = words_of(said, locale)
    nouns = _spans(words, "nouns") + _label_spans(said, entries.label)
    wishes = {wish: spans for wish in _WISHES if (spans := _spans(words, wish))}
    found = sorted(
        [*_by_place(words, entries, nouns, may_be_bare="remove" in wishes), *_by_name(words, entries)]
    )
    entry, span = (found[0][1], [found[0][0]]) if len({entry for _, entry in found}) == 1 else (None, [])
    for wish, spans in wishes.items():
        beside = [*(each for each, _ in found), *nouns, *_spans(words, "the"), *_spans(words, "particles")]
        is_all = words.having_read([*spans, *beside]).present <= _BESIDE_A_WISH
        if is_all and (entry is not None) == (wish == "remove"):
            return AboutEntry(entry, "", wish)
    if entry is None:
        return None
    start, end = span[0]
    if any(number.end <= start and not number.weak for number in find_numbers(said, locale)):
        return None  # "two years older than Ben"
    goes_on = dict(_spans(words, "verbs")).get(end, end)
    rest = locale.space.join(filter(None, (said.slice(0, start), said.slice(goes_on, len(said)))))
    disagrees = bool(words.roles_in(range(start)) & {Role.NO, Role.CORRECTION}) and end < len(said) - 1
    objects = words.having_read(span).present & {Role.WRONG, Role.CHANGE} and words.role(start - 1) != Role.TO
    return AboutEntry(entry, rest, objects=bool(objects), disagrees=disagrees)


def _by_place(
    words: TaggedWords, entries: Entries, nouns: list[Span], *, may_be_bare: bool
) -> Iterator[tuple[Span, int]]:
    noun_after, counter_after = dict(nouns), dict(_spans(words, "counters"))
    verbs = dict(_spans(words, "verbs"))
    numbering = {end: at for at, end in _label_spans(words.said, entries.label) + _spans(words, "numbered")}
    places: list[tuple[Span, int | None]] = []
    for number in find_numbers(words.said, words.locale):
        if number.end in counter_after:
            yield (number.start, counter_after[number.end]), number.value
        elif number.ordinal:
            places.append(((number.start, number.end), number.value))
        elif number.start in numbering:
            start = numbering[number.start]
            yield _with_article(words, (numbering.get(start, start), number.end)), number.value
    previous = (entries.in_hand or entries.count) - 1
    last = previous if entries.in_hand else entries.count
    for key, entry in {"last": last, "previous": previous, "this": entries.in_hand}.items():
        places += ((span, entry) for span in _spans(words, key))
    for (start, end), entry in places:
        # Without a noun or a verb, "the second" is more often a date or an option.
        if entry and (end in noun_after or end in verbs or may_be_bare):
            yield _with_article(words, (start, noun_after.get(end, end))), entry


def _by_name(words: TaggedWords, entries: Entries) -> Iterator[tuple[Span, int]]:
    said = words.said
    for entry, name in entries.names:
        if span := _find_name(said, name):
            yield _with_possessive(said, span), entry
    for entry, kind in entries.kinds:
        span = _find(said, words_in(kind))
        if span and (_with_article(words, span) != span or not words.locale.data["entries"]["the"]):
            yield _with_possessive(said, _with_article(words, span)), entry


def _with_article(words: TaggedWords, span: Span) -> Span:
    return next((start for start, end in _spans(words, "the") if end == span[0]), span[0]), span[1]


def _find_name(said: Utterance, name: str) -> Span | None:
    """The whole name, or its first word."""
    whole = words_in(name) if len(name) <= _LONGEST_NAME else ()
    if not whole or whole[0] not in said.words:
        return None
    return _find(said, whole) or _find(said, words_in(name.split()[0]))


def _with_possessive(said: Utterance, span: Span) -> Span:
    start, end = span
    return (start, end + 2) if said.words[end : end + 2] == ["'", "s"] else span


def _label_spans(said: Utterance, label: str) -> list[Span]:
    span = _find(said, words_in(label))
    return [span] if span else []


def _find(said: Utterance, tokens: tuple[str, ...]) -> Span | None:
    size = len(tokens)
    starts = (at for at, word in enumerate(said.words) if tokens and word == tokens[0])
    return next(((at, at + size) for at in starts if tuple(said.words[at : at + size]) == tokens), None)


def _spans(words: TaggedWords, key: str) -> list[Span]:
    return [(hit.start, hit.end) for hit in phrase_list(words.locale, "entries", key).scan(words.said)]
