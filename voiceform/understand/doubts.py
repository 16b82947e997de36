"""What in an utterance could change the meaning of the values read from it."""

from voiceform.locales.roles import NEGATIONS, NOISE, Role, Words

_DOUBTS = NEGATIONS | {Role.UNKNOWN, Role.MAYBE, Role.HEDGE, Role.OR}
_OBJECTIONS = frozenset({Role.BUT, Role.WRONG})
_MOST_UNKNOWN_WORDS = 10
_BOUND_REACH = 2  # tokens


def in_doubt(words: Words, *, correcting: bool = False) -> bool:
    """`words` has its values read. A correction is expected to open with "no", "but" or "wrong"."""
    if words.present & _DOUBTS or (words.present & _OBJECTIONS and not correcting):
        return True
    return (
        words.asks()
        or words.has_stray_number()
        or words.unknown_words() > _MOST_UNKNOWN_WORDS
        or _sets_a_limit(words)
        or _has_second_thoughts(words)
        or (not correcting and _opens_with_a_loose_no(words))
    )


def _sets_a_limit(words: Words) -> bool:
    """As in "after seven", "at least four" and "two tickets each"."""
    bounds = (at for at, role in enumerate(words.roles) if role is Role.BOUND)
    return any(Role.READ in words.roles[max(at - _BOUND_REACH, 0) : at + 1 + _BOUND_REACH] for at in bounds)


def _has_second_thoughts(words: Words) -> bool:
    """As in "four, sorry, I counted badly"."""
    for role in reversed(words.roles):
        if role in (Role.READ, Role.NO, Role.CORRECTION):
            return role is not Role.READ
    return False


def _opens_with_a_loose_no(words: Words) -> bool:
    """Recognisers drop commas, so "no Friday" may or may not want Friday."""
    for at, role in enumerate(words.roles):
        if role is Role.READ:
            break
        if role is Role.NO and words.role(at + 1) not in NOISE | {Role.NO, Role.CORRECTION, Role.CHANGE}:
            return True
    return False
