"""Reads a choice from one of the dialogue's own menus."""

from collections.abc import Sequence

from voiceform.fields import Context, MenuItem, Value
from voiceform.fields.options import find_items
from voiceform.language import Utterance
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import EMPTY, NEGATIONS, Role, words_of
from voiceform.language.shorthand import phrase_list
from voiceform.understand.negation import sort_out

_LONGEST_KEY = 99


def pick(text: str, items: Sequence[MenuItem], context: Context) -> Value | None:
    """The one item that the words name, or None unless that is clear."""
    said = Utterance(text)
    found = find_items(items, said, context.locale)
    words = words_of(said, context.locale).having_read((one.start, one.end) for one in found)
    kept, refused = sort_out(found, words, no_negates=True)
    if not kept or any(one.rivals or one.value != kept[0].value for one in kept):
        return None
    if words.present & {Role.UNKNOWN, Role.MAYBE, Role.OR} or (words.present & NEGATIONS and not refused):
        return None
    is_clear = any(one.sure for one in kept) or Role.WORD not in words.present
    return kept[0].value if is_clear else None


def spoken_key(text: str, context: Context) -> str | None:
    """The key that "two", "option 2" or "the second one" stands for, when that is all that was said."""
    said, locale = Utterance(text), context.locale
    words, numbers = words_of(said, locale), find_numbers(said, locale)
    if not numbers or numbers[0].value > _LONGEST_KEY:
        return None
    key = numbers[0]
    if words.is_inside_phrase(key.start, key.end):
        return None
    # The "one" of "the second one" is no number, but that of "two, one" is.
    others = {number.start for number in numbers[1:] if not key.ordinal}
    beside = [
        (hit.start, hit.end)
        for hit in phrase_list(locale, "options", "key_words").scan(said)
        if hit.start not in others
    ]
    rest = words.having_read([(key.start, key.end), *beside])
    return str(key.value) if rest.present <= EMPTY | {Role.READ} and not rest.has_stray_number() else None
