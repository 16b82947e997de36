"""Finds people's names: words that the locale does not know, standing where a name would."""

from collections.abc import Iterator
from typing import NamedTuple

from voiceform.locales.locale import Locale
from voiceform.locales.name_parts import replaced_end, replaced_nearest, respelled
from voiceform.locales.name_words import Role, Word, name_words
from voiceform.locales.utterance import Utterance

_MOST_WORDS = 7
_NAMING = (Role.NAME, Role.GIVEN, Role.FAMILY)
_CUES = (*_NAMING, Role.LIKELY, Role.POSSIBLE)
_PARTS = (Role.UNKNOWN, Role.SPELLED)
_IGNORED = (Role.ASIDE, Role.COMMA, Role.FULL_STOP, Role.SPELLING)


class Name(NamedTuple):
    parts: tuple[str, ...]
    start: int  # token indexes
    end: int
    sure: bool
    marked: bool
    cue: Role | None  # what announced it
    spelled: bool


def find_names(said: Utterance, locale: Locale) -> list[Name]:
    """Every name, left to right. A first name and a surname that are given apart make one."""
    words = name_words(said, locale)
    stretches = list(_stretches(words))
    inside = {index for stretch in stretches for index in stretch}
    # Where the last word lies that makes the utterance more than a bare answer.
    talk = [
        i for i, word in enumerate(words) if i not in inside and word.role in (Role.EVERYDAY, Role.NUMBER)
    ]
    names: list[Name] = []
    for stretch in stretches:
        if name := _name(words, stretch, talk):
            whole = _joined(names[-1], name, locale) if names else None
            names[len(names) - bool(whole) :] = [whole or name]
    return names


def _stretches(words: list[Word]) -> Iterator[range]:
    """Words that could make up one name."""
    start = 0
    while start < len(words):
        end = start + 1
        if words[start].role in _PARTS or words[start].may_be_name:
            while step := _continues(words, start, end):
                end += step
            yield range(start, end)
        start = end


def _continues(words: list[Word], start: int, at: int) -> int:
    """How many more words belong to the name that ends here; none if it is complete."""
    between: list[Role] = []
    for word in words[at : at + 4]:
        if word.role is Role.SPELLED:
            return len(between) + 1
        if word.role is Role.UNKNOWN or word.may_be_name:
            return len(between) + 1 if _may_follow(words[start:at][-3:], between, word) else 0
        if word.role not in (Role.PARTICLE, Role.COMMA, Role.FULL_STOP, Role.SPELLING):
            break
        between.append(word.role)
    return 0


def _may_follow(before: list[Word], between: list[Role], word: Word) -> bool:
    if all(role is Role.PARTICLE for role in between):
        # In "Ann Lee needs a table", the capitals show where the name ends.
        return word.capital or len(before) < 2 or not all(one.capital for one in before)
    return between == [Role.COMMA] and (len(before) == 1 or before[-1].role is Role.SPELLED)


def _name(words: list[Word], stretch: range, talk: list[int]) -> Name | None:
    own = [words[index] for index in stretch if words[index].may_be_name or words[index].role not in _IGNORED]
    cue = next(
        (
            word
            for word in words[max(stretch.start - 3, 0) : stretch.start][::-1]
            if word.role not in _IGNORED
        ),
        None,
    )
    cue = cue if cue and cue.role in _CUES else None
    closing = next(
        (word for word in words[stretch.stop : stretch.stop + 2] if word.role is not Role.COMMA), None
    )
    closing = closing if closing and closing.role is Role.AFTER else None
    role = cue.role if cue else Role.NAME if closing else None

    parts, spelled = respelled(own), any(word.role is Role.SPELLED for word in own)
    if len(parts) > _MOST_WORDS or (role not in _NAMING and not any(word.role in _PARTS for word in own)):
        return None
    if all(len(part) == 1 and part.isascii() for part in parts):
        return None
    capitals = all(word.capital for word in own if word.role is not Role.PARTICLE)
    opens, closes = not talk or talk[0] > stretch.start, not talk or talk[-1] < stretch.start
    evident = spelled or (capitals and len(parts) > 1)
    if not _stands_as_a_name(role, opens, closes, capitals, evident):
        return None
    plain = all(word.plain for word in own) and (capitals or not any(word.capital for word in own))
    sure = plain and (role in _NAMING or capitals or (role is not Role.POSSIBLE and len(parts) < 4))
    marked = role in _NAMING or (role is Role.LIKELY and (capitals or opens)) or (bool(role) and evident)
    start, end = (cue or own[0]).start, (closing or own[-1]).end
    return Name(parts, start, end, sure, marked, role, spelled)


def _stands_as_a_name(cue: Role | None, opens: bool, closes: bool, capitals: bool, evident: bool) -> bool:
    """`opens` and `closes` say that no other talk comes before it, and after it."""
    if cue in _NAMING:
        return True
    if cue is Role.LIKELY:
        return capitals or opens or closes
    if cue is Role.POSSIBLE:
        return capitals or (opens and closes)
    return opens and (closes or evident)


def _joined(first: Name, second: Name, locale: Locale) -> Name | None:
    cues = {first.cue, second.cue}
    if len(cues) == 1 or not cues & {Role.GIVEN, Role.FAMILY} or second.start - first.end > 3:
        return None
    given_first = first.cue is Role.GIVEN or second.cue is Role.FAMILY
    in_order = given_first != locale.data["names"]["family_first"]
    parts = first.parts + second.parts if in_order else second.parts + first.parts
    if any(len(name.parts) > 1 and name.cue not in (Role.GIVEN, Role.FAMILY) for name in (first, second)):
        parts = _with_part(first, second, locale)
    sure, spelled = first.sure and second.sure, first.spelled or second.spelled
    return Name(parts, first.start, second.end, sure, True, Role.NAME, spelled)


def _with_part(first: Name, second: Name, locale: Locale) -> tuple[str, ...]:
    """For "Ann Lee, surname L E I G H"."""
    whole, part = (second, first) if first.cue in (Role.GIVEN, Role.FAMILY) else (first, second)
    return corrected(whole.parts, part, locale) or whole.parts


def corrected(held: tuple[str, ...], name: Name, locale: Locale) -> tuple[str, ...] | None:
    """The held name with one part of it replaced; None if this is no such correction."""
    if name.cue not in (Role.GIVEN, Role.FAMILY):
        is_whole = len(name.parts) >= len(held) and not name.spelled
        return None if is_whole else replaced_nearest(held, " ".join(name.parts))
    leads = (name.cue is Role.FAMILY) == locale.data["names"]["family_first"]
    return replaced_end(held, name.parts, leads)
