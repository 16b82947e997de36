"""What differs between two texts of a form, and two people's changes put together."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from voiceform.owner_files import FileProblem

_YOURS, _THEIRS, _END = "<<<<<<< yours", "======= theirs", ">>>>>>> end"
_AROUND = 2  # unchanged lines shown beside a change


class ChangedLine(NamedTuple):
    change: Literal["same", "removed", "added"]
    number: int  # in the text that it comes from
    text: str


def difference(before: str | None, after: str | None) -> list[list[ChangedLine]]:
    """The stretches that differ."""
    old, new = _lines(before), _lines(after)
    stretches = []
    for group in SequenceMatcher(None, old, new).get_grouped_opcodes(_AROUND):
        lines: list[ChangedLine] = []
        for tag, old_start, old_end, start, end in group:
            if tag != "equal":
                lines += [ChangedLine("removed", at + 1, old[at]) for at in range(old_start, old_end)]
                lines += [ChangedLine("added", at + 1, new[at]) for at in range(start, end)]
            else:
                lines += [ChangedLine("same", at + 1, new[at]) for at in range(start, end)]
        stretches.append(lines)
    return stretches


def combined(original: str, yours: str, theirs: str) -> str:
    """Where both changed the same lines, both are kept, between marks."""
    old, mine, other = _lines(original), _lines(yours), _lines(theirs)
    in_mine, in_other = _kept(old, mine), _kept(old, other)
    lines, old_at, my_at, other_at = [], 0, 0, 0
    for at in [*sorted(in_mine.keys() & in_other.keys()), len(old)]:
        my_end, other_end = in_mine.get(at, len(mine)), in_other.get(at, len(other))
        was, by_me, by_them = old[old_at:at], mine[my_at:my_end], other[other_at:other_end]
        if by_me in (was, by_them):
            lines += by_them
        elif by_them == was:
            lines += by_me
        else:
            lines += [_YOURS, *by_me, _THEIRS, *by_them, _END]
        lines += old[at : at + 1]
        old_at, my_at, other_at = at + 1, my_end + 1, other_end + 1
    return "\n".join(lines) + "\n"


def marks_left(text: str) -> Iterator[FileProblem]:
    for number, line in enumerate(_lines(text), 1):
        if line == _YOURS:
            yield FileProblem(number, "You both changed this. Keep what is right, and delete the marks.")


def _kept(old: list[str], new: list[str]) -> dict[int, int]:
    """Where each unchanged line has moved to."""
    blocks = SequenceMatcher(None, old, new).get_matching_blocks()
    return {was + step: now + step for was, now, size in blocks for step in range(size)}


def _lines(text: str | None) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []
