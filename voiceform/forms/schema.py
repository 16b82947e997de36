"""The form file's JSON Schema, for editors. It is made from the models, so it cannot fall behind them."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from voiceform.fields import FIELD_TYPES
from voiceform.forms.form import Form

_HELP = {
    "title": "What the form is called in its greeting and on its pages.",
    "purpose": "What the form is for. Agents read it.",
    "owner": "Who is calling. A campaign's calls begin with it.",
    "voicemail": "What a campaign leaves on voicemail, between who is calling and the number to call back.",
    "languages": "Such as en-US or ja-JP. The first is the default.",
    "timezone": "Where 'today' and 'tomorrow' are reckoned, such as America/New_York.",
    "operator": "The phone number that takes a transferred call.",
    "prohibited": "What agents must not ask or say.",
    "greeting": "Said before the first question.",
    "closing": "Said once the form is submitted.",
    "fallback": "When a model fails: text a link, ask before texting, or only go on by script.",
    "summary": "Whether the answers are read back before submitting.",
    "expires_after": "How long an unfinished session waits, such as 24h, 90m or 2 days.",
    "notify": "Who is told of each submission.",
    "urgent": "Words that are answered at once, whatever was asked.",
    "facts": "What the line can tell when it is asked: each has a name, what it is about, and what to say.",
    "known": "Values that come from a list, the API or a look-up, and are never asked. Say one as {name}.",
    "hours": 'When is_open() is true, in the form\'s timezone, such as {mon-fri: "09:00-17:00"}.',
    "submit_to": "A URL that gets the confirmed answers. Its reply may give known values, or refuse one.",
    "quotas": "Each is the most submissions that may meet a condition. Later sessions end as over_quota.",
    "verify": "The known value that the answer must equal. Three failures end the session as unverified.",
    "if_missed": "After the last miss: go on without the answer, end as unresolved, or ring the operator.",
    "allow": "Which of dont_know and refused count as an answer. They are exported under declined.",
    "shuffle": "Offer the options in an order of the session's own. One with fixed: true keeps its place.",
    "options_from": "The look-up above this field that gives the options. Any in options follow them.",
    "then": "After this note: end the form, or submit what there is and ring the operator.",
    "outcome": "The submission's outcome, such as cancelled. The last note that applies gives it.",
    "alert": "Tell those under notify at once, as urgent words do.",
    "value": "An expression over known values and the fields above, such as: mood + sleep.",
    "url": "Where the look-up is posted. The reply may give known values, options and words to say.",
    "send": "The known values and earlier answers that the look-up sends. It runs again when one changes.",
    "count": "An expression for the number of entries. Without it, the respondent is asked for more.",
    "fields": "The fields, in the order that they are asked.",
    "name": "The answer's key in exports and conditions.",
    "label": "A word or two, for summaries and pages.",
    "question": "The question, as it is asked with no model.",
    "group": "A heading on pages.",
    "verbatim": "Never reword the question.",
    "why": "The reply to 'why do you ask?'.",
    "criteria": "What a good answer holds. The Reviewer judges by it.",
    "required": "Whether it may not be skipped.",
    "sensitive": "Keep the answer out of transcripts, logs and models.",
    "confirm": "When the answer is read back at once.",
    "ask_if": 'Ask only when this holds, such as: party_size > 6 and seating == "terrace".',
    "valid_if": 'Accept only when this holds, such as: weekday(day) != "monday".',
    "say_back": "How the answer is said back, such as: a table for {value}.",
    "say_back_no": "How a no is said back. Then say_back is for a yes.",
    "invalid": "Said when the answer is refused.",
}
# For keys that mean something else, or are found only, in one place.
_OWN_HELP = {
    "Note": {
        "question": "What is said.",
        "operator": "Who takes this transfer: a phone number, or a known or calculated value as {name}.",
    },
    "RepeatField": {
        "fields": "The fields of each entry. {index} in a text, or index in a condition, is its number.",
        "label": "What one entry is called, such as person.",
        "question": "With no count, the question whether there is another entry.",
        "required": "With no count, false allows no entries at all.",
        "max": "The most entries.",
    },
    "PhotoField": {"max": "The most photos that this field takes."},
    "Option": {"fixed": "Keep this option in its place when the others are shuffled."},
    "Quota": {
        "when": 'Whom it counts, such as: region == "north". Without it, everyone.',
        "limit": "The most submissions that may meet the condition.",
        "say": "Said to someone who is turned away.",
    },
}
_SCALAR = {"type": ["string", "number", "boolean"]}


def json_schema() -> dict[str, Any]:
    models: list[type[BaseModel]] = [Form, *FIELD_TYPES.values()]
    _, schema = models_json_schema([(model, "validation") for model in models])
    definitions = {name: _as_typed(definition) for name, definition in schema["$defs"].items()}
    translations = {"type": "object", "propertyNames": {"pattern": "^[a-z]{2,3}([-_][A-Za-z]{2})?$"}}
    for name, own_help in _OWN_HELP.items():
        for key, description in own_help.items():
            definitions[name]["properties"][key]["description"] = description
    definitions["Hours"]["additionalProperties"] = {"type": ["string", "array", "null"]}
    definitions["Option"] = {"anyOf": [_SCALAR, definitions["Option"], translations]}
    # if/then rather than oneOf, so that an editor complains of the one type that was meant.
    definitions["Field"] = {
        "type": "object",
        "required": ["name", "type"],
        "properties": {"type": {"enum": list(FIELD_TYPES)}},
        "allOf": [
            {
                "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
                "then": {"$ref": f"#/$defs/{model.__name__}"},
            }
            for name, model in FIELD_TYPES.items()
        ],
    }
    fields = {"type": "array", "minItems": 1, "items": {"$ref": "#/$defs/Field"}}
    definitions["RepeatField"]["properties"]["fields"] = fields | {
        "description": _OWN_HELP["RepeatField"]["fields"]
    }
    form = definitions.pop("Form")
    del form["properties"]["id"]
    form["required"].remove("id")
    form["properties"]["$schema"] = {"type": "string"}
    form["properties"] |= {"known": dict(fields), "fields": fields}
    for definition in (form, *(definitions[model.__name__] for model in FIELD_TYPES.values())):
        for key in definition["properties"].keys() & _HELP.keys():
            definition["properties"][key].setdefault("description", _HELP[key])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **form,
        "title": "voiceform form",
        "$defs": definitions,
    }


def _as_typed(schema: Any) -> Any:
    """Allow what the loader allows: one item for a list, `no` for false, and 18:30 or 5 for a text."""
    if isinstance(schema, list):
        return [_as_typed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {key: value if key == "default" else _as_typed(value) for key, value in schema.items()}
    match inner.get("type"):
        case "array" if "items" in inner:
            return {"anyOf": [inner, inner["items"]]}
        case "boolean":
            return {"enum": [True, False, "yes", "no"], "default": inner.get("default")}
        case "string" if not inner.keys() & {"enum", "const"}:
            return {key: value for key, value in inner.items() if key != "format"} | _SCALAR
    return inner
