"""Finds the earlier answer that a bare correction is about: "no sorry, five", "make that 8"."""

from collections.abc import Sequence
from typing import NamedTuple

from voiceform.fields import Field
from voiceform.language.roles import NEGATIONS, NOISE, Role, TaggedWords
from voiceform.language.signs import Sign, puts_verb_last, signs_of
from voiceform.understand.bids import Bid, amendments_of, is_free_form, mentions_of
from voiceform.understand.situation import Situation

_MARKERS = frozenset({Role.NO, Role.CORRECTION, Role.CHANGE, Role.WRONG})


class LateCorrection(NamedTuple):
    bids: list[Bid]  # none where the words answer the open question instead
    sure: bool  # nothing else could be meant


def takes_back(words: TaggedWords) -> bool:
    """Whether the words plainly withdraw something. A lone "sorry" or "actually" may be only manners."""
    if Sign.TAKES_BACK in signs_of(words) or words.present & {Role.CHANGE, Role.WRONG}:
        return True
    first = next((at for at, role in enumerate(words.roles) if role not in NOISE | {Role.CORRECTION}), 0)
    return words.role(first) is Role.NO


def late_correction(words: TaggedWords, bids: Sequence[Bid], situation: Situation) -> LateCorrection | None:
    """The latest answer that the new value fits, given the `bids` that fields have made already."""
    markers = [at for at, role in enumerate(words.roles) if role in _MARKERS]
    markers += signs_of(words).starts(Sign.TAKES_BACK)
    if not situation.answered or not (markers or words.present & NEGATIONS):
        return None
    bidders: dict[int, list[Bid]] = {}
    for bid in bids:
        for at in range(bid.found.start, bid.found.end):
            bidders.setdefault(at, []).append(bid)
    offers = [
        [bid for bid in _bids_of(field, words, situation) if not _is_outbid(bid, bidders)]
        for field in _newest_first(situation)
    ]
    for offer in offers:
        held = [bid.found.value == situation.answered[bid.field.name] for bid in offer]
        # "Five, not four" shows whose it is.
        if (
            any(held)
            and (words.present & NEGATIONS or not all(held))
            and not _is_asked_for(offer, bids, situation)
        ):
            return LateCorrection([bid._replace(named=True) for bid in offer], sure=True)
    if not markers:
        return None
    marker = min(markers)
    verb_last = puts_verb_last(words.locale)  # so "make it" follows the value
    candidates = [offer[-1] for offer in offers if offer and (offer[-1].found.start > marker or verb_last)]
    if not candidates:
        return None
    best = max(candidates, key=lambda bid: _fitness(bid, situation))
    taken = [best._replace(named=True)]
    own = [bid for bid in bids if bid.field is situation.asked]
    if not _is_asked_for([best], bids, situation):
        return LateCorrection(taken, _stands_out(best, candidates, situation))
    before = [bid for bid in own if bid.found.end <= marker]
    corrects_itself = before and Role.AND not in words.roles_in(range(before[-1].found.end, best.found.start))
    if corrects_itself or not _fitness(best, situation)[0]:
        return None  # "seven, no sorry, eight"
    return LateCorrection(taken if takes_back(words) else [], sure=False)


def _is_asked_for(offer: list[Bid], bids: Sequence[Bid], situation: Situation) -> bool:
    """Whether the open question takes these words, with no doubt about them."""
    own = {
        bid.found.start for bid in bids if bid.field is situation.asked and all(_fitness(bid, situation)[:2])
    }
    return all(bid.found.start in own for bid in offer)


def _stands_out(best: Bid, candidates: list[Bid], situation: Situation) -> bool:
    """Whether no other answer fits as well, or this is the only one of them that was just said back."""
    fitness = _fitness(best, situation)
    equals = {
        one.field.name for one in candidates if _overlap(one, best) and _fitness(one, situation) == fitness
    }
    return len(equals) == 1 or equals.intersection(situation.said_back) == {best.field.name}


def _overlap(one: Bid, other: Bid) -> bool:
    return one.found.start < other.found.end and other.found.start < one.found.end


def _newest_first(situation: Situation) -> list[Field]:
    by_name = {field.name: field for field in situation.others}
    fields = [by_name[name] for name in reversed(list(situation.answered)) if name in by_name]
    return [one for one in fields if not (one.sensitive or one.takes_any_words or one.weighs_whole_reply)]


def _bids_of(field: Field, words: TaggedWords, situation: Situation) -> list[Bid]:
    context, is_fresh = situation.context, field.name in situation.said_back
    # A "no" brings a correction in, and is not itself "none of these".
    found = [
        one
        for one in mentions_of(field, words, context)
        if set(words.roles[one.start : one.end]) != {Role.NO}
    ]
    if is_free_form(field):  # any words make a name
        found = [
            one
            for one in found
            if one.marked or (is_fresh and not situation.wants_free_text and takes_back(words))
        ]
    if not found and is_fresh:
        return amendments_of(field, situation.answered[field.name], words, context)
    return [Bid(field, one, expected=True, named=False) for one in found]


def _is_outbid(bid: Bid, bidders: dict[int, list[Bid]]) -> bool:
    """Whether the words show that they are another field's: "sorry, at seven"."""

    def claim(one: Bid) -> tuple[bool, int, bool]:
        return one.named, one.found.end - one.found.start, one.found.marked

    others = (one for at in range(bid.found.start, bid.found.end) for one in bidders.get(at, ()))
    return any(claim(one) > claim(bid) for one in others if one.field is not bid.field)


def _fitness(bid: Bid, situation: Situation) -> tuple[bool, bool, int, bool]:
    found = bid.found
    is_valid = bid.field.problem(found.value, situation.context) is None
    return is_valid, found.sure or bool(found.rivals), found.end - found.start, found.marked
