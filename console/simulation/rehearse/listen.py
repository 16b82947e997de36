"""What a simulated caller makes of a prompt: the keys on offer, and whether a read-back is right."""

import re
from collections.abc import Iterable, Mapping

from console.simulation.rehearse.homophones import homophones
from voiceform.fields import Context, Field, Value
from voiceform.forms import Form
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


def read_back_is_right(lines: list[str], field: Field, meant: Value, context: Context) -> bool:
    question = letters_only(context.locale.say("is_that_right"))
    said = [letters_only(line) for line in lines]
    right = _ways_to_read_back(field, meant, context)
    # Something else may be said first, and a label may run over several lines.
    tails = ("".join(said[start:]).rpartition(question)[0] for start in range(len(said)))
    return any(_is_one_of(tail, right) for tail in tails)


def misread_in_summary(
    lines: list[str], form: Form, meant: Mapping[str, Value], context: Context
) -> list[Field]:
    """The fields that the summary names, with an answer other than the one that was meant."""
    locale, fields = context.locale, [form.by_name[name] for name in meant]
    withheld = [locale.say(phrase) for phrase in ("given", "not_settled")]
    right = {line for field in fields for line in _ways_to_read_back(field, meant[field.name], context)}
    right |= {_line_about(field, words, locale) for field in fields for words in withheld}
    openings = {_opening(field, locale): field for field in reversed(fields)}
    misread = []
    for line in lines:
        named = [opening for opening in openings if line.startswith(opening)]
        if named and not _is_one_of(letters_only(line), right):
            misread.append(openings[max(named, key=len)])
    return misread


def _line_about(field: Field, words: str, locale: Locale) -> str:
    """The letters of a read-back that gives these words as the field's answer."""
    return letters_only(locale.say("line", label=field.title(locale), value=words[:_COMPARED]))


def _ways_to_read_back(field: Field, value: Value, context: Context) -> list[str]:
    """Each would sound right to someone who means this value."""
    meant = (value, as_it_sounds(field, value, context.locale))
    said = {say(each, context) for each in meant for say in (field.spoken, field.spelled)}
    return [_line_about(field, words, context.locale) for words in said]


def _is_one_of(heard: str, lines: Iterable[str]) -> bool:
    return any(heard == line or (len(line) > _COMPARED / 2 and heard.startswith(line)) for line in lines)


def _opening(field: Field, locale: Locale) -> str:
    label = field.title(locale).rstrip("?？:： ")
    return locale.say("line", label=label, value="\0").partition("\0")[0]
