"""Writes a form's settings as the YAML that a careful person would have typed."""

import io
import re
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from voiceform.forms.form import Form

_SHORT = 80  # a map or list that is shorter than this stays on one line
_FIELD_KEYS = ("name", "type", "group", "label", "question")
# voiceform needs no quotes round these, but older YAML tools would take them for booleans and numbers.
# Inside [ ], ruamel.yaml would leave a leading : or ? bare, and could not read that back.
_QUOTED = re.compile(r"y|n|yes|no|on|off|[-+]?[0-9][0-9_:.]*|[:?].*", re.IGNORECASE)


def tidy_yaml(data: dict[str, Any]) -> str:
    """Settings in the usual order, without the empty ones, and a blank line before each field."""
    form = _ordered(data, tuple(Form.model_fields))
    fields = form.pop("fields", [])
    if "known" in form:
        form["known"] = [_ordered(each, _FIELD_KEYS) for each in form["known"]]
    text = as_yaml(_block(form)) if form else ""
    if not fields or not isinstance(fields, list | tuple):
        return text + as_yaml({"fields": _styled(fields)})
    return f"{text}\nfields:\n" + "\n".join(as_yaml([_field(field)]) for field in fields)


def _field(field: Any) -> Any:
    if not isinstance(field, Mapping):
        return field
    settings = _ordered(field, _FIELD_KEYS)
    inner = settings.pop("fields", ())
    block = _block(settings)
    if inner:
        block["fields"] = [_field(each) for each in inner]
    return block


def _ordered(settings: Mapping[str, Any], first: tuple[str, ...]) -> dict[str, Any]:
    keys = sorted(settings, key=lambda key: first.index(key) if key in first else len(first))
    return {key: settings[key] for key in keys if settings[key] not in (None, "", [], (), {})}


def _block(settings: Mapping[str, Any]) -> CommentedMap:
    return CommentedMap((key, _styled(value)) for key, value in settings.items())


def _styled(value: Any) -> Any:
    styled: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        styled = _block({key: inner for key, inner in value.items() if inner not in (None, "", [], ())})
    elif isinstance(value, list | tuple):
        styled = CommentedSeq(_styled(item) for item in value)
    elif isinstance(value, str) and (_QUOTED.fullmatch(value) or not value.isprintable()):
        return DoubleQuotedScalarString(value)
    else:
        return value
    if len(str(value).replace("'", "")) < _SHORT and "?" not in str(value):
        styled.fa.set_flow_style()
    return styled


def as_yaml(data: Any) -> str:
    """In the layout of every file that we write."""
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 1_000_000  # a text on one line is easier to edit, and to read in a diff
    stream = io.StringIO()
    yaml.dump(data, stream)
    return stream.getvalue()
