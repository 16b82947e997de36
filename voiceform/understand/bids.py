"""Shares an utterance out between the fields that bid for it, so that one span fills one field."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from voiceform.fields import Context, Field, Found, Value
from voiceform.language import Utterance
from voiceform.language.labels import Match
from voiceform.language.roles import EMPTY, NOISE, Role, TaggedWords
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.field_names import FieldNames, new_value_span

# Roles that a real value may have: "May" and "Will" are carriers, and "none" is a negation.
_MAY_BE_A_VALUE = (EMPTY - NOISE) | {Role.BREAK, Role.BOUND, Role.NOT}


class Bid(NamedTuple):
    """A field's claim to some tokens."""

    field: Field
    found: Found
    expected: bool  # the field is what is being talked about, so the words need not show their kind
    named: bool  # the field is named beside the value


class Shares(NamedTuple):
    found: dict[str, list[Found]]  # by field name, left to right
    words: TaggedWords  # with every claimed span read
    contested: bool  # some span went to nobody, because two fields had equal bids


def is_free_form(field: Field) -> bool:
    """Whether the field could make a value of words that were never meant as one."""
    return field.takes_any_words or field.weighs_whole_reply or field.read_back_at_once


def mentions_of(field: Field, words: TaggedWords, context: Context) -> list[Found]:
    return _without_small_talk(field, field.find(words.said, context), words)


def bids_of(
    field: Field, words: TaggedWords, names: FieldNames, context: Context, *, expected: bool
) -> list[Bid]:
    if field.takes_any_words or field.weighs_whole_reply:
        return []
    if not (expected or field.may_be_marked(words.said, context) or names.include(field)):
        return []
    found = mentions_of(field, words, context)
    bids = [Bid(field, one, expected, names.labels(field, one)) for one in found]
    return [bid for bid in bids if expected or bid.named or bid.found.marked]


def corrections_of(
    field: Field,
    held: Value | None,
    words: TaggedWords,
    names: FieldNames,
    context: Context,
    name: Match | None,
) -> list[Bid]:
    """The bids of the one field that is being put right."""
    start, end = new_value_span(words, name)
    if is_free_form(field):
        found = _restated(field, words, start, end, context)
    else:
        found = mentions_of(field, words, context)
    # A date or a time that is found whole is set against the held one when it is weighed.
    may_amend = is_free_form(field) or not found
    if held is not None and may_amend and (amended := field.amend(held, words.said, context)):
        found = [amended if amended.start < amended.end else replace(amended, end=len(words.said))]
    if name is None:
        return [Bid(field, one, True, names.labels(field, one)) for one in found]
    is_its = is_free_form(field)
    return [Bid(field, one, one.end > name.start, is_its or names.labels(field, one)) for one in found]


def amendments_of(field: Field, held: Value, words: TaggedWords, context: Context) -> list[Bid]:
    """A part of a value that shows whose it is, though no field is named: "April", "in the morning"."""
    amended = field.amend(held, words.said, context)
    found = _without_small_talk(field, [amended], words) if amended and amended.marked else []
    return [Bid(field, one, expected=True, named=False) for one in found]


def share_out(bids: Sequence[Bid], words: TaggedWords) -> Shares:
    """The strongest bid for a span takes it. Where the strongest are equal, nobody does."""
    if len(bids) == 1:
        field, only = bids[0][:2]
        return Shares({field.name: [only]}, words.having_read([(only.start, only.end)]), contested=False)
    taken: set[int] = set()
    found: dict[str, list[Found]] = defaultdict(list)
    contested = False
    for _, equals in groupby(sorted(bids, key=_strength, reverse=True), key=_strength):
        free = [bid for bid in equals if taken.isdisjoint(_tokens(bid))]
        wanted: dict[int, set[str]] = defaultdict(set)
        for bid in free:
            for at in _tokens(bid):
                wanted[at].add(bid.field.name)
        for bid in free:
            if len(free) == 1 or all(len(wanted[at]) == 1 for at in _tokens(bid)):
                found[bid.field.name].append(bid.found)
            else:
                contested = True
        taken.update(wanted)
    in_order = {name: sorted(some, key=lambda one: one.start) for name, some in found.items()}
    return Shares(in_order, words.having_read((at, at + 1) for at in taken), contested)


def _strength(bid: Bid) -> tuple[bool, int, bool, bool]:
    return bid.named, bid.found.end - bid.found.start, bid.found.marked, bid.expected


def _tokens(bid: Bid) -> range:
    return range(bid.found.start, bid.found.end)


def _restated(field: Field, words: TaggedWords, start: int, end: int, context: Context) -> list[Found]:
    """What the field makes of these tokens, as though nothing else had been said."""
    found = field.find(Utterance(words.said.slice(start, end)), context)
    if not field.takes_any_words:
        shifted = [replace(one, start=one.start + start, end=one.end + start) for one in found]
        return _without_small_talk(field, shifted, words)
    # With no "no" before it, only a plain statement passes for a new answer.
    is_a_statement = words.present <= EMPTY | {Role.WORD} and Sign.INVERTED not in signs_of(words)
    is_brought_in = start > 0 or is_a_statement
    if not is_brought_in or Role.WORD not in words.roles[start:end]:
        return []
    return [replace(one, start=start, end=end, sure=False) for one in found]


def _without_small_talk(field: Field, found: list[Found], words: TaggedWords) -> list[Found]:
    """A lone "oh" is not zero, nor is "yes please" a name. A menu's options may be any words at all."""
    if not found or field.menu(words.locale):
        return found

    def is_small_talk(one: Found) -> bool:
        roles = set(words.roles[one.start : one.end])
        is_everyday = Role.WORD not in roles and not roles <= _MAY_BE_A_VALUE
        return is_everyday or words.is_inside_phrase(one.start, one.end)

    return [one for one in found if not is_small_talk(one)]
