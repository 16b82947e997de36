"""Reads known values as a list, the API or a look-up gives them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from voiceform.fields import Context, Field, Value
from voiceform.forms.form import Form
from voiceform.forms.problems import some_of

LONGEST = 2000  # characters


def read_known(
    form: Form, given: Mapping[str, Any], now: datetime
) -> tuple[dict[str, Value], dict[str, str]]:
    """The valid values, and what is wrong with each of the others. A blank one is left out."""
    fields, context = (
        {field.name: field for field in form.known},
        form.context(form.languages[0], now, aloud=False),
    )
    values: dict[str, Value] = {}
    problems: dict[str, str] = {}
    for name, raw in given.items():
        if name not in fields:
            problems[name] = f"The form has no such known value. It has {some_of(fields) or 'none'}."
        elif raw is not None and str(raw).strip():
            value = _parsed(fields[name], raw, context)
            problem = (
                f"This is not a valid {fields[name].type}."
                if value is None
                else fields[name].problem(value, context)
            )
            if problem or value is None:
                problems[name] = problem or ""
            else:
                values[name] = value
    return values, problems


def read_listed(
    form: Form, given: Mapping[str, Any], now: datetime
) -> tuple[dict[str, Value], dict[str, str]]:
    """The same for a reply of the owner's system, which may hold more than the form lists."""
    return read_known(form, {field.name: given.get(field.name) for field in form.known}, now)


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
    text = "".join(char for char in " ".join(text.split()) if char.isprintable())
    return field.parse(text, context) if len(text) <= LONGEST else None
