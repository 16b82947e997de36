"""The words around a spelled value that only carry it: "my postcode is", "please"."""

from typing import NamedTuple

from voiceform.locales.lexicon import Lexicon
from voiceform.locales.locale import Locale
from voiceform.locales.utterance import Utterance

_LINKING = "linking"
_CLOSING = "closing"
_MARKS = ",:、"
_LONGEST_LEAD_IN = 8  # phrases


class Span(NamedTuple):
    start: int  # token indexes
    end: int
    marked: bool  # the carrier names the topic


def carried(said: Utterance, locale: Locale, topic: str, start: int, end: int) -> Span:
    """These tokens, with the carrier phrase before and after them."""
    lead_ins, closings = locale.grammar(_lexicons)
    ending_at = said.once((Span, locale), lambda: {hit.end: hit for hit in lead_ins.scan(said)})
    marked = False
    for _ in range(_LONGEST_LEAD_IN):
        hit = ending_at.get(start - 1 if start and said.words[start - 1] in _MARKS else start)
        if not hit or hit.meaning not in (topic, _LINKING):
            break
        start, marked = hit.start, marked or hit.meaning == topic
    closing = closings.at(said, end)
    return Span(start, closing.end if closing else end, marked)


def core(said: Utterance, locale: Locale, topic: str) -> Span:
    """The whole utterance, without its carrier phrase and its last full stop."""
    lead_ins, closings = locale.grammar(_lexicons)
    start, end, marked = 0, len(said), False
    for hit in lead_ins.scan(said):
        if hit.start != start or hit.meaning not in (topic, _LINKING):
            break
        start, marked = hit.end, marked or hit.meaning == topic
        start += start < end and said.words[start] in _MARKS
    while end > start and said.words[end - 1] in ".!。":
        end -= 1
    end = next((hit.start for hit in closings.scan(said) if hit.end == end and hit.start >= start), end)
    end -= end > start and said.words[end - 1] in _MARKS
    return Span(start, end, marked)


def _lexicons(locale: Locale) -> tuple[Lexicon[str], Lexicon[str]]:
    data = locale.data["spelling"]
    return Lexicon({**data["topics"], _LINKING: data[_LINKING]}), Lexicon({_CLOSING: data[_CLOSING]})
