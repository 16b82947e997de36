"""How an OpenAI-compatible server wants the token limit and the thinking level. Its refusals tell."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from agents.providers.failures import TOO_LONG

# Ollama reads only the old name, and the reasoning models of OpenAI and Azure only the new one.
OLD_LIMIT, NEW_LIMIT = "max_tokens", "max_completion_tokens"


@dataclass(frozen=True)
class ServerDialect:
    limit_name: str
    effort: str | None
    refused_limit: int | None = None  # none so high is sent, and the server allows what its context has left

    def parameters(self, max_tokens: int) -> dict[str, Any]:
        fits = self.refused_limit is None or max_tokens < self.refused_limit
        limit = {self.limit_name: max_tokens} if fits else {}
        return limit | ({"reasoning_effort": self.effort} if self.effort else {})

    def alternatives(self, refusal: str, max_tokens: int) -> Iterator["ServerDialect"]:
        """What may get past this refusal, the likeliest first."""
        if TOO_LONG.search(refusal):
            if self.limit_name in self.parameters(max_tokens):
                yield replace(self, refused_limit=max_tokens)
        elif "reasoning_effort" in refusal:
            # GPT-5.6 and later take tools only with "none". Models that do not reason take no level at all.
            yield from (replace(self, effort=each) for each in ("none", None))
        elif self.limit_name in refusal:
            yield replace(self, limit_name=NEW_LIMIT if self.limit_name == OLD_LIMIT else OLD_LIMIT)
