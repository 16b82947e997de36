"""Finds people's names: words that the locale does not know, standing where a name would."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.names.parts import letters_of, replaced_end, replaced_nearest, respelled
from voiceform.language.names.words import CUES, NAMING, NameRole, Word, name_words
from voiceform.language.utterance import Utterance, fold

_MOST_PARTS = 7
_MOST_WORDS = 20  # with their spellings
_PARTS = (NameRole.UNKNOWN, NameRole.SPELLED)
_TALK = (NameRole.EVERYDAY, NameRole.NUMBER)
_BETWEEN = (NameRole.ASIDE, NameRole.COMMA, NameRole.FULL_STOP, NameRole.SPELLING, NameRole.DETAIL)


class _Setting(NamedTuple):
    """What stands around some words that could be a name."""

    cue: Word | None  # "my name is"
    closing: Word | None  # "speaking", "with an E"
    opens: bool  # no other talk comes before them
    closes: bool  # or after them
    set_off: bool  # a comma parts them from the other talk


class PersonName(NamedTuple):
    parts: tuple[str, ...]
    start: int  # token indexes
    end: int
    sure: bool
    marked: bool
    cue: NameRole | None  # what announced it
    spelled: bool
    garbled: bool = False  # only some of its words have capitals, or its spelling came in clumps


def find_names(said: Utterance, locale: Locale, *, aloud: bool) -> list[PersonName]:
    """Every name, left to right. A first name and a surname that are given apart make one."""
    words = name_words(said, locale)
    stretches = list(_stretches(words, locale, aloud))
    inside = {index for stretch in stretches for index in stretch}
    talk = [at for at, word in enumerate(words) if word.role in _TALK and at not in inside]
    names: list[PersonName] = []
    for stretch in stretches:
        own = [
            words[at]
            for at in stretch
            if at == stretch.start or words[at].may_be_name or words[at].role not in _BETWEEN
        ]
        name = _name(own, _setting(words, stretch, talk)) if len(own) <= _MOST_WORDS else None
        if name and not aloud:
            name = _as_typed(name, own, said)
        elif name and len(name.parts) > 2 and name.parts[0] == name.parts[1]:
            name = name._replace(parts=name.parts[1:])  # a false start
        if name and names and (whole := _joined(names[-1], name, locale)):
            names[-1] = whole
        elif name:
            names.append(name)
    return names


def _as_typed(name: PersonName, own: list[Word], said: Utterance) -> PersonName:
    """Its own capitals and marks, unless it was spelled out."""
    text = said.slice(own[0].start, own[-1].end)
    has_spelling = name.spelled and (
        len(name.parts) == 1 or letters_of(text) != letters_of("".join(name.parts))
    )
    if has_spelling:
        return name
    # Each word takes the comma after it, as in "Lee, Ann" and "King, Jr.".
    ends = [one.end + (other.start == one.end + 1) for one, other in pairwise(own)] + [own[-1].end]
    typed = " ".join(said.slice(word.start, end) for word, end in zip(own, ends, strict=True))
    return name._replace(parts=tuple(typed.split()), sure=name.sure or (name.garbled and not name.spelled))


def _stretches(words: list[Word], locale: Locale, aloud: bool) -> Iterator[range]:
    """Words that could make up one name."""
    start = 0
    while start < len(words):
        first = start + _leading_words(words, start, locale, aloud)
        end = first + 1
        if words[first].role in _PARTS or words[first].may_be_name:
            while step := _continues(words, start, end):
                end += step
            yield range(start, end)
        start = end


def _leading_words(words: list[Word], at: int, locale: Locale, aloud: bool) -> int:
    """How many small words here open a name, as "de la" opens "de la Cruz"."""
    data, word = locale.data["names"], words[at]
    if not aloud and word.capital and fold(word.text) in data["typed_names"]:
        count = 1
    elif word.role is NameRole.PARTICLE and fold(word.text) not in data["never_first"]:
        count = len(list(takewhile(lambda one: one.role is NameRole.PARTICLE, words[at : at + 3])))
    else:
        return 0
    is_after_talk = at > 0 and words[at - 1].role in (*_TALK, NameRole.POSSIBLE) and not word.capital
    is_named = any(
        one.role is NameRole.UNKNOWN or one.may_be_name for one in words[at + count : at + count + 1]
    )
    return count if is_named and not is_after_talk else 0


def _continues(words: list[Word], start: int, at: int) -> int:
    """How many more words belong to the name that ends here; none if it is complete."""
    between: list[NameRole] = []
    for word in words[at : at + 4]:
        if word.role is NameRole.DETAIL and word.text in fold(words[at - 1].text):
            between.append(word.role)
            continue
        if word.role in (NameRole.SPELLED, NameRole.SUFFIX):
            return len(between) + 1
        if word.role is NameRole.UNKNOWN or word.may_be_name:
            return len(between) + 1 if _may_follow(words, start, at, between) else 0
        if word.role not in (NameRole.PARTICLE, NameRole.COMMA, NameRole.FULL_STOP, NameRole.SPELLING):
            break
        between.append(word.role)
    return 0


def _may_follow(words: list[Word], start: int, at: int, between: list[NameRole]) -> bool:
    before, word = words[max(start, at - 3) : at], words[at + len(between)]
    if NameRole.DETAIL in between:
        return len(before) == 1  # "Katherine with a K, Moss"
    if all(role is NameRole.PARTICLE for role in between):
        # In "Ann Lee needs a table", the capitals show where the name ends.
        return word.capital or len(before) < 2 or not all(one.capital for one in before)
    # "Ann, Lee" is one name, but "not Ann, Anna" is two.
    is_a_pause = len(before) == 1 and (start == 0 or words[start - 1].role in CUES)
    return between == [NameRole.COMMA] and (is_a_pause or before[-1].role is NameRole.SPELLED)


def _setting(words: list[Word], stretch: range, talk: list[int]) -> _Setting:
    before, after = (
        words[max(stretch.start - 3, 0) : stretch.start][::-1],
        words[stretch.stop : stretch.stop + 2],
    )
    cue = next((word for word in before if word.role not in _BETWEEN), None)
    closing = next((word for word in after if word.role is not NameRole.COMMA), None)
    opens, closes = not talk or talk[0] > stretch.start, not talk or talk[-1] < stretch.start
    return _Setting(
        cue if cue and cue.role in CUES else None,
        closing if closing and closing.role in (NameRole.AFTER, NameRole.DETAIL) else None,
        opens,
        closes,
        any(word.role is NameRole.COMMA for word in after[:opens] + before[:closes]),
    )


def _name(own: list[Word], setting: _Setting) -> PersonName | None:
    cue, closing = setting.cue, setting.closing
    # "Ann here" is a name, but not the end of "she's giving me the eye here".
    is_announced_after = closing and closing.role is NameRole.AFTER and (setting.opens or own[0].capital)
    role = cue.role if cue else NameRole.NAME if is_announced_after else None
    parts, spelled = respelled(own), any(word.role is NameRole.SPELLED for word in own)
    has_unknown = any(
        word.role in _PARTS or (word.role is NameRole.PARTICLE and word.capital) for word in own
    )
    if len(parts) > _MOST_PARTS or all(len(part) == 1 and part.isascii() for part in parts):
        return None
    if closing and closing.role is NameRole.DETAIL and closing.text not in fold("".join(parts)):
        return None  # "Ann with an E" is some other spelling than the one written
    capitals = all(word.capital for word in own if word.role is not NameRole.PARTICLE)
    evident = spelled or (capitals and len(parts) > 1)
    if role not in NAMING and not (has_unknown and _stands_as_a_name(role, setting, capitals, evident)):
        return None
    plain = all(word.plain for word in own)
    has_capital = any(word.capital for word in own if word.role is not NameRole.SUFFIX)
    garbled = (spelled and not plain) or (not capitals and has_capital)
    is_short = len(parts) < 4 and role is not NameRole.POSSIBLE
    is_placed = bool(role) or spelled or (setting.opens and (evident or setting.closes))
    sure = plain and not garbled and is_placed and (role in NAMING or capitals or is_short)
    marked = role in NAMING or role is NameRole.LIKELY or (role is NameRole.POSSIBLE and evident)
    return PersonName(
        parts, (cue or own[0]).start, (closing or own[-1]).end, sure, marked, role, spelled, garbled
    )


def _stands_as_a_name(cue: NameRole | None, setting: _Setting, capitals: bool, evident: bool) -> bool:
    if setting.opens and setting.closes:
        return True
    if cue:
        return capitals or (cue is NameRole.LIKELY and setting.closes)
    return (setting.opens and evident) or (capitals and setting.set_off)


def _joined(first: PersonName, second: PersonName, locale: Locale) -> PersonName | None:
    cues = {first.cue, second.cue}
    if len(cues) == 1 or not cues & {NameRole.GIVEN, NameRole.FAMILY} or second.start - first.end > 3:
        return None
    given_first = first.cue is NameRole.GIVEN or second.cue is NameRole.FAMILY
    in_order = given_first != locale.data["names"]["family_first"]
    parts = first.parts + second.parts if in_order else second.parts + first.parts
    if any(
        len(name.parts) > 1 and name.cue not in (NameRole.GIVEN, NameRole.FAMILY) for name in (first, second)
    ):
        parts = _with_part(first, second, locale)
    sure, spelled = first.sure and second.sure, first.spelled or second.spelled
    return PersonName(parts, first.start, second.end, sure, True, NameRole.NAME, spelled)


def _with_part(first: PersonName, second: PersonName, locale: Locale) -> tuple[str, ...]:
    """For "Ann Lee, surname L E I G H"."""
    whole, part = (second, first) if first.cue in (NameRole.GIVEN, NameRole.FAMILY) else (first, second)
    return corrected(whole.parts, part, locale) or whole.parts


def corrected(held: tuple[str, ...], name: PersonName, locale: Locale) -> tuple[str, ...] | None:
    """The held name with one part of it replaced; None if this is no such correction."""
    if name.cue not in (NameRole.GIVEN, NameRole.FAMILY):
        is_whole = len(name.parts) >= len(held) and not name.spelled
        return None if is_whole else replaced_nearest(held, " ".join(name.parts), spelled=name.spelled)
    leads = (name.cue is NameRole.FAMILY) == locale.data["names"]["family_first"]
    return replaced_end(held, name.parts, leads)
