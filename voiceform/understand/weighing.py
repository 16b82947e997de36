"""Decides between one field's mentions: refusals, self-corrections and alternatives."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voiceform.fields import Context, Field, Found, Value
from voiceform.locales import Utterance
from voiceform.locales.roles import CLAUSE_ENDS, EMPTY, NOISE, Role, Words

_NEGATION_REACH = 8  # tokens
_MOST_WORDS_NEGATED = 2
_TAKES_BACK = frozenset({Role.NO, Role.CORRECTION, Role.CHANGE})


class Verdict(NamedTuple):
    value: Value | None = None
    sure: bool = False
    rivals: tuple[Value, ...] = ()
    refused: tuple[Value, ...] = ()


def weigh(
    field: Field, found: Sequence[Found], words: Words, context: Context, held: Value | None = None
) -> Verdict:
    """What these mentions come to. `held` is the value that they may be correcting."""
    negates = field.takes_several or (held is None and bool(field.menu(context.locale)))
    kept, refused = sort_out(found, words, no_negates=negates, several=field.takes_several)
    if field.takes_several:
        return _several(field, kept, refused, words, context, held)
    kept, earlier, plainly = _after_corrections(kept, words)
    verdict = _one_of(field, kept, words, context)
    before = held if earlier is None else earlier
    if len(kept) == 1 and before is not None and not field.read_back_at_once:
        # "March 5th, no, the 6th" is still in March.
        amended = field.amend(before, Utterance(words.said.slice(kept[0].start, kept[0].end)), context)
        verdict = _verdict(amended) if amended else verdict
    sure = verdict.sure and plainly and not refused
    return verdict._replace(sure=sure, refused=tuple(one.value for one in refused))


def sort_out(
    found: Sequence[Found], words: Words, *, no_negates: bool, several: bool = False
) -> tuple[list[Found], list[Found]]:
    """The mentions that stand, and those that are refused."""
    kept: list[Found] = []
    refused: list[Found] = []
    for previous, one in zip([None, *found], found, strict=False):
        gap = set(words.roles[previous.end : one.start]) if previous else set()
        follows_refusal = bool(refused) and refused[-1] is previous
        is_refused = (
            _is_negated(one, words)
            or _is_withdrawn(one, words)
            # "No terrace" refuses, where "indoors, no, terrace" corrects.
            or (no_negates and words.role(one.start - 1) is Role.NO and (several or previous is None))
            or (
                follows_refusal
                and bool(gap & {Role.OR, Role.AND})
                and gap <= {Role.OR, Role.AND, Role.CARRIER}
            )
            or (several and Role.BUT in gap and previous is not None and _count(previous) > 1)
        )
        (refused if is_refused else kept).append(one)
    return kept, refused


def _is_negated(found: Found, words: Words) -> bool:
    unknown = 0
    for at in range(found.start - 1, found.start - 1 - _NEGATION_REACH, -1):
        role = words.role(at)
        unknown += role is Role.WORD
        if (
            role in CLAUSE_ENDS
            or role in (Role.READ, Role.RIGHT, Role.WRONG)
            or unknown > _MOST_WORDS_NEGATED
        ):
            break
        if role is Role.NOT:
            return True
    return False


def _is_withdrawn(found: Found, words: Words) -> bool:
    """Whether what follows refuses it: "Friday is no good", "Freitag nicht", "four, no, wait"."""
    after = words.roles[found.end : found.end + _NEGATION_REACH]
    telling = [role for role in after if role not in (Role.CARRIER, Role.SURELY)]
    first, second = [*telling, Role.BREAK, Role.BREAK][:2]
    if first in (Role.NOT_AFTER, Role.WRONG):
        return True
    if first is Role.NOT:
        return next((role for role in telling if role is not Role.NOT), second) in (Role.BREAK, Role.RIGHT)
    trails_off = found.end + len(after) == len(words.roles) and set(after) <= NOISE | {
        Role.NO,
        Role.CORRECTION,
    }
    return Role.NO in after and (trails_off or (first, second) == (Role.NO, Role.BREAK))


def _after_corrections(found: list[Found], words: Words) -> tuple[list[Found], Value | None, bool]:
    """The mentions after the last correction, the value that it took back, and whether it was plain."""
    for index in range(len(found) - 1, 0, -1):
        gap = set(words.roles[found[index - 1].end : found[index].start])
        is_from_to = gap == {Role.TO} and Role.CHANGE in words.present
        if gap & _TAKES_BACK or is_from_to:
            return found[index:], found[index - 1].value, gap <= EMPTY | _TAKES_BACK | {Role.READ}
    return found, None, True


def _one_of(field: Field, found: list[Found], words: Words, context: Context) -> Verdict:
    if not found:
        return Verdict()
    if all(one.value == found[0].value for one in found):
        return _verdict(max(found, key=lambda one: one.sure))
    between = set(words.roles[found[0].end : found[-1].start])
    if Role.OR in between and between <= EMPTY | {Role.OR, Role.READ, Role.MAYBE}:
        return Verdict(rivals=_distinct([one.value for one in found]))
    if between & {Role.TO, Role.AND} and between <= {Role.TO, Role.AND, Role.CARRIER, Role.READ}:
        return Verdict()  # a range, or a sum

    def merit(one: Found) -> tuple[bool, bool, bool]:
        return one.sure, one.marked, field.problem(one.value, context) is None

    best = max(map(merit, found))
    likeliest = [one for one in found if merit(one) == best]
    if any(one.value != likeliest[0].value for one in likeliest):
        return Verdict()
    return _verdict(replace(likeliest[0], sure=False))


def _several(
    field: Field, kept: list[Found], refused: list[Found], words: Words, context: Context, held: Value | None
) -> Verdict:
    corrects = {Role.NO, Role.CORRECTION}
    standing = [
        one
        for one, following in zip(kept, [*kept[1:], None], strict=False)
        if not (
            following
            and (gap := set(words.roles[one.end : following.start])) & corrects
            and Role.READ not in gap
        )
    ]
    if any(one.rivals for one in standing) or not (standing or (refused and held is not None)):
        return Verdict()
    if any(one.value == [] and not one.sure for one in standing):
        return Verdict()  # "nothing but kiwi"
    adds = (
        not standing
        or Role.AND in words.roles[: standing[0].start]
        or words.role(standing[-1].end) is Role.AND
    )
    chosen = _members([one.value for one in standing] + ([held] if held is not None and adds else []))
    chosen -= _members([one.value for one in refused])
    value = [str(item.value) for item in field.menu(context.locale) if item.value in chosen]
    # Any other word may be a choice that is not on the menu.
    is_plain = standing == kept and not refused and Role.WORD not in words.present
    return Verdict(value, is_plain and held is None and all(one.sure for one in standing))


def _verdict(found: Found) -> Verdict:
    rivals = _distinct([found.value, *found.rivals]) if found.rivals else ()
    return Verdict(found.value, found.sure and not rivals, rivals)


def _distinct(values: list[Value]) -> tuple[Value, ...]:
    return tuple({repr(value): value for value in values}.values())


def _members(lists: list[Value]) -> set[str]:
    return {member for each in lists if isinstance(each, list) for member in each}


def _count(found: Found) -> int:
    return len(_members([found.value]))
