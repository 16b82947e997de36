"""Tools as pydantic classes. `AskTool` is the tool `ask`, and its docstring and fields describe it."""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic.alias_generators import to_snake

from agents.model import Tool, ToolCall

# Gemini refuses a forced call whose schema is too complex, so bounds and formats are left out.
_SCHEMA_KEYS = ("type", "description", "enum", "required")
_UNSAYABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class UnusableReply(Exception):
    """A reply that cannot be used. The message tells the model why."""


def _as_text(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return json.dumps(value) if isinstance(value, int | float) else value


def as_json(value: Any) -> Any:
    """Takes a list or an object where a string of JSON or YAML was asked for."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def _one_line(text: str) -> str:
    return " ".join(_UNSAYABLE.sub(" ", text).split())


def _filled(text: str) -> str:
    if not text:
        raise ValueError("must not be empty")
    return text


OneLineOrEmpty = Annotated[str, BeforeValidator(_as_text), AfterValidator(_one_line)]
OneLine = Annotated[OneLineOrEmpty, AfterValidator(_filled)]


class Arguments(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}


class AskTool(Arguments):
    """Ask one question, to be answered freely."""

    question: OneLine


class AskOptionsTool(AskTool):
    """Ask one question, with answers to choose from."""

    options: tuple[OneLine, ...]


def name_of(tool: type[Arguments]) -> str:
    return to_snake(tool.__name__.removesuffix("Tool"))


@cache
def declare(tool: type[Arguments]) -> Tool:
    schema = tool.model_json_schema()
    parameters = _flat(schema, schema.get("$defs", {}))
    return Tool(name_of(tool), parameters.pop("description"), parameters)


def _flat(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    flat = {key: schema[key] for key in _SCHEMA_KEYS if key in schema}
    if "items" in schema:
        flat["items"] = _flat(schema["items"], definitions)
    if "properties" in schema:
        flat["properties"] = {name: _flat(part, definitions) for name, part in schema["properties"].items()}
    return flat


def validate(calls: Sequence[ToolCall], tools: Sequence[type[Arguments]]) -> list[Arguments]:
    """One bad call makes the whole reply invalid: dropping a bad `revise` could let an `approve` win."""
    if not calls:
        raise UnusableReply("You called no tool.")
    offered = {name_of(tool): tool for tool in tools}
    valid = []
    for call in calls:
        if call.name not in offered:
            raise UnusableReply(f"You have no tool called {call.name[:40]!r}.")
        try:
            valid.append(offered[call.name].model_validate(call.arguments))
        except ValidationError as error:
            problems = "; ".join(
                f"{'.'.join(map(str, problem['loc']))}: {problem['msg'].removeprefix('Value error, ')}"
                for problem in error.errors()[:5]
            )
            raise UnusableReply(f"The arguments of {call.name} are wrong ({problems}).") from None
    return valid
