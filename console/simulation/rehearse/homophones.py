"""Options that sound the same. `check` also warns of those that are merely close, such as Bike and Book."""

import re
from functools import lru_cache

from console.authoring.check.phone import sound_of
from voiceform.fields import MenuItem
from voiceform.language import Locale

# The vowels that an English spelling can stand for. Capitals are long, as in "day", and W is as in "cow".
_ENGLISH_VOWELS = {
    "a": "a",
    "e": "e",
    "i": "i",
    "o": "ou",
    "u": "u",
    "y": "EIi",
    **dict.fromkeys(("ai", "ay", "a_e"), "A"),
    **dict.fromkeys(("ei", "ey", "ea", "e_e"), "AE"),
    **dict.fromkeys(("ee", "e$"), "E"),
    **dict.fromkeys(("igh", "i_e", "y_e", "uy", "ye", "i$"), "I"),
    "ie": "EI",
    **dict.fromkeys(("oa", "o_e"), "O"),
    **dict.fromkeys(("oe", "ew", "o$"), "OU"),
    **dict.fromkeys(("oo", "ue", "ui", "u_e"), "U"),
    **dict.fromkeys(("oi", "oy"), "Y"),
    **dict.fromkeys(("ow", "owe"), "OW"),
    "ou": "oOUW",
}
_VOWEL = re.compile(r"([aeiouy])[^aeiouyw\W]e(?=s?\b)|([aeio])\b|igh|[aeiouy][aeiouyw]*")
_SPELLED_OUT = re.compile(r"[0-9]+|\b[^\W\d]\b")


@lru_cache(maxsize=4096)
def homophones(menu: tuple[MenuItem, ...], locale: Locale) -> list[list[MenuItem]]:
    """In groups, each in the menu's order."""
    close: dict[str, list[list[MenuItem]]] = {}
    for item in menu:
        groups = close.setdefault(sound_of(item.label, locale), [])
        if same := [group for group in groups if _are_the_same(group[0].label, item.label, locale)]:
            same[0].append(item)
        else:
            groups.append([item])
    return [group for groups in close.values() for group in groups if len(group) > 1]


def _are_the_same(one: str, other: str, locale: Locale) -> bool:
    one, other = one.casefold(), other.casefold()
    spelled = _SPELLED_OUT.findall(one), _SPELLED_OUT.findall(other)
    if all(spelled) and spelled[0] != spelled[1]:
        return False  # 13 and 30, or B and D
    if locale.language != "en":
        return True
    pairs = zip(_vowels(one), _vowels(other), strict=False)
    return all(not mine or not theirs or mine & theirs for mine, theirs in pairs)


def _vowels(words: str) -> list[set[str]]:
    """An empty set is a spelling that could be anything."""
    spellings = (
        f"{match[1]}_e" if match[1] else f"{match[2]}$" if match[2] else match[0]
        for match in _VOWEL.finditer(words)
    )
    return [set(_ENGLISH_VOWELS.get(spelling, "")) for spelling in spellings]
