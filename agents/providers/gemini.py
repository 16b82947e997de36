"""Gemini, through google-genai. Importing the SDK takes over a second, so import this only to use it."""

import json
import logging
import math
import re
from collections.abc import Iterator, Mapping

import httpx2
from google import genai
from google.genai import errors, types

from agents.model import ModelError, ModelReply, ModelRequest, Role, ToolCall
from agents.providers.choices import ModelChoice
from agents.providers.deadline import MOST_IN_FLIGHT, bounded
from agents.providers.failures import ModelService

log = logging.getLogger(__name__)

GOOGLE_URL = "https://generativelanguage.googleapis.com"
SHORTEST_SERVER_TIMEOUT = 10  # seconds: Google refuses less
BLOCKED = {
    "SAFETY",
    "SPII",
    "PROHIBITED_CONTENT",
    "BLOCKLIST",
    "RECITATION",
    "LANGUAGE",
    "ESCALATION",
    "OTHER",
}
ACCOUNT_LIMITED = "PUP_LIMITED_DISABLED"

_RETRY_DELAY = re.compile(r'"retryDelay": "(\d+(?:\.\d+)?)s"')


class Gemini:
    def __init__(self, key: str, url: str | None, choices: Mapping[Role, ModelChoice]) -> None:
        self._server = ModelService("Gemini", "GEMINI_API_KEY", key)
        self._choices = choices
        self._refused_thinking: set[ModelChoice] = set()
        self._versions_seen: set[tuple[str, str]] = set()
        # Everything is passed, or the SDK would take it from variables that we do not document.
        self._client = genai.Client(
            api_key=key,
            vertexai=False,
            http_options=types.HttpOptions(
                base_url=(url or GOOGLE_URL).removesuffix("/v1beta"),
                api_version="v1beta",
                client_args={
                    "limits": httpx2.Limits(max_connections=MOST_IN_FLIGHT, max_keepalive_connections=20),
                    "event_hooks": {"response": [_bound_body]},
                },
            ),
        )

    def reply(self, request: ModelRequest) -> ModelReply:
        choice = self._choices[request.agent]
        try:
            response = self._generate(request, choice)
        except errors.APIError as error:
            body = json.dumps(error.details, default=str)
            delay = _RETRY_DELAY.search(body)
            raise self._server.refusal(choice, error.code, body, float(delay[1]) if delay else 0) from None
        except httpx2.TimeoutException:
            raise self._server.timed_out(choice) from None
        except httpx2.HTTPError as error:
            raise self._server.unreachable(error) from None
        except ValueError:
            raise self._server.garbled() from None
        return self._read(response, choice)

    def _generate(self, request: ModelRequest, choice: ModelChoice) -> types.GenerateContentResponse:
        thinking = None if choice in self._refused_thinking else choice.thinking
        contents: list[types.ContentUnion] = [
            _content(message.text, message.speaker) for message in request.messages
        ]
        try:
            return self._client.models.generate_content(
                model=choice.model, contents=contents, config=_config(request, thinking)
            )
        except errors.ClientError as error:
            if not (thinking and error.code == 400 and "thinking" in str(error).lower()):
                raise
        log.warning(
            "%s refuses the thinking level %s, so it gets none. Change VOICEFORM_THINKING_%s.",
            choice.model,
            thinking,
            request.agent.upper(),
        )
        self._refused_thinking.add(choice)
        return self._generate(request, choice)

    def _read(self, response: types.GenerateContentResponse, choice: ModelChoice) -> ModelReply:
        if response.prompt_feedback and response.prompt_feedback.block_reason:
            raise self._server.blocked(response.prompt_feedback.block_reason.value)
        candidate = response.candidates[0] if response.candidates else types.Candidate()
        finish = candidate.finish_reason.value if candidate.finish_reason else ""
        if finish in BLOCKED:
            raise self._server.blocked(finish)
        if finish == ACCOUNT_LIMITED:
            raise ModelError(
                "blocked",
                f"Gemini declined to answer ({finish}): Google has limited the account behind GEMINI_API_KEY "
                "under its Prohibited Use Policy. Take that up with Google, or use another provider.",
            )
        # After any other finish than STOP, a call may be cut short or malformed.
        parts = (candidate.content.parts or []) if candidate.content and finish == "STOP" else []
        calls = [part.function_call for part in parts if part.function_call]
        usage = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
        return ModelReply(
            calls=tuple(ToolCall(call.name or "", call.args or {}) for call in calls),
            text="".join(part.text or "" for part in parts if not part.thought),
            model=self._version(choice.model, response.model_version or choice.model),
            tokens_in=usage.prompt_token_count or 0,
            tokens_out=(usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0),
        )

    def _version(self, asked: str, answered: str) -> str:
        """Google silently reroutes retired ids, so log once which model answered."""
        if (asked, answered) not in self._versions_seen:
            self._versions_seen.add((asked, answered))
            level = logging.INFO if asked == answered else logging.WARNING
            log.log(level, "Requests for %s are answered by %s.", asked, answered)
        return answered


class _BoundedBody(httpx2.SyncByteStream):
    def __init__(self, body: httpx2.SyncByteStream, seconds: float) -> None:
        self._body, self._seconds = body, seconds

    def __iter__(self) -> Iterator[bytes]:
        return bounded(self._body, self._seconds)

    def close(self) -> None:
        self._body.close()


def _bound_body(response: httpx2.Response) -> None:
    """The SDK would read a reply that trickles for as long as it lasts."""
    assert isinstance(response.stream, httpx2.SyncByteStream)
    response.stream = _BoundedBody(response.stream, response.request.extensions["timeout"]["read"])


def _content(text: str, role: str = "user") -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


def _config(request: ModelRequest, thinking: str | None) -> types.GenerateContentConfig:
    declarations = [
        types.FunctionDeclaration(
            name=tool.name, description=tool.description, parameters_json_schema=tool.parameters
        )
        for tool in request.tools
    ]
    forced = types.FunctionCallingConfig(
        mode=types.FunctionCallingConfigMode.ANY, allowed_function_names=[tool.name for tool in request.tools]
    )
    level = types.ThinkingLevel(thinking.upper()) if thinking else None
    server_timeout = max(SHORTEST_SERVER_TIMEOUT, math.ceil(request.timeout))
    return types.GenerateContentConfig(
        system_instruction=_content(request.system),
        tools=[types.Tool(function_declarations=declarations)],
        tool_config=types.ToolConfig(function_calling_config=forced),
        thinking_config=types.ThinkingConfig(thinking_level=level) if level else None,
        max_output_tokens=request.max_tokens,
        store=False,  # newer projects log requests unless told not to
        automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        automatic_continuation=False,
        http_options=types.HttpOptions(
            timeout=math.ceil(request.timeout * 1000), headers={"X-Server-Timeout": str(server_timeout)}
        ),
    )
