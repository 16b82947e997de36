"""Any server that speaks OpenAI's chat completions: Azure, OpenRouter, Ollama, llama.cpp, vLLM."""

import json
import logging
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter

from agents.model import ModelReply, ModelRequest, Role
from agents.providers.call_styles import (
    TRIAL_TOKENS,
    CallStyle,
    StyleMemory,
    native_calls,
    tool_parameters,
    written_calls,
)
from agents.providers.choices import ModelChoice
from agents.providers.deadline import MOST_IN_FLIGHT, bounded
from agents.providers.dialects import NEW_LIMIT, OLD_LIMIT, ServerDialect
from agents.providers.failures import NO_TOOLS, ModelService
from voiceform.retry_after import retry_after

log = logging.getLogger(__name__)

OPENAI_HOST = "api.openai.com"
OPENAI_URL = f"https://{OPENAI_HOST}/v1"
BAD_REQUEST = (400, 404, 422, 501)  # 404 is OpenRouter's, when no endpoint takes a parameter
SCHEMA_WORDS = re.compile(r"response_format|json_schema|grammar")


class _HttpReply(NamedTuple):
    status: int
    body: str
    retry_after: float


class OpenAICompatible:
    def __init__(self, key: str, url: str | None, choices: Mapping[Role, ModelChoice]) -> None:
        self._url = (url or OPENAI_URL).removesuffix("/chat/completions") + "/chat/completions"
        self._host = urlsplit(self._url).hostname or ""
        self._is_openais = self._host == OPENAI_HOST or self._host.endswith(".openai.azure.com")
        self._server = ModelService(f"The model server at {self._host}", "OPENAI_API_KEY", key)
        self._choices = choices
        self._styles = {choice.model: StyleMemory(choice.model) for choice in choices.values()}
        limit_name = NEW_LIMIT if self._is_openais else OLD_LIMIT
        self._dialects = {choice: ServerDialect(limit_name, choice.thinking) for choice in choices.values()}
        self._session = requests.Session()
        self._session.mount(self._url, HTTPAdapter(pool_maxsize=MOST_IN_FLIGHT))
        if key:
            self._session.headers["Authorization"] = f"Bearer {key}"

    def reply(self, request: ModelRequest) -> ModelReply:
        choice = self._choices[request.agent]
        styles = self._styles[choice.model]
        if styles.on_trial and not self._is_openais:
            reply = self._reply(replace(request, max_tokens=TRIAL_TOKENS), choice, styles)
            styles.on_trial = False
            if reply.calls or reply.tokens_out < TRIAL_TOKENS:
                return reply
        return self._reply(request, choice, styles)

    def _reply(self, request: ModelRequest, choice: ModelChoice, styles: StyleMemory) -> ModelReply:
        refusals: dict[CallStyle, _HttpReply] = {}
        while (style := styles.style) not in refusals:
            response = self._post_in_its_dialect(request, choice, style)
            if response.status == 200:
                break
            refusals[style] = response
            _learn_from_refusal(styles, style, response)
        else:
            raise self._server.refusal(choice, *refusals[style])
        try:
            return self._read(response.body, choice, style)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self._server.garbled() from None

    def _post_in_its_dialect(
        self, request: ModelRequest, choice: ModelChoice, style: CallStyle
    ) -> _HttpReply:
        """Only a dialect that has worked is remembered, so one odd request cannot spoil the next."""
        body = self._body(request, choice) | tool_parameters(request.tools, style)
        tried = [self._dialects[choice]]
        while True:
            dialect = tried[-1]
            parameters = dialect.parameters(request.max_tokens)
            response = self._post(body | parameters, request.timeout, choice, style)
            if response.status == 200 and len(tried) > 1:
                log.warning(
                    "%s refused the usual limit or thinking level, and took %s.", choice.model, parameters
                )
                self._dialects[choice] = dialect
            others = dialect.alternatives(response.body, request.max_tokens)
            untried = [each for each in others if each not in tried] if response.status in BAD_REQUEST else []
            if not untried:
                return response
            tried.append(untried[0])

    def _post(
        self, body: dict[str, Any], seconds: float, choice: ModelChoice, style: CallStyle
    ) -> _HttpReply:
        try:
            with self._session.post(
                self._url, json=body, timeout=seconds, stream=True, allow_redirects=False
            ) as response:
                # read1 returns whatever has arrived, where iter_content would wait out a trickle.
                chunks = iter(lambda: response.raw.read1(65536, decode_content=True), b"")
                text = b"".join(bounded(chunks, seconds)).decode(errors="replace")
        except (requests.Timeout, urllib3.exceptions.TimeoutError):
            self._styles[choice.model].timed_out(style)
            raise self._server.timed_out(choice) from None
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            raise self._server.unreachable(error) from None
        return _HttpReply(response.status_code, text, retry_after(response.headers) or 0)

    def _body(self, request: ModelRequest, choice: ModelChoice) -> dict[str, Any]:
        history = [
            {"role": "assistant" if message.speaker == "model" else "user", "content": message.text}
            for message in request.messages
        ]
        body: dict[str, Any] = {
            "model": choice.model,
            "messages": [{"role": "system", "content": request.system}, *history],
        }
        if self._host == "openrouter.ai":
            body["provider"] = {"require_parameters": True, "data_collection": "deny"}
        return body

    def _read(self, text: str, choice: ModelChoice, style: CallStyle) -> ModelReply:
        body = json.loads(text)
        first = (body.get("choices") or [{}])[0]
        if error := body.get("error") or first.get("error"):  # OpenRouter sends errors inside a 200
            code = error.get("code") if isinstance(error, dict) else None
            raise self._server.refusal(choice, code if isinstance(code, int) else 502, text)
        message, usage = first.get("message") or {}, body.get("usage") or {}
        if first.get("finish_reason") == "content_filter" or message.get("refusal"):
            raise self._server.blocked("content filter")
        content, tool_calls = str(message.get("content") or ""), message.get("tool_calls")
        calls = native_calls(tool_calls) if tool_calls else written_calls(content)
        styles = self._styles[choice.model]
        # A reply that the token limit cuts short may still have been following the schema.
        if tool_calls or (style == "schema" and (calls or first.get("finish_reason") == "length")):
            styles.worked(style)
        elif content:
            styles.failed(style)
        return ModelReply(
            calls=calls,
            text=content,
            model=str(body.get("model") or choice.model),
            tokens_in=int(usage.get("prompt_tokens") or 0),
            tokens_out=int(usage.get("completion_tokens") or 0),
        )


def _learn_from_refusal(styles: StyleMemory, style: CallStyle, response: _HttpReply) -> None:
    if style == "schema":
        if response.status in BAD_REQUEST or SCHEMA_WORDS.search(response.body):
            styles.failed(style)
    elif NO_TOOLS.search(response.body):
        styles.failed(style)
    elif style == "required" and response.status in BAD_REQUEST and "tool_choice" in response.body:
        styles.forcing_refused()
