"""The words around a spelled value that only carry it: "my postcode is", "please"."""

from typing import NamedTuple

from voiceform.language.lexicon import Lexicon
from voiceform.language.locale import Locale
from voiceform.language.shorthand import phrase_list
from voiceform.language.spelling.sounds import Kind, Sound, hear
from voiceform.language.utterance import Utterance

_ARTICLE = "articles"
_LINKING = "linking"
_MARKS = ",:、("
_LONGEST_LEAD_IN = 8


class Span(NamedTuple):
    start: int  # token indexes
    end: int
    marked: bool  # the carrier names the topic


def carried(said: Utterance, locale: Locale, topic: str, start: int, end: int) -> Span:
    """These tokens, with the carrier phrase before and after them."""
    lead_ins, closings = locale.grammar(_lead_ins), phrase_list(locale, "spelling", "closing")
    ending_at = said.once((Span, locale), lambda: {hit.end: hit for hit in lead_ins.scan(said)})
    marked = False
    for _ in range(_LONGEST_LEAD_IN):
        hit = ending_at.get(start - 1 if start and said.words[start - 1] in _MARKS else start)
        if not hit or hit.meaning not in (topic, _ARTICLE, _LINKING):
            break
        start, marked = hit.start, marked or hit.meaning == topic
    closing = closings.at(said, end)
    return Span(start, closing.end if closing else end, marked)


def names_topic(said: Utterance, locale: Locale, topic: str) -> bool:
    return any(hit.meaning == topic for hit in locale.grammar(_lead_ins).scan(said))


def ends_of(key: str, said: Utterance, locale: Locale) -> set[int]:
    """The tokens that follow a phrase from this list in spelling.yaml, past any comma."""
    hits = phrase_list(locale, "spelling", key).scan(said)
    return {hit.end + (said.words[hit.end : hit.end + 1] == [","]) for hit in hits}


def core(said: Utterance, locale: Locale, topic: str) -> Span:
    """The whole utterance, without its carrier phrase, what comes before that, and its last full stop."""
    lead_ins, closings = locale.grammar(_lead_ins), phrase_list(locale, "spelling", "closing")
    start, end, marked = 0, len(said), False
    # Once a number has come, the value has begun.
    preamble = next((at for at, word in enumerate(said.words) if word.isdigit()), end)
    for hit in lead_ins.scan(said):
        if _runs_on(said, hit.end):
            continue
        is_topic = hit.meaning == topic and not marked and hit.start < min(preamble, _LONGEST_LEAD_IN)
        if is_topic or (hit.start == start and hit.meaning == _LINKING):
            start, marked = hit.end, marked or is_topic
            start += start < end and said.words[start] in _MARKS
    while end > start and said.words[end - 1] in ".!。":
        end -= 1
    end = next((hit.start for hit in closings.scan(said) if hit.end == end and hit.start >= start), end)
    end -= end > start and said.words[end - 1] in _MARKS
    return Span(start, end, marked)


def core_sounds(said: Utterance, locale: Locale, topic: str) -> list[Sound]:
    """The sounds of `core`, without pauses."""
    start, end, _ = core(said, locale, topic)
    return [one for one in hear(said, locale) if start <= one.start < end and one.kind is not Kind.PAUSE]


def _runs_on(said: Utterance, end: int) -> bool:
    """The "code" of "CODE-20" is part of the value."""
    return said.touches(end) and said.words[end - 1].isascii() and said.words[end] not in _MARKS


def _lead_ins(locale: Locale) -> Lexicon[str]:
    data = locale.data["spelling"]
    return Lexicon({**data["topics"], _LINKING: data[_LINKING], _ARTICLE: data[_ARTICLE]})
