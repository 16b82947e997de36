"""The two wire formats that the fake model server speaks, with what each real service refuses."""

import json

KEY = "fake-model-key"
_CONTEXTS = {"vllm-8k": 8192, "vllm-tiny": 256}


class GeminiWire:
    @staticmethod
    def read(path, body):
        return (
            path.rpartition("/")[2].partition(":")[0],
            body["systemInstruction"]["parts"][0]["text"],
            [content["parts"][0]["text"] for content in body["contents"]],
            [tool["name"] for tool in body["tools"][0]["functionDeclarations"]],
        )

    @classmethod
    def refusal(cls, request):
        thinking = request.body["generationConfig"].get("thinkingConfig", {})
        level = thinking.get("thinking_level") or thinking.get("thinkingLevel")
        if request.headers.get("x-goog-api-key") != KEY:
            return cls.failure("setup", request)
        if not request.path.startswith("/v1beta/models/") or request.model == "gemini-2.5-flash-lite":
            return cls.failure("retired", request)
        if int(request.headers.get("x-server-timeout", 10)) < 10:
            return cls._error(400, "INVALID_ARGUMENT", "Minimum allowed deadline is 10s.")
        if request.body["contents"][-1]["role"] != "user":
            return cls._error(400, "INVALID_ARGUMENT", "The request must end with a user turn.")
        if level not in (None, "MINIMAL", "LOW", "MEDIUM", "HIGH"):
            return cls._error(400, "INVALID_ARGUMENT", "Invalid value in the generation config.")
        if level == "MINIMAL" and request.model == "gemini-3.8-flash":
            return cls._error(400, "INVALID_ARGUMENT", "Thinking level MINIMAL is not supported.")
        return None

    @classmethod
    def success(cls, request, calls=(), text=None, finish="STOP"):
        parts = [{"functionCall": {"name": name, "args": arguments}} for name, arguments in calls]
        if parts:
            parts[0]["thoughtSignature"] = "c2ln"
        if text is not None:
            parts.append({"text": text})
        return {
            "candidates": [
                {"index": 0, "finishReason": finish, "content": {"role": "model", "parts": parts}}
            ],
            "usageMetadata": {
                "promptTokenCount": request.size // 4,
                "candidatesTokenCount": len(json.dumps(parts)) // 4,
            },
            "modelVersion": request.model,
        }

    @classmethod
    def failure(cls, kind, request):
        def quota(period):
            return cls._error(
                429,
                "RESOURCE_EXHAUSTED",
                "You exceeded your current quota.",
                {
                    "@type": "type.googleapis.com/google.rpc.QuotaFailure",
                    "violations": [{"quotaId": f"GenerateRequests{period}PerProjectPerModel-FreeTier"}],
                },
                {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "34s"},
            )

        return {
            "outage": cls._error(503, "UNAVAILABLE", "The model is overloaded."),
            "crash": cls._error(500, "INTERNAL", "An internal error has occurred."),
            "rate_limit": quota("PerMinute"),
            "daily_quota": quota("PerDay"),
            "spending_cap": cls._error(
                429, "RESOURCE_EXHAUSTED", "The project is over its monthly spending cap."
            ),
            "setup": cls._error(400, "INVALID_ARGUMENT", "API key not valid."),
            "retired": cls._error(404, "NOT_FOUND", f"{request.model} is no longer available to new users."),
            "blocked": (200, {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}),
            "unsafe": (200, {"candidates": [{"finishReason": "SPII"}]}),
            "empty": (200, {}),
            "malformed": (200, {"candidates": [{"finishReason": "MALFORMED_FUNCTION_CALL"}]}),
            "cut_short": (200, cls.success(request, [(request.tools[0], {})], finish="MAX_TOKENS")),
        }[kind]

    @staticmethod
    def _error(code, status, message, *details):
        return code, {"error": {"code": code, "status": status, "message": message, "details": details}}


class OpenAIWire:
    @staticmethod
    def read(path, body):
        system, *messages = (message["content"] for message in body["messages"])
        if "tools" in body:
            tools = [tool["function"]["name"] for tool in body["tools"]]
        else:
            calls = body["response_format"]["json_schema"]["schema"]["anyOf"]
            tools = [call["properties"]["name"]["enum"][0] for call in calls]
        return body["model"], system, messages, tools

    @classmethod
    def refusal(cls, request):
        """Like a local server, it needs no key; but it refuses a wrong one, and what a model cannot take."""
        if request.headers.get("authorization") not in (None, f"Bearer {KEY}"):
            return cls.failure("setup", request)
        problem = cls._unmet_demand(request)
        return problem and (400, {"error": {"message": problem}})

    @staticmethod
    def _unmet_demand(request):
        body, model, effort = request.body, request.model, request.body.get("reasoning_effort")
        if model.startswith("gpt-5") and "max_tokens" in body:
            return "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        if model.startswith("gpt-5.6") and "tools" in body and effort != "none":
            return "Function tools with reasoning_effort are not supported here. Set it to 'none'."
        if model == "gpt-4.1" and effort:
            return "Unrecognized request argument: reasoning_effort"
        if model in _CONTEXTS and request.size // 4 + body.get("max_tokens", 1) > _CONTEXTS[model]:
            return (
                f"'max_tokens' or 'max_completion_tokens' won't fit the context length, {_CONTEXTS[model]}."
            )
        return None

    @classmethod
    def success(cls, request, calls=(), text=None, finish="stop"):
        if calls and request.style == "schema":
            (name, given), *_ = calls
            calls, text = (), json.dumps({"name": name, "arguments": given})
        tool_calls = [
            {
                "id": f"call_{number}",
                "type": "function",
                "function": {
                    "name": name,
                    "arguments": given if isinstance(given, str) else json.dumps(given),
                },
            }
            for number, (name, given) in enumerate(calls)
        ]
        message = {"role": "assistant", "content": text, "tool_calls": tool_calls or None}
        return {
            "model": request.model,
            "choices": [{"index": 0, "finish_reason": finish, "message": message}],
            "usage": {"prompt_tokens": request.size // 4, "completion_tokens": len(json.dumps(message)) // 4},
        }

    @classmethod
    def failure(cls, kind, request):
        def error(code, message):
            return code, {"error": {"code": code, "message": message}}

        return {
            "outage": error(503, "No provider is available."),
            "crash": error(500, "Internal error."),
            "rate_limit": (*error(429, "Rate limit exceeded."), {"Retry-After": "34"}),
            "daily_quota": error(429, "Rate limit exceeded: free-models-per-day."),
            "setup": error(401, f"Incorrect API key provided: {request.headers.get('authorization')}"),
            "retired": error(404, f"The model {request.model} does not exist."),
            "data_policy": error(404, "No endpoints found matching your data policy."),
            "no_endpoint": error(404, "No endpoints found that can handle the requested parameters."),
            "blocked": error(403, f"Your input was flagged by moderation: {request.messages[0]}"),
            "unsafe": (200, cls.success(request, finish="content_filter")),
            "empty": (200, {"choices": []}),
            "malformed": (200, cls.success(request, [(request.tools[0], '{"question": "How ma')])),
            "cut_short": (200, cls.success(request, text="Let me think about", finish="length")),
        }[kind]
