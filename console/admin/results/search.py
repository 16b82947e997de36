"""Reads what the owner types, with the form's own readers, in its time zone and languages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from console.admin.results.columns import Column
from voiceform.fields import Context, Found, Value
from voiceform.forms import Form
from voiceform.language import Utterance
from voiceform.language.searchable import searchable
from voiceform.language.utterance import UNSPACED
from voiceform.runtime.readout import owners_contexts
from voiceform.store.criteria import FEWEST_DIGITS, Meaning, Search, SearchTerm

LONGEST = 100  # characters

_BETWEEN = r'\s,;./()"、。・\-‐'
_WORD = re.compile(rf"[^{_BETWEEN}]+")
_DIGITS = re.compile(
    rf"(?<![^{_BETWEEN}])\+?[0-9](?:[ ().\-‐]{{0,3}}[0-9]){{{FEWEST_DIGITS - 1},}}(?![^{_BETWEEN}])"
)
_UNSPACED = re.compile(f"[{UNSPACED}]")
_EMAIL = re.compile(r"[^\s,;]+@[^\s,;]+")


class _Mention(NamedTuple):
    """Characters of the search, and what they may mean."""

    start: int
    end: int
    meaning: Meaning
    is_marked: bool


def read_search(text: str, tables: Sequence[tuple[Form, Sequence[Column]]], now: datetime) -> Search:
    """Each word must be found, in any order: in a value's text, or as part of a date, a time or a number."""
    said = Utterance(text)
    readable = [
        (column, owners_contexts(form, now))
        for form, columns in tables
        for column in columns
        if _is_searched(column)
    ]
    spans = [*dict.fromkeys(span for column, contexts in readable for span in _spans(said, column, contexts))]
    terms = []
    for start, end in _words(said.text, spans):
        if word := searchable(said.text[start:end]):
            read = (span.meaning for span in spans if span.start <= start and end <= span.end)
            named = (each for column, contexts in readable for each in _options_named(word, column, contexts))
            terms.append(SearchTerm(word, tuple(dict.fromkeys((*read, *named)))))
    hidden = (
        replace(column.source, versions=tuple(versions))
        for _, columns in tables
        for column in columns
        if (versions := sorted(column.versions - set(column.source.versions)))
    )
    return Search(tuple(dict.fromkeys(terms)), tuple(hidden))


def read_value(text: str, column: Column, contexts: Sequence[Context]) -> Value | None:
    """The one value that the text stands for, whether or not a respondent could give it."""
    field, said = column.fields[0], Utterance(text)
    for context in contexts:
        found = field.sought(said, context)
        whole = found[0] if len(found) == 1 and (found[0].start, found[0].end) == (0, len(said)) else None
        # A day of any year is taken as the nearest, where an answer would be taken as the next.
        if whole and whole.rivals and whole.marked:
            return whole.value
        if (value := field.from_entry(text, context)) is not None:
            return value
        if whole and not whole.rivals:
            return whole.value
    return None


def _is_searched(column: Column) -> bool:
    return bool(column.source.versions) or column.source.own == "number"


def _spans(said: Utterance, column: Column, contexts: Sequence[Context]) -> Iterator[_Mention]:
    found: Iterator[Found] = (
        one for field in column.fields for each in contexts for one in field.sought(said, each)
    )
    for one in found:
        if one.start < one.end:
            meaning = Meaning(column.source, (one.value, *one.rivals))
            yield _Mention(said.tokens[one.start].start, said.tokens[one.end - 1].end, meaning, one.marked)


def _options_named(word: str, column: Column, contexts: Sequence[Context]) -> Iterator[Meaning]:
    """Those that have the word in a label, but not in their stored value. Not a yes or a no."""
    if column.source.scale == "options":
        labels = (each for context in contexts for each in column.options(context.locale.tag).items())
        named = (value for value, label in labels if isinstance(value, str) and word in searchable(label))
        if values := dict.fromkeys(value for value in named if word not in searchable(value)):
            yield Meaning(column.source, tuple(values))


def _words(text: str, spans: list[_Mention]) -> Iterator[tuple[int, int]]:
    """A grouped number or an e-mail address is one word. Japanese is cut where a date or a time ends."""
    edges = {edge for span in spans if span.is_marked for edge in (span.start, span.end)}
    wholes = [match.span() for match in _EMAIL.finditer(text)]
    for start, end in (match.span() for match in _DIGITS.finditer(text)):
        is_one = any(span.start <= start and end <= span.end for span in spans)
        if is_one or not any(start < edge < end for edge in edges):
            wholes.append((start, end))
    yield from wholes
    for start, end in (match.span() for match in _WORD.finditer(text)):
        if not any(first <= start and end <= last for first, last in wholes):
            cuts = sorted(at for at in edges if start < at < end and _UNSPACED.search(text[at - 1 : at + 1]))
            yield from zip([start, *cuts], [*cuts, end], strict=True)
