"""Decides between one field's mentions: self-corrections, alternatives, and several choices."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from voiceform.fields import Context, Field, Found, Value, distinct
from voiceform.language import Utterance
from voiceform.language.roles import EMPTY, Role, TaggedWords
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.negation import sort_out

_TAKES_BACK = frozenset({Role.NO, Role.CORRECTION, Role.CHANGE})
_PLAIN_CORRECTION = (EMPTY - {Role.AND}) | _TAKES_BACK | {Role.READ}
_ALTERNATIVES = EMPTY | {Role.OR, Role.MAYBE, Role.READ}
_RANGE_OR_SUM = frozenset({Role.TO, Role.AND})


class Verdict(NamedTuple):
    value: Value | None = None
    sure: bool = False
    rivals: tuple[Value, ...] = ()
    refused: tuple[Value, ...] = ()


def weigh(
    field: Field, found: Sequence[Found], words: TaggedWords, context: Context, held: Value | None = None
) -> Verdict:
    """What these mentions come to. `held` is the value that they may be correcting."""
    # At a read-back, "no terrace" is a no and then a correction.
    no_negates = field.takes_several or (held is None and bool(field.menu(context.locale)))
    kept, refused = sort_out(found, words, no_negates=no_negates)
    if field.takes_several:
        return _several(field, kept, refused, words, context, held)
    kept, taken_back, plainly = _after_corrections(kept, words)
    before = held if taken_back is None else taken_back
    if field.read_back_at_once:
        plainly = taken_back is None  # "Ann Lee, no, Leigh" may correct only a part
    elif before is not None and len(kept) == 1:
        kept = [_in_the_light_of(before, kept[0], field, words, context)]
    verdict = _one_of(field, kept, words, context)
    sure = verdict.sure and plainly and not refused
    return verdict._replace(sure=sure, refused=tuple(one.value for one in refused))


def _after_corrections(found: list[Found], words: TaggedWords) -> tuple[list[Found], Value | None, bool]:
    """The mentions after the last correction, the value that it took back, and whether it was plain."""
    for index in range(len(found) - 1, 0, -1):
        gap = _between(found[index - 1], found[index], words)
        if gap & _TAKES_BACK or (gap == {Role.TO} and Role.CHANGE in words.present):
            return found[index:], found[index - 1].value, gap <= _PLAIN_CORRECTION
    return found, None, True


def _in_the_light_of(
    before: Value, found: Found, field: Field, words: TaggedWords, context: Context
) -> Found:
    """After "March 5th", "the 6th" is still in March."""
    amended = field.amend(before, Utterance(words.said.slice(found.start, found.end)), context)
    return replace(amended, sure=amended.sure and (found.sure or bool(found.rivals))) if amended else found


def _one_of(field: Field, found: list[Found], words: TaggedWords, context: Context) -> Verdict:
    if not found:
        return Verdict()
    between = _between(found[0], found[-1], words)
    if _agree(found) and between != {Role.AND}:  # "two and two" is a sum
        return _verdict(max(found, key=lambda one: one.sure))
    if Role.OR in between and between <= _ALTERNATIVES:
        return Verdict(rivals=tuple(distinct(one.value for one in found)))
    if between & _RANGE_OR_SUM and between <= _RANGE_OR_SUM | {Role.CARRIER, Role.READ}:
        return Verdict()

    # "The show is at eight, so we'd better sit down at six."
    if len(found) > 1 and signs_of(words).among(range(found[-2].end, found[-1].start), Sign.SETTLES):
        return _verdict(replace(found[-1], sure=False))

    def merit(one: Found) -> tuple[bool, bool, bool]:
        return one.sure, one.marked, field.problem(one.value, context) is None

    best = max(map(merit, found))
    likeliest = [one for one in found if merit(one) == best]
    return _verdict(replace(likeliest[0], sure=False)) if _agree(likeliest) else Verdict()


def _several(
    field: Field,
    kept: list[Found],
    refused: list[Found],
    words: TaggedWords,
    context: Context,
    held: Value | None,
) -> Verdict:
    standing = [one for one, following in pairwise(kept) if not _replaces(one, following, words)] + kept[-1:]
    if not standing and (held is None or not refused):
        return Verdict()
    # "Nothing but kiwi" is not none.
    if any(one.rivals or (one.value == [] and not one.sure) for one in standing):
        return Verdict()
    chosen = _members(one.value for one in standing)
    if held is not None and (not standing or _adds(standing, words)):
        chosen |= _members([held])
    chosen -= _members(one.value for one in refused)
    # Any other word may be a choice that is not on the menu.
    is_plain = standing == kept and not refused and held is None and Role.WORD not in words.present
    value = [str(item.value) for item in field.menu(context.locale) if item.value in chosen]
    return Verdict(value, is_plain and all(one.sure for one in standing))


def _replaces(one: Found, following: Found, words: TaggedWords) -> bool:
    gap = _between(one, following, words)
    return bool(gap & {Role.NO, Role.CORRECTION}) and not gap & {Role.READ, Role.AND}


def _adds(found: list[Found], words: TaggedWords) -> bool:
    """As in "and olives", or "olives as well"."""
    return Role.AND in words.roles[: found[0].start] or words.role(found[-1].end) is Role.AND


def _between(first: Found, second: Found, words: TaggedWords) -> set[Role]:
    return set(words.roles[first.end : second.start])


def _agree(found: list[Found]) -> bool:
    return all(one.value == found[0].value for one in found)


def _verdict(found: Found) -> Verdict:
    rivals = tuple(distinct([found.value, *found.rivals])) if found.rivals else ()
    return Verdict(found.value, found.sure and not rivals, rivals)


def _members(lists: Iterable[Value]) -> set[str]:
    return {member for each in lists if isinstance(each, list) for member in each}
