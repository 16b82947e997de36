"""Turns a provider's refusal into a message that tells the owner what to change.

The provider's error text may hold the key or a respondent's words, so it is matched but never quoted.
"""

import re
from dataclasses import dataclass

from agents.model import Cause, ModelError
from agents.providers.choices import ModelChoice

IF_SLOW = "If it is always this slow, raise VOICEFORM_TURN_SECONDS."

_BAD_KEY = re.compile(r"api[ _]key", re.IGNORECASE)
_PER_DAY = re.compile(r"per[ -]?day", re.IGNORECASE)
_NO_CREDIT = re.compile(r"insufficient_quota|credits are depleted", re.IGNORECASE)
_SPENDING_CAP = re.compile(r"spend(ing)?[ _](cap|limit)", re.IGNORECASE)
_DATA_POLICY = re.compile(r"data policy", re.IGNORECASE)
NO_TOOLS = re.compile(r"support tool|handle the requested parameters|tool-call-parser|--jinja", re.IGNORECASE)
TOO_LONG = re.compile(r"context[ _](length|size|window)|max_model_len|tokens'? is too large", re.IGNORECASE)
_FLAGGED = re.compile(r"moderation|content_filter|content_policy", re.IGNORECASE)


@dataclass(frozen=True)
class ModelService:
    name: str  # capitalised, to start a sentence
    key_setting: str
    key: str

    def refusal(self, choice: ModelChoice, status: int, body: str, retry_after: float = 0) -> ModelError:
        cause, message = self._diagnosis(choice, status, body)
        detail = body.replace(self.key, "[key]") if self.key else body
        return ModelError(cause, f"{self.name} {message}", retry_after=retry_after, detail=detail[:500])

    def timed_out(self, choice: ModelChoice) -> ModelError:
        return ModelError("timeout", f"{self.name} did not answer in time for {choice.model}. {IF_SLOW}")

    def unreachable(self, error: Exception) -> ModelError:
        return ModelError(
            "outage",
            f"{self.name} could not be reached, or hung up ({type(error).__name__}). "
            "If this lasts, check the network and VOICEFORM_MODEL_URL.",
        )

    def garbled(self) -> ModelError:
        return ModelError(
            "outage",
            f"{self.name} sent something that is no model's reply. If this lasts, check VOICEFORM_MODEL_URL.",
        )

    def blocked(self, reason: str) -> ModelError:
        return ModelError("blocked", f"{self.name} declined to answer ({reason[:40]}).")

    def _diagnosis(self, choice: ModelChoice, status: int, body: str) -> tuple[Cause, str]:
        model, key = choice.model, self.key_setting
        if problem := self._named_problem(choice, status, body):
            return "setup", problem
        if status >= 500 or status in (408, 409, 499):
            return "outage", f"is having trouble with {model} (HTTP {status})."
        if status == 402 or _NO_CREDIT.search(body):
            return "setup", f"says that the account behind {key} has no credit. Top it up."
        if status == 429 and _PER_DAY.search(body):
            return "setup", (
                f"says that the day's quota for {model} is used up. "
                f"Turn on billing for {key}, or set {choice.setting} to another model."
            )
        if status == 429:
            return "outage", f"is limiting the rate of calls to {model} (HTTP 429)."
        if _FLAGGED.search(body):
            return "blocked", "declined to answer (content filter)."
        if status == 401 or _BAD_KEY.search(body):
            return "setup", f"refused the API key (HTTP {status}). Set {key} to a valid key."
        if status == 403:
            return "setup", f"does not let {key} use {model} (HTTP 403). Change it, or {choice.setting}."
        if status in (404, 410):
            return "setup", (
                f"has no model {model} (HTTP {status}): the id is retired or misspelt. "
                f"Set {choice.setting} to a current one, and check VOICEFORM_MODEL_URL if you set that."
            )
        return "setup", (
            f"refused the request for {model} (HTTP {status}). Check {choice.setting} and "
            "VOICEFORM_MODEL_URL; `voiceform doctor` shows the server's own words."
        )

    def _named_problem(self, choice: ModelChoice, status: int, body: str) -> str | None:
        """Refusals whose status alone would pass for a wrong id, a rate limit or a bad request."""
        model, setting = choice.model, choice.setting
        if status == 404 and _DATA_POLICY.search(body):
            return (
                f"has no endpoint for {model} that meets the data policy: voiceform asks for one that "
                f"collects no data, and the account may ask for more. Set {setting} to a model that has one, "
                "which free ones seldom do, or check the account's privacy settings."
            )
        if NO_TOOLS.search(body):
            return (
                f"cannot call tools with {model}. Turn tool calls on at the server, "
                f"or set {setting} to a model that has them."
            )
        if status == 429 and _SPENDING_CAP.search(body):
            return (
                f"refuses every call, because the project behind {self.key_setting} has reached its "
                "spending cap. Raise the cap in its billing settings, or wait for the next month."
            )
        if status == 400 and TOO_LONG.search(body):
            return (
                f"cannot fit the request into the context of {model}. Start the server with a larger one "
                f"(vLLM: --max-model-len; llama.cpp: -c), or set {setting} to another model."
            )
        return None
