"""Shares an utterance out between the fields that could use it, so that one span fills one field."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from voiceform.fields import Context, Field, Found, Value
from voiceform.locales import Utterance
from voiceform.locales.labels import Match
from voiceform.locales.roles import EMPTY, NOISE, Role, Words
from voiceform.understand.naming import Naming, new_value_start


class Claim(NamedTuple):
    field: Field
    found: Found
    expected: bool = False  # the field was asked about, so the words need not show their kind
    named: bool = False


class Shares(NamedTuple):
    found: dict[str, list[Found]]  # by field name, left to right
    words: Words  # with every claimed span read
    contested: bool  # some span could as well belong to a field that did not get it


def mentions_of(field: Field, words: Words, context: Context) -> list[Found]:
    """What the field finds, less what is only small talk: "oh" is not zero, nor "yes please" a name."""
    found = field.find(words.said, context)
    if not found or field.weighs_whole_reply or field.menu(context.locale):
        return found
    return [one for one in found if not _is_small_talk(one, words)]


def claims_of(field: Field, words: Words, naming: Naming, context: Context, *, expected: bool) -> list[Claim]:
    if field.takes_any_words or field.weighs_whole_reply or not field.takes_answer:
        return []
    claims = [
        Claim(field, one, expected, naming.labels(field, one)) for one in mentions_of(field, words, context)
    ]
    return [claim for claim in claims if expected or claim.named or claim.found.marked]


def corrections_of(
    field: Field, held: Value | None, words: Words, name: Match | None, context: Context
) -> list[Claim]:
    """The claims of the one field that is being put right."""
    start = new_value_start(words, name)
    rest = Utterance(words.said.slice(start, len(words.said)))
    found = [replace(one, start=one.start + start, end=one.end + start) for one in field.find(rest, context)]
    if field.takes_any_words:
        says_something = Role.WORD in words.roles[start:]
        found = [
            replace(one, start=start, end=len(words.said), sure=False) for one in found if says_something
        ]
    elif not field.menu(context.locale):
        found = [one for one in found if not _is_small_talk(one, words)]
    if held is not None and (amended := field.amend(held, words.said, context)):
        if amended.start == amended.end:
            amended = replace(amended, start=min(start, len(words.said) - 1), end=len(words.said))
        found = [amended, *(one for one in found if one.end <= amended.start or one.start >= amended.end)]
    return [Claim(field, one, expected=True, named=name is not None) for one in found]


def share_out(claims: Iterable[Claim], words: Words, reserved: Iterable[tuple[int, int]] = ()) -> Shares:
    """The strongest claim to a span takes it. Where the strongest are equal, nobody does."""
    taken = {at for start, end in reserved for at in range(start, end)}
    found: dict[str, list[Found]] = defaultdict(list)
    contested = False
    for _, equals in groupby(sorted(claims, key=_strength, reverse=True), key=_strength):
        free = [claim for claim in equals if taken.isdisjoint(_tokens(claim))]
        wanted: dict[int, set[str]] = defaultdict(set)
        for claim in free:
            for at in _tokens(claim):
                wanted[at].add(claim.field.name)
        for claim in free:
            if all(len(wanted[at]) == 1 for at in _tokens(claim)):
                found[claim.field.name].append(claim.found)
            else:
                contested = True
        taken.update(wanted)
    in_order = {name: sorted(some, key=lambda one: one.start) for name, some in found.items()}
    return Shares(in_order, words.having_read((at, at + 1) for at in taken), contested)


def _strength(claim: Claim) -> tuple[bool, int, bool, bool]:
    return claim.named, claim.found.end - claim.found.start, claim.found.marked, claim.expected


def _tokens(claim: Claim) -> range:
    return range(claim.found.start, claim.found.end)


def _is_small_talk(found: Found, words: Words) -> bool:
    roles = set(words.roles[found.start : found.end])
    is_everyday = Role.WORD not in roles and not roles <= EMPTY - NOISE | {Role.BREAK, Role.BOUND}
    return is_everyday or words.is_inside_phrase(found.start, found.end)
