"""Finds where a locale's patterns fit an utterance, and settles which of them get the words."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from voiceform.locales.locale import Locale
from voiceform.locales.numbers import find_numbers
from voiceform.locales.quantities.patterns import Slots, State, compile_rule
from voiceform.locales.quantities.terms import Terms
from voiceform.locales.utterance import Utterance

# Each kind has two rules: `date` for words that can be nothing else, and `bare_date` for the rest.
_KINDS = ("idiom", "amount", "date", "time")
_LOOSE_MARKS = frozenset(",.-/'\"()、")
_LONGEST_ABBREVIATION = 4


class Match(NamedTuple):
    rule: str
    slots: dict[str, Any]
    start: int
    end: int

    @property
    def marked(self) -> bool:
        return self.rule in _KINDS or "marked" in self.slots

    @property
    def sure(self) -> bool:
        return "unsure" not in self.slots


def mentions(kind: str, said: Utterance, locale: Locale, *, looking_back: bool = False) -> list[Match]:
    """The mentions of one kind, left to right, in the words that no other kind has a claim on."""
    claimed = claims(said, locale)
    owners = {index: claim for claim in claimed for index in range(claim.start, claim.end)}

    def is_free(match: Match) -> bool:
        """A bare mention may swallow a claim of its own kind whole, and touch no other."""
        met = (owners[index] for index in range(match.start, match.end) if index in owners)
        return all(
            claim.rule == kind and match.start <= claim.start and claim.end <= match.end for claim in met
        )

    bare = [
        match
        for match in matches(f"bare_{kind}", said, locale)
        if is_free(match)
        and not _ends_a_code(said, match.start)
        and ("alone" not in match.slots or is_alone(match, said, locale))
        and ("past" not in match.slots or looking_back)
        and (kind == "amount" or not is_everyday_word(match, said, locale))
    ]
    found = _cover([match for match in claimed if match.rule == kind] + bare, said)
    return [match for match in found if "weak" not in match.slots] or found


def claims(said: Utterance, locale: Locale) -> list[Match]:
    """The words that show their kind. In "March 5, 20 people" the 20 goes to the people, not to the year."""
    return said.once(
        (claims, locale), lambda: _cover((m for kind in _KINDS for m in matches(kind, said, locale)), said)
    )


def day_parts(said: Utterance, locale: Locale) -> dict[int, Match]:
    """The claims that name a part of the day and no hour, such as "in the evening", by where they start."""
    return {claim.start: claim for claim in claims(said, locale) if claim.slots.keys() == {"part"}}


def matches(rule: str, said: Utterance, locale: Locale) -> list[Match]:
    """Everywhere that a rule fits, overlaps and all."""
    return said.once((matches, rule, locale), lambda: list(_walk(rule, said, locale)))


def is_alone(match: Match, said: Utterance, locale: Locale) -> bool:
    """Whether it is the whole answer, but for punctuation and words such as "um" and "please"."""
    content = _content(said, locale)
    return not content or (match.start <= content[0] and content[-1] < match.end)


def is_everyday_word(match: Match, said: Utterance, locale: Locale) -> bool:
    """Whether a bare mention ends in a word such as "une" or "first" that leads on to another word."""

    def work() -> set[int]:
        numbers = find_numbers(said, locale)
        weak_ends = {number.end for number in numbers if number.weak}
        if not weak_ends:
            return weak_ends
        quantities = {number.start for number in numbers} | {claim.start for claim in claims(said, locale)}
        return weak_ends.intersection(_content(said, locale)) - quantities

    return match.rule not in _KINDS and match.end in said.once((is_everyday_word, locale), work)


def _content(said: Utterance, locale: Locale) -> list[int]:
    def work() -> list[int]:
        padding = {i for match in matches("padding", said, locale) for i in range(match.start, match.end)}
        return [index for index, word in enumerate(said.words) if word.isalnum() and index not in padding]

    return said.once((_content, locale), work)


def _ends_a_code(said: Utterance, start: int) -> bool:
    """Whether this is the 12 of "B12"."""
    before = said.words[start - 1]
    return said.touches(start) and before.isascii() and before.isalpha()


def _compiled(_: Locale) -> dict[str, State]:
    return {}


def _walk(rule: str, said: Utterance, locale: Locale) -> Iterator[Match]:
    compiled = locale.grammar(_compiled)
    if rule not in compiled:
        compiled[rule] = compile_rule(rule, locale.data["quantities"], locale.tag)
    first = compiled[rule]
    terms = said.once((Terms, locale), lambda: Terms(said, locale))
    for start, word in enumerate(said.words):
        if word in first.words or start in terms.starts:
            endings: dict[int, Slots] = {}
            _follow(first, start, (), said, terms, endings)
            for end, slots in endings.items():
                yield Match(rule, dict(slots), start, end)


def _follow(
    state: State, at: int, slots: Slots, said: Utterance, terms: Terms, endings: dict[int, Slots]
) -> None:
    """Take every step that the token allows. Of the ways to end in one place, the first is kept."""
    ways = [(step, slots, at + 1) for step in state.words.get(said.words[at], ())]
    if at in terms.starts:
        for (slot, term), steps in state.terms.items():
            if found := terms.at(at, term):
                ways += [(step, (*slots, (slot, found[0])), found[1]) for step in steps]
    for (more, to), so_far, end in ways:
        filled = so_far + more
        if to.ending is not None:
            endings.setdefault(end, filled + to.ending)
        for onward in range(end, min(end + 3, len(said.words))):
            _follow(to, onward, filled, said, terms, endings)
            if not (said.words[onward] in _LOOSE_MARKS and _is_passable(said, onward)):
                break


def _is_passable(said: Utterance, index: int) -> bool:
    """Whether a pattern may read past this mark: "Oct. 2" and "seven-thirty", but not "7-10 pm"."""
    before, mark, after = said.words[index - 1], said.words[index], "".join(said.words[index + 1 : index + 2])
    if before.isdecimal() and after.isdecimal():
        return mark == "," or len(after) == 4
    return mark != "." or said.touches(index + 1) or len(before) <= _LONGEST_ABBREVIATION


def _cover(candidates: Iterable[Match], said: Utterance) -> list[Match]:
    """The matches that between them explain the most words, in the fewest pieces."""
    starting: dict[int, list[Match]] = {}
    for match in candidates:
        starting.setdefault(match.start, []).append(match)
    if not starting:
        return []
    scores = [0] * (len(said) + 1)
    best: dict[int, Match] = {}
    for index in reversed(range(len(said))):
        scores[index] = scores[index + 1]
        for match in starting.get(index, ()):
            weights = (1 if word in _LOOSE_MARKS else 100 for word in said.words[index : match.end])
            if (score := sum(weights) - 10 + scores[match.end]) > scores[index]:
                scores[index], best[index] = score, match
    chosen: list[Match] = []
    for index in sorted(best):
        if not chosen or index >= chosen[-1].end:
            chosen.append(best[index])
    return chosen
