"""Any server that speaks OpenAI's chat completions: OpenRouter, Ollama, llama.cpp, vLLM."""

import json
import logging
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter

from agents.model import ModelReply, ModelRequest, Role, ToolCall
from agents.providers.choices import ModelChoice
from agents.providers.deadline import MOST_IN_FLIGHT, bounded
from agents.providers.failures import ModelService

log = logging.getLogger(__name__)

OPENAI_URL = "https://api.openai.com/v1"


class _HttpReply(NamedTuple):
    status: int
    body: str
    retry_after: float


class OpenAICompatible:
    def __init__(self, key: str, url: str | None, choices: Mapping[Role, ModelChoice]) -> None:
        self._url = (url or OPENAI_URL).removesuffix("/chat/completions") + "/chat/completions"
        self._host = urlsplit(self._url).hostname
        self._server = ModelService(f"The model server at {self._host}", "OPENAI_API_KEY", key)
        self._choices = choices
        self._refused_forcing: set[str] = set()
        self._session = requests.Session()
        self._session.mount(self._url, HTTPAdapter(pool_maxsize=MOST_IN_FLIGHT))
        if key:
            self._session.headers["Authorization"] = f"Bearer {key}"

    def reply(self, request: ModelRequest) -> ModelReply:
        choice = self._choices[request.agent]
        forced = choice.model not in self._refused_forcing
        response = self._post(request, choice, forced)
        if forced and response.status in (400, 404) and "tool_choice" in response.body:
            log.warning("%s refuses forced tool calls, so it is only offered its tools.", choice.model)
            self._refused_forcing.add(choice.model)
            response = self._post(request, choice, forced=False)
        if response.status != 200:
            raise self._server.refusal(choice, *response)
        try:
            return self._read(response.body, choice)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self._server.garbled() from None

    def _post(self, request: ModelRequest, choice: ModelChoice, forced: bool) -> _HttpReply:
        body = self._body(request, choice, forced)
        try:
            with self._session.post(
                self._url, json=body, timeout=request.timeout, stream=True, allow_redirects=False
            ) as response:
                # read1 returns whatever has arrived, where iter_content would wait out a trickle.
                chunks = iter(lambda: response.raw.read1(65536, decode_content=True), b"")
                text = b"".join(bounded(chunks, request.timeout)).decode(errors="replace")
        except (requests.Timeout, urllib3.exceptions.TimeoutError):
            raise self._server.timed_out(choice) from None
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            raise self._server.unreachable(error) from None
        delay = response.headers.get("Retry-After", "")
        return _HttpReply(response.status_code, text, float(delay) if delay.isdecimal() else 0)

    def _body(self, request: ModelRequest, choice: ModelChoice, forced: bool) -> dict[str, Any]:
        history = [
            {"role": "assistant" if message.speaker == "model" else "user", "content": message.text}
            for message in request.messages
        ]
        # Ollama reads only the old name, and OpenAI's reasoning models only the new one.
        limit = "max_completion_tokens" if self._host == "api.openai.com" else "max_tokens"
        body: dict[str, Any] = {
            "model": choice.model,
            "messages": [{"role": "system", "content": request.system}, *history],
            "tools": [{"type": "function", "function": asdict(tool)} for tool in request.tools],
            "tool_choice": "required" if forced else "auto",
            limit: request.max_tokens,
        }
        if choice.thinking:
            body["reasoning_effort"] = choice.thinking
        if self._host == "openrouter.ai":
            body["provider"] = {"require_parameters": True, "data_collection": "deny"}
        return body

    def _read(self, text: str, choice: ModelChoice) -> ModelReply:
        body = json.loads(text)
        first = (body.get("choices") or [{}])[0]
        if error := body.get("error") or first.get("error"):  # OpenRouter sends errors inside a 200
            code = error.get("code") if isinstance(error, dict) else None
            raise self._server.refusal(choice, code if isinstance(code, int) else 502, text)
        message, usage = first.get("message") or {}, body.get("usage") or {}
        if first.get("finish_reason") == "content_filter" or message.get("refusal"):
            raise self._server.blocked("content filter")
        return ModelReply(
            calls=_calls(message.get("tool_calls") or []),
            text=str(message.get("content") or ""),
            model=str(body.get("model") or choice.model),
            tokens_in=int(usage.get("prompt_tokens") or 0),
            tokens_out=int(usage.get("completion_tokens") or 0),
        )


def _calls(tool_calls: list[dict[str, Any]]) -> tuple[ToolCall, ...]:
    """No calls at all if one is malformed, which is also what Gemini gives."""
    calls = []
    for function in (call["function"] for call in tool_calls):
        arguments = function.get("arguments") or {}
        try:
            arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
        except ValueError:
            return ()
        if not isinstance(arguments, dict):
            return ()
        calls.append(ToolCall(str(function.get("name")), arguments))
    return tuple(calls)
