"""Recognises a constraint that is really a field's own limits.

`min`, `max` and `pattern` do more than `valid_if`: they settle what was meant, and how many keys to await.
"""

import re
from typing import Any

from voiceform.fields import FIELD_TYPES
from voiceform.forms.conditions.syntax import Apply, Constant, FieldName, Node, parse

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "=="}
_MEASURES = {"text": "len", "choices": "count"}
_DIGITS_ONLY = re.compile(r"(?:\\d|\[[0-9-]+\]|\{[0-9,]+\}|\(\?:|[0-9^$()|+*?])+")


def as_limits(condition: str, field: dict[str, Any]) -> dict[str, Any] | None:
    """The settings that say all that the condition does, if the field can take them."""
    limits: dict[str, Any] = {}
    try:
        tree = parse(condition)
        for part in tree.arguments if isinstance(tree, Apply) and tree.operation == "and" else [tree]:
            found = _limit(part, FieldName(field["name"]), field["type"])
            if not found or found.keys() & (field | limits).keys():
                return None
            limits |= found
        if _DIGITS_ONLY.fullmatch(limits.get("pattern", "")):
            limits["type"] = "code"  # which can be keyed in, and is read without the spaces
        FIELD_TYPES[(field | limits)["type"]].model_validate(field | limits)
    except ValueError:
        return None
    return limits


def _limit(part: Node, own: FieldName, kind: str) -> dict[str, Any] | None:
    match part:
        case Apply("matches", (subject, Constant(str(pattern)))) if subject == own and kind == "text":
            return {"pattern": pattern} if pattern.startswith("^") and pattern.endswith("$") else None
        case Apply(sign, (left, right)) if sign in _MIRRORED:
            subject = Apply(_MEASURES[kind], (own,), 1) if kind in _MEASURES else own
            if left == subject:
                return _bound(sign, right, kind)
            if right == subject:
                return _bound(_MIRRORED[sign], left, kind)
    return None


def _bound(sign: str, bound: Node, kind: str) -> dict[str, Any] | None:
    keys = {"<": ["max"], ">": ["min"], "=": ["min", "max"]}[sign[0]]
    is_strict = len(sign) == 1
    match bound:
        case Constant(float(number)) if kind in ("integer", *_MEASURES) and number.is_integer():
            whole = int(number) + is_strict * (1 if sign == ">" else -1)
            return dict.fromkeys(keys, whole) if kind == "integer" or whole > 0 else None
        case Constant(float(number)) if kind == "number" and not is_strict:
            return dict.fromkeys(keys, int(number) if number.is_integer() else number)
        case Constant(str(day)) if kind == "date" and not is_strict:
            return dict.fromkeys(keys, day)
        case Apply("today", ()) if kind == "date" and not is_strict:
            return dict.fromkeys(keys, "today")
    return None
