"""Chooses between the patterns that match the same words."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any, NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.numbers import find_numbers
from voiceform.language.quantities.walk import LOOSE_MARKS, walk
from voiceform.language.utterance import Utterance

# Each kind has two rules: `date` for words that can be nothing else, and `bare_date` for the rest.
_KINDS = ("idiom", "amount", "date", "time")
_WORD_WORTH, _MATCH_COST, _MARK_WORTH = 100, 10, 1


class RuleMatch(NamedTuple):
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


def mentions(kind: str, said: Utterance, locale: Locale, *, looking_back: bool = False) -> list[RuleMatch]:
    """The mentions of one kind, left to right, in the words that no other kind has a claim on."""
    claimed = claims(said, locale)
    owners = {index: claim for claim in claimed for index in range(claim.start, claim.end)}

    def is_free(match: RuleMatch) -> bool:
        """A bare mention may overlap a claim only if it is of the same kind and contains it."""
        for index in range(match.start, match.end):
            claim = owners.get(index)
            if claim and not (claim.rule == kind and match.start <= claim.start and claim.end <= match.end):
                return False
        return True

    bare = [
        match
        for match in (_beside_a_time(one, claimed) for one in matches(f"bare_{kind}", said, locale))
        if is_free(match)
        and not _ends_a_code(said, match.start)
        and ("alone" not in match.slots or is_alone(match, said, locale))
        and ("past" not in match.slots or looking_back)
        and (kind == "amount" or not is_everyday_word(match, said, locale))
    ]
    own = [match for match in claimed if match.rule == kind]
    found = _cover(own + bare, said) if bare else own
    return [match for match in found if "weak" not in match.slots] or found


def claims(said: Utterance, locale: Locale) -> list[RuleMatch]:
    """The matches that can be of only one kind. In "March 5, 20 people" the 20 is a count, not a year."""
    return said.once(
        (claims, locale), lambda: _cover((m for kind in _KINDS for m in matches(kind, said, locale)), said)
    )


def day_parts(said: Utterance, locale: Locale) -> dict[int, RuleMatch]:
    """The claims that name a part of the day and no hour, such as "in the evening", by where they start."""
    return {claim.start: claim for claim in claims(said, locale) if claim.slots.keys() == {"part"}}


def matches(rule: str, said: Utterance, locale: Locale) -> list[RuleMatch]:
    """Everywhere that a rule fits, overlaps and all."""

    def work() -> list[RuleMatch]:
        found = (RuleMatch(rule, *fit) for fit in walk(rule, said, locale))
        return [one for one in found if "unbroken" not in one.slots or not _has_pause(one, said)]

    return said.once((matches, rule, locale), work)


def unaltered(kind: str, found: list[RuleMatch], said: Utterance, locale: Locale) -> list[RuleMatch]:
    """Without the mentions that words beside them change. In "the Friday after Christmas", that is both."""
    if not found:
        return found
    altered = [match for match in found if is_altered(kind, match.start, match.end, said, locale)]
    starts = {match.start for match in altered}
    links = (
        link
        for link in matches(f"before_{kind}", said, locale)
        if any(link.start < at <= link.end for at in starts)
    )
    linked = {index for link in links for index in range(link.start, link.end)}
    return [match for match in found if match not in altered and match.end not in linked]


def is_altered(kind: str, start: int, end: int, said: Utterance, locale: Locale) -> bool:
    """Whether words beside these tokens change their meaning: "the eve of" a date, "over" an age."""
    before, after = matches(f"before_{kind}", said, locale), matches(f"after_{kind}", said, locale)
    return any(match.start < start <= match.end for match in before) or any(m.start == end for m in after)


def is_alone(match: RuleMatch, said: Utterance, locale: Locale) -> bool:
    """Whether it is the whole answer, but for punctuation and words such as "um" and "please"."""
    content = _content(said, locale)
    return not content or (match.start <= content[0] and content[-1] < match.end)


def is_unfinished(kind: str, said: Utterance, locale: Locale) -> bool:
    """Whether all that was said is the beginning of a value, such as "March the" or "half past"."""
    found = matches(f"partial_{kind}", said, locale)
    return any(is_alone(match, said, locale) for match in found)


def is_everyday_word(match: RuleMatch, said: Utterance, locale: Locale) -> bool:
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


def _beside_a_time(match: RuleMatch, claimed: list[RuleMatch]) -> RuleMatch:
    """The time in "sat at 8" shows that "sat" is a day."""
    times = (claim for claim in claimed if claim.rule == "time")
    if "timed" not in match.slots or not any(match.end == t.start or match.start == t.end for t in times):
        return match
    slots = {slot: value for slot, value in match.slots.items() if slot != "alone"}
    return match._replace(slots=slots | {"marked": "yes"})


def _has_pause(match: RuleMatch, said: Utterance) -> bool:
    return not {",", "."}.isdisjoint(said.words[match.start : match.end])


def _ends_a_code(said: Utterance, start: int) -> bool:
    """Whether this is the 12 of "B12"."""
    before = said.words[start - 1]
    return said.touches(start) and before.isascii() and before.isalpha()


def _cover(candidates: Iterable[RuleMatch], said: Utterance) -> list[RuleMatch]:
    """The matches that between them explain the most words, in the fewest pieces."""
    starting: dict[int, list[RuleMatch]] = {}
    for match in candidates:
        starting.setdefault(match.start, []).append(match)
    if len(starting) <= 1:
        return [max(same, key=lambda match: match.end) for same in starting.values()]
    scores = [0] * (len(said) + 1)
    best: dict[int, RuleMatch] = {}
    worth = [0, *accumulate(_MARK_WORTH if word in LOOSE_MARKS else _WORD_WORTH for word in said.words)]
    for index in reversed(range(len(said))):
        scores[index] = scores[index + 1]
        for match in starting.get(index, ()):
            score = worth[match.end] - worth[index] - _MATCH_COST + scores[match.end]
            if score > scores[index]:
                scores[index], best[index] = score, match
    chosen: list[RuleMatch] = []
    for index in sorted(best):
        if not chosen or index >= chosen[-1].end:
            chosen.append(best[index])
    return chosen
