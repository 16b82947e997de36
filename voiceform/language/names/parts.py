"""Puts a spelled or corrected part of a name in the place of the part that it resembles."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from voiceform.language.names.words import NameRole, Word
from voiceform.language.spelling.sounds import is_unspaced
from voiceform.language.utterance import fold

_ALIKE = 0.5
_ALIKE_SEVERAL = 0.7  # stricter, since a word often shares half its letters with two others by chance
_MOST_INITIALS = 3
_MOST_WORDS = 20
_LONGEST = 100  # letters; comparing takes quadratic time


def respelled(words: Sequence[Word]) -> tuple[str, ...]:
    """The parts of a name, where "Shane, S H A Y N E" makes one."""
    parts: tuple[str, ...] = ()
    for index, word in enumerate(words):
        if word.role is not NameRole.SPELLED:
            parts += (word.text,)
        elif any(before.role is not NameRole.SPELLED for before in words[:index]):
            parts = _with_spelling(parts, word.text) or (*parts, _as_a_part(word, words[index + 1 :]))
        else:
            parts += (_as_a_part(word, words[index + 1 :]),)
    return parts[1:] if len(parts) > 2 and parts[0] == parts[-1] else parts  # "Bond, James Bond"


def _with_spelling(parts: tuple[str, ...], spelled: str) -> tuple[str, ...] | None:
    """People do not spell out accents, and letters after a name in kanji only give its sound."""
    is_said_already = letters_of(spelled) in map(letters_of, parts) or fold(spelled) == fold("".join(parts))
    if spelled.isascii() and (is_said_already or is_unspaced(parts[-1][0])):
        return parts
    return replaced_nearest(parts, spelled, spelled=True)


def _as_a_part(spelled: Word, after: Sequence[Word]) -> str:
    """A few bare letters before a said word are initials."""
    are_initials = after and after[0].role is NameRole.UNKNOWN and len(spelled.text) <= _MOST_INITIALS
    return (are_initials and spelled.initials) or spelled.text


def replaced_nearest(parts: tuple[str, ...], new: str, *, spelled: bool = False) -> tuple[str, ...] | None:
    """The parts, with `new` for the neighbouring ones that are most like it; None if none is."""
    if len(new) > _LONGEST or not 0 < len(parts) <= _MOST_WORDS:
        return None
    spans = [(i, j) for i in range(len(parts)) for j in range(i + 1, min(i + 4, len(parts)) + 1)]
    scored = ((_likeness("".join(parts[i:j]), new), i, j) for i, j in spans)
    alike = [
        (likeness, i, j)
        for likeness, i, j in scored
        if likeness >= (_ALIKE_SEVERAL if j - i > len(new.split()) else _ALIKE)
    ]
    if not alike:
        return None
    _, start, end = max(alike)
    old = parts[start:end]
    if " ".join(old).title() == new:
        return parts  # spelling does not show the K of McKay as a capital
    return (
        *parts[:start],
        *(_divided(new, old) if spelled and " " not in new else new.split()),
        *parts[end:],
    )


def replaced_end(parts: tuple[str, ...], new: tuple[str, ...], leads: bool) -> tuple[str, ...]:
    """The parts, with a new first or last one."""
    text = " ".join(new)
    if len(parts) == 1 and is_unspaced(parts[0][0]) and len(parts[0]) > len(text):
        return (text + parts[0][len(text) :],) if leads else (parts[0][: -len(text)] + text,)
    if len(parts) == 1 and _likeness(parts[0], text) < _ALIKE:
        return new + parts if leads else parts + new
    if len(parts) > 2 and (nearest := replaced_nearest(parts, text)):
        return nearest
    return new + parts[1:] if leads else parts[:-1] + new


def _divided(letters: str, like: Sequence[str]) -> list[str]:
    """Letters that were spelled with no break, cut where the said words were."""
    if len(like) == 1 or len(letters) < 2:
        return [letters]
    rest = "".join(like[1:])
    cut = max(
        range(1, len(letters)),
        key=lambda at: _likeness(like[0], letters[:at]) + _likeness(rest, letters[at:]),
    )
    return [letters[:cut], *_divided(letters[cut:].capitalize(), like[1:])]


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, letters_of(one[:_LONGEST]), letters_of(other[:_LONGEST])).ratio()


def letters_of(text: str) -> str:
    return "".join(filter(str.isalpha, fold(text)))
