"""pydantic's refusals, in an owner's words."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from voiceform.fields import FIELD_TYPES, Field
from voiceform.forms.leniency import keys_at
from voiceform.forms.problems import Place, some_of
from voiceform.owner_files import did_you_mean

# What other form tools call our settings.
_OTHER_NAMES = {
    "answer": "say",
    "choices": "options",
    "constraint": "valid_if",
    "description": "purpose",
    "faq": "facts",
    "id": "name",
    "if": "ask_if",
    "maximum": "max",
    "minimum": "min",
    "name": "title",
    "organisation": "owner",
    "organization": "owner",
    "prompt": "question",
    "questions": "fields",
    "regex": "pattern",
    "relevant": "ask_if",
    "text": "question",
}
_EXPECTED = {
    "bool": "true or false",
    "int": "a whole number, with no separators",
    "float": "a number, with a point for decimals and no separators",
    "decimal": "a number, with a point for decimals and no separators",
    "finite": "a number",
    "date": "a date, such as 2027-03-05",
    "time": "a time, such as 18:30",
    "string": "a text. Put a text that holds a colon or a bracket in quotes",
    "tuple": "a list, such as [a, b]",
    "list": "a list, such as [a, b]",
}


def refusals(error: ValidationError, model: type[BaseModel], data: Any) -> Iterator[tuple[Place, str]]:
    """One message for each place in the data, though a union refuses a value once for every member."""
    by_place: dict[Place, list[ErrorDetails]] = {}
    for details in error.errors():
        by_place.setdefault(_place(details, data), []).append(details)
    around = {place[:length] for place in by_place for length in range(1, len(place))}
    found = {
        place: _message(all_[0], place, model) for place, all_ in by_place.items() if place not in around
    }
    for place, message in found.items():
        # A misspelt key is also a missing one.
        offered = (
            f'Did you mean "{place[-1]}"?' if place and by_place[place][0]["type"] == "missing" else None
        )
        if not (offered and any(other.endswith(offered) for other in found.values())):
            yield place, message


def _place(details: ErrorDetails, data: Any) -> Place:
    """The error's location without the names of union members."""
    place: list[str | int] = []
    for step in details["loc"]:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data):
            place.append(step)
            data = data[step]
    return (*place, details["loc"][-1]) if details["type"] == "missing" else tuple(place)


def _message(details: ErrorDetails, place: Place, model: type[BaseModel]) -> str:
    kind, value = details["type"], details["input"]
    key = next((step for step in reversed(place) if isinstance(step, str)), "")
    shown = f'"{value[:60]}"' if isinstance(value, str) else "This"
    if kind == "missing":
        return f'"{key}" is missing. Add it.'
    if kind == "extra_forbidden":
        return _unknown_key(
            key, value, keys_at(model, place[:-1]), issubclass(model, Field) and len(place) == 1
        )
    if kind == "literal_error":
        allowed = details["ctx"]["expected"].replace("'", "")
        cause = f"{shown} is not allowed. Use {allowed}."
    elif kind in ("model_type", "dict_type"):
        cause = f"This takes settings of its own: {some_of(keys_at(model, place))}."
    elif expected := _EXPECTED.get(kind.partition("_")[0]):
        is_wrong_kind = kind.endswith(("type", "parsing", "float", "number"))
        cause = f"{shown} is not {expected}." if is_wrong_kind else f"{details['msg']}."
    else:
        cause = details["msg"].removeprefix("Value error, ")
        cause += "" if cause.endswith((".", "?")) else "."
    return f"{key}: {cause}" if key else cause


def _unknown_key(key: str, value: Any, known: list[str], on_a_field: bool) -> str:
    known = [name for name in known if name != "id"]
    owners = [name for name, kind in FIELD_TYPES.items() if key in kind.model_fields] if on_a_field else []
    if owners:
        return f'"{key}" is a setting of other types ({some_of(owners)}). Remove it, or change the type.'
    otherwise = f"The settings here are {some_of(known, 30)}."
    if value is None:
        otherwise = "If it is the rest of a text with a comma, put that text in quotes."
    meant = _OTHER_NAMES[key] if _OTHER_NAMES.get(key) in known else key
    return f'"{key[:60]}" is not a setting. {did_you_mean(meant, known, otherwise)}'
