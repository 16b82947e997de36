"""Cuts an utterance into clauses. Recognisers drop most punctuation, so words mark the joints too."""

from collections.abc import Iterable, Set

from voiceform.language.roles import NOISE, Role, TaggedWords
from voiceform.language.signs import Sign, signs_of

_OPENING_MARKS = frozenset("¿¡")
_MARKS_INSIDE_WORDS = frozenset(".,:")  # as in 7:30 and example.com
_REPLIES = frozenset({Role.YES, Role.NO})
_JOINTS = NOISE | {Role.AND, Role.BUT, Role.CORRECTION}


def clauses_of(words: TaggedWords, value_ends: Set[int] = frozenset()) -> list[range]:
    """Every token is in one clause, with the punctuation that ends it. A value may end a clause."""
    signs, roles = signs_of(words), words.roles
    asks = signs.starts(Sign.ENQUIRES, Sign.PROPOSES)
    # Not after "right", as in "that's exactly what I said".
    question_words = (at for at, role in enumerate(roles) if role is Role.QUESTION)
    asks |= {
        at for at in question_words if words.opens(at, Role.QUESTION) and roles[at - 1] is not Role.RIGHT
    }
    tells, verbs = signs.starts(Sign.SUBJECT), signs.starts(Sign.VERB)
    joints = signs.starts(Sign.NEW_CLAUSE, Sign.BY_THE_WAY)

    def starts_a_clause(at: int, has_a_verb: bool) -> bool:
        before, is_after_an_answer = roles[at - 1], at in value_ends or roles[at - 1] in _REPLIES
        if roles[at] is Role.BREAK:
            return words.said.words[at] in _OPENING_MARKS
        if before is Role.BREAK:
            return _is_a_pause(words, at - 1)
        if at in joints or words.opens(at, Role.BUT) or words.opens(at, Role.CORRECTION):
            return True
        if roles[at] is Role.AND:
            is_complete = is_after_an_answer or has_a_verb or before in NOISE  # unlike "my wife and I"
            turns = words.role(at + 1) in (Role.CHANGE, Role.CORRECTION)
            return turns or at + 1 in asks or (is_complete and at + 1 in tells)
        if before in _REPLIES and at in tells:
            return True
        return at in asks and (is_after_an_answer or before in (Role.POLITE, Role.RIGHT))

    starts, has_a_verb = [], False
    for at in range(len(roles)):
        if at == 0 or starts_a_clause(at, has_a_verb):
            starts.append(at)
            has_a_verb = False
        has_a_verb = has_a_verb or at in verbs
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(roles)], strict=False)]


def text_of(words: TaggedWords, clauses: Iterable[range], *, trimmed: bool = False) -> str:
    """These clauses as they were said. `trimmed` leaves off the "oh, and" that led into each run of them."""
    runs: list[range] = []
    for clause in clauses:
        if runs and runs[-1].stop == clause.start:
            runs[-1] = range(runs[-1].start, clause.stop)
        else:
            runs.append(clause)
    if trimmed:
        padding = signs_of(words).tokens(Sign.NEW_CLAUSE, Sign.BY_THE_WAY)
        runs = [_trimmed(words, run, padding) for run in runs]
    return " ".join(words.said.slice(run.start, run.stop) for run in runs if run)


def _trimmed(words: TaggedWords, run: range, padding: set[int]) -> range:
    def is_joint(at: int) -> bool:
        return (words.roles[at] in _JOINTS or at in padding) and words.said.words[at] not in "¿¡?"

    def is_tail(at: int) -> bool:
        return is_joint(at) and (bool(words.locale.space) or words.roles[at] in (Role.BREAK, Role.FILLER))

    start = next((at for at in run if not is_joint(at)), run.stop)
    end = next((at + 1 for at in reversed(run) if not is_tail(at)), start)
    return range(start, end)


def _is_a_pause(words: TaggedWords, at: int) -> bool:
    mark = words.said.words[at]
    is_inside = (
        mark in _MARKS_INSIDE_WORDS and words.said.touches(at + 1) and words.said.words[at + 1].isascii()
    )
    return not is_inside and mark not in _OPENING_MARKS
