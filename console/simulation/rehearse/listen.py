"""What a simulated caller makes of a prompt: the keys on offer, and whether a read-back is right."""

import re
from collections.abc import Iterable

from console.simulation.rehearse.homophones import homophones
from voiceform.fields import Context, Field, Value
from voiceform.language import Locale

_KEYS = "123456789"
_COMPARED = 250  # characters; the summary cuts a longer answer short


def as_it_sounds(field: Field, value: Value, locale: Locale) -> Value:
    """Of options that sound alike, everyone takes it that the first was meant."""
    first = {item.value: group[0].value for group in homophones(field.menu(locale), locale) for item in group}
    if isinstance(value, list):
        return list(dict.fromkeys(str(first.get(one, one)) for one in value))
    return first.get(value, value)


def keys_on_offer(heard: str, labels: Iterable[str], locale: Locale) -> dict[str, str]:
    """The key that was given for each of these labels, in the menu that was just heard."""
    keys: dict[str, str] = {}
    # The longest first, so that "1 for Red wine" is not taken as the key for "Red".
    mentioned = sorted((label for label in labels if label in heard), key=len, reverse=True)
    for key in _KEYS:
        for label in mentioned:
            offer = re.escape(locale.say("voice_option", label=label, key=key))
            if re.search(rf"(?<![0-9A-Za-z]){offer}(?![0-9A-Za-z]| \d)", heard):
                keys.setdefault(label, key)
                break
    return keys


def letters_only(text: str) -> str:
    """A text without the case, spaces and punctuation that speech does not carry."""
    return "".join(filter(str.isalnum, text.casefold()))


def is_same(field: Field, stored: Value, meant: Value) -> bool:
    """Capitals and punctuation in words are the recogniser's choice, and not the caller's."""
    if isinstance(stored, str) and isinstance(meant, str) and (" " in meant or field.takes_any_words):
        return letters_only(stored) == letters_only(meant)
    return stored == meant


def sounds_wrong(lines: list[str], field: Field, held: Value, meant: Value | None, context: Context) -> bool:
    """Whether the lines say the held answer, in any of its wordings, and it sounds unlike the true one."""
    heard, locale = letters_only("".join(lines)), context.locale
    wordings = (say(held, context) for say in (field.said_back, field.spoken, field.spelled))
    if not any(letters_only(words[:_COMPARED]) in heard for words in wordings if words):
        return False
    return meant is None or not is_same(field, *(as_it_sounds(field, each, locale) for each in (held, meant)))
