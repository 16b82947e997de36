"""Tells the values that are wanted from those that are turned down: "not Friday", "Friday is no good"."""

from collections.abc import Sequence

from voiceform.fields import Found
from voiceform.language.roles import APPROVALS, CLAUSE_ENDS, NEGATIONS, NOISE, Role, TaggedWords

_REACH = 8  # tokens
_MOST_WORDS_NEGATED = 2  # unknown ones, between a negation and its value
_ENDS_A_NEGATION = CLAUSE_ENDS | APPROVALS | {Role.READ, Role.WRONG}
_REFUSALS = NEGATIONS | {Role.NO, Role.WRONG, Role.BUT}
_JOINS = frozenset({Role.OR, Role.AND})
_TRAILS_OFF = NOISE | {Role.NO, Role.CORRECTION}


def sort_out(
    found: Sequence[Found], words: TaggedWords, *, no_negates: bool
) -> tuple[list[Found], list[Found]]:
    """The mentions that stand, and those that are refused. `no_negates` refuses "no terrace" too."""
    if words.present.isdisjoint(_REFUSALS):
        return list(found), []
    kept: list[Found] = []
    refused: list[Found] = []
    for previous, one in zip([None, *found], found, strict=False):
        gap = set(words.roles[previous.end : one.start]) if previous else set()
        # In "indoors no terrace" the "no" corrects, unless both could be chosen.
        after_no = words.role(one.start - 1) is Role.NO and (not previous or isinstance(one.value, list))
        joins_a_refusal = refused[-1:] == [previous] and gap & _JOINS and gap <= _JOINS | {Role.CARRIER}
        is_exception = previous and Role.BUT in gap and _is_a_whole_list(previous)
        is_refused = (no_negates and after_no) or joins_a_refusal or is_exception
        (refused if is_refused or _is_negated(one, words) or _is_withdrawn(one, words) else kept).append(one)
    return kept, refused


def _is_a_whole_list(found: Found) -> bool:
    """As "all" is, in "all but ham"."""
    return isinstance(found.value, list) and len(found.value) > 1


def _is_negated(found: Found, words: TaggedWords) -> bool:
    unknown = 0
    for at in range(found.start - 1, found.start - 1 - _REACH, -1):
        role = words.role(at)
        unknown += role is Role.WORD
        if role is Role.NOT:
            return True
        if role in _ENDS_A_NEGATION or unknown > _MOST_WORDS_NEGATED:
            break
    return False


def _is_withdrawn(found: Found, words: TaggedWords) -> bool:
    """Whether what follows refuses it: "Friday is no good", "Freitag nicht", "four, no, wait"."""
    after = words.roles[found.end : found.end + _REACH]
    first, *rest = [*(role for role in after if role not in (Role.CARRIER, Role.SURELY)), Role.BREAK]
    if first in (Role.NOT_AFTER, Role.WRONG):
        return True
    if first is Role.NOT:
        return next(role for role in rest if role is not Role.NOT) in {Role.BREAK, *APPROVALS}
    if first is Role.NO and rest[0] is Role.BREAK:
        return True
    is_last = found.end + len(after) == len(words.roles)
    return is_last and Role.NO in after and _TRAILS_OFF.issuperset(after)
