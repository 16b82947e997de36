"""Builds the configured model, wrapped in a deadline and a circuit breaker."""

from agents.model import Model
from agents.providers.breaker import Breaker
from agents.providers.catalogue import estimated_cost
from agents.providers.choices import choices_for, provider_of
from agents.providers.deadline import Deadline
from agents.providers.probe import Probe, probe_models
from voiceform.errors import VoiceformError
from voiceform.settings import Settings

__all__ = ["Probe", "choices_for", "estimated_cost", "model_for", "probe_models"]


def model_for(settings: Settings) -> Model | None:
    """None when no model is configured. Call it once in a process: the result holds the connections."""
    choices = choices_for(settings)
    if not choices:
        return None
    provider: Model
    if provider_of(settings) == "gemini":
        from agents.providers.gemini import Gemini

        provider = Gemini(_key(settings, "gemini_api_key"), settings.model_url, choices)
    else:
        from agents.providers.openai import OpenAICompatible

        provider = OpenAICompatible(_key(settings, "openai_api_key"), settings.model_url, choices)
    return Breaker(Deadline(provider), {role: choice.model for role, choice in choices.items()})


def _key(settings: Settings, name: str) -> str:
    key = getattr(settings, name) or ""
    if not (key.isascii() and key.isprintable()):
        raise VoiceformError(f"{Settings.variable(name)} holds a character that no key has. Paste it again.")
    return key
