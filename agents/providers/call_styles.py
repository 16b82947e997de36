"""How to get tool calls out of an OpenAI-compatible server, which may not enforce them."""

import json
import logging
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Literal

from agents.model import Tool, ToolCall

log = logging.getLogger(__name__)

# "required" and "auto" send `tools` with that `tool_choice`. "schema" sends them as a `response_format`.
CallStyle = Literal["required", "auto", "schema"]

# Told that a call is required, llama.cpp can let a model write prose but never stop. This ends that early.
TRIAL_TOKENS = 100


class StyleMemory:
    """What one model's replies have shown to work. Tools are tried first, and a schema until it fails."""

    def __init__(self, model: str) -> None:
        self.on_trial = True  # no reply has come yet, so replies are kept to TRIAL_TOKENS
        self._model = model
        self._tool_choice: CallStyle = "required"
        self._wants_schema = False
        self._schema_failed = False
        self._worked: set[CallStyle] = set()

    @property
    def style(self) -> CallStyle:
        return "schema" if self._wants_schema and not self._schema_failed else self._tool_choice

    def worked(self, style: CallStyle) -> None:
        self._worked.add(style)

    def forcing_refused(self) -> None:
        log.warning("%s refuses forced tool calls, so it is only offered its tools.", self._model)
        self._tool_choice = "auto"

    def failed(self, style: CallStyle) -> None:
        """The server refused this style, or let the model ignore it."""
        if style == "schema":
            self._schema_failed = "schema" not in self._worked
        elif not self._wants_schema:
            log.info("%s is not held to tool calls, so its tools go as a JSON schema.", self._model)
            self._wants_schema = True

    def timed_out(self, style: CallStyle) -> None:
        """A model that is not held to its tools can write prose until the deadline."""
        if style != "schema" and not self._worked:
            self.failed(style)


def tool_parameters(tools: Sequence[Tool], style: CallStyle) -> dict[str, Any]:
    """The part of a request's body that offers the tools."""
    if style != "schema":
        return {
            "tools": [{"type": "function", "function": asdict(tool)} for tool in tools],
            "tool_choice": style,
        }
    calls = [
        {
            "type": "object",
            "properties": {"name": {"type": "string", "enum": [tool.name]}, "arguments": tool.parameters},
            "required": ["name", "arguments"],
        }
        for tool in tools
    ]
    schema = {"name": "tool_call", "schema": {"anyOf": calls}}
    # Local servers sample freely by default, and a verdict should not be a matter of chance.
    return {"response_format": {"type": "json_schema", "json_schema": schema}, "temperature": 0}


def native_calls(tool_calls: Sequence[dict[str, Any]]) -> tuple[ToolCall, ...]:
    """No calls at all if one is malformed, which is also what Gemini gives."""
    calls = [_call(call["function"]) for call in tool_calls]
    return () if None in calls else tuple(filter(None, calls))


def written_calls(text: str) -> tuple[ToolCall, ...]:
    """The call in a reply that starts with `{"name": ..., "arguments": ...}`."""
    try:
        call = _call(json.JSONDecoder().raw_decode(text.lstrip())[0])
    except ValueError:
        return ()
    return (call,) if call else ()


def _call(function: Any) -> ToolCall | None:
    if not isinstance(function, dict) or "name" not in function:
        return None
    arguments = function.get("arguments") or {}
    try:
        arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
    except ValueError:
        return None
    return ToolCall(str(function["name"]), arguments) if isinstance(arguments, dict) else None
