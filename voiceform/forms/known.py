"""Reads known values as a list, the API or a look-up gives them."""

import unicodedata
from collections.abc import Mapping
from datetime import datetime
from itertools import takewhile
from typing import Any

from voiceform.fields import Context, Field, LookupField, NameField, Value
from voiceform.forms.form import Form
from voiceform.forms.placeholders import filled
from voiceform.forms.problems import some_of

LONGEST = 2000  # characters
_JOINERS = "\u200c\u200d"  # invisible, but part of how Persian names and emoji are spelled


def read_known(
    form: Form, given: Mapping[str, Any], now: datetime
) -> tuple[dict[str, Value], dict[str, str]]:
    """The valid values, and what is wrong with each of the others. A blank one is left out."""
    fields = {field.name: field for field in form.known}
    context = form.context(form.languages[0], now, aloud=False)
    values: dict[str, Value] = {}
    problems: dict[str, str] = {}
    for name, raw in given.items():
        if name not in fields:
            problems[name] = f"The form has no such known value. It has {some_of(fields) or 'none'}."
        elif raw is not None and str(raw).strip():
            value = _parsed(fields[name], raw, context)
            problem = None if value is None else fields[name].problem(value, context)
            if problem or value is None:
                invalid = f"This is not a valid {fields[name].type}."
                # The field's own words may quote the value.
                problems[name] = problem if problem and not form.is_secret(name) else invalid
            else:
                values[name] = value
    return values, problems


def read_listed(
    form: Form, given: Mapping[str, Any], now: datetime
) -> tuple[dict[str, Value], dict[str, str]]:
    """The same for a reply of the owner's system, which may hold more than the form lists."""
    return read_known(form, {field.name: given.get(field.name) for field in form.known}, now)


def identifying(form: Form) -> list[str]:
    """The known values that say who a person is: their names, or else what a check compares."""
    names = [
        field.name for field in form.known if isinstance(field, NameField) or "name" in field.name.lower()
    ]
    return names or [field.verify for field in form.fields if field.verify]


def needed(form: Form) -> list[str]:
    """Those without which everyone meets a check that cannot be passed, or a question with a gap in it."""
    # What follows a look-up may get its values from there.
    before = takewhile(lambda field: not isinstance(field, LookupField), form.fields)
    asked = [field for field in before if not field.ask_if]
    return [
        known.name
        for known in form.known
        if any(field.verify == known.name or _leaves_a_gap(field, known.name) for field in asked)
    ]


def _leaves_a_gap(field: Field, name: str) -> bool:
    gap, question = "\0", field.question.root if field.question else ""
    questions = [question] if isinstance(question, str) else question.values()
    return any(gap in filled(text, {name: gap}.get, lambda _: None) for text in questions)


def _parsed(field: Field, raw: Any, context: Context) -> Value | None:
    if isinstance(raw, dict) or (isinstance(raw, list) and not field.takes_several):
        return None
    if isinstance(raw, float) and raw.is_integer():
        raw = int(raw)
    text = (
        field.unparse(raw)
        if isinstance(raw, list)
        else str(raw).lower()
        if isinstance(raw, bool)
        else str(raw)
    )
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    text = "".join(char for char in text if char.isprintable() or char in _JOINERS)
    return field.parse(text, context) if len(text) <= LONGEST else None
