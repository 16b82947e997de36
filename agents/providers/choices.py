"""Which provider the settings mean, and which model each agent runs on."""

from dataclasses import dataclass
from typing import Literal

from agents.model import ROLES, Role
from agents.providers.catalogue import MODELS
from voiceform.errors import VoiceformError
from voiceform.settings import Settings

Provider = Literal["gemini", "openai"]

QUICK_MODEL = "gemini-3.5-flash-lite"
CAREFUL_MODEL = "gemini-3.8-flash"
UNHURRIED: tuple[Role, ...] = ("auditor", "designer")  # no caller waits for these


@dataclass(frozen=True)
class ModelChoice:
    model: str
    thinking: str | None  # None leaves it to the model
    setting: str  # the variable that changes the model


def provider_of(settings: Settings) -> Provider | None:
    if settings.provider == "gemini" and not settings.gemini_api_key:
        raise VoiceformError("VOICEFORM_PROVIDER is gemini, but GEMINI_API_KEY is not set. Set it.")
    if settings.provider == "openai" and not (settings.openai_api_key or settings.model_url):
        raise VoiceformError(
            "VOICEFORM_PROVIDER is openai, but there is no server to ask. "
            "Set VOICEFORM_MODEL_URL (such as http://localhost:11434/v1), OPENAI_API_KEY, or both."
        )
    if settings.provider:
        return settings.provider
    if settings.gemini_api_key:
        return "gemini"
    # Many shells hold an OpenAI key for other programs. That must not stop a server that wants no model.
    if settings.model_url or (settings.openai_api_key and (settings.model or settings.agents != "off")):
        return "openai"
    if settings.agents in ("auto", "always"):
        raise VoiceformError(
            f"VOICEFORM_AGENTS is {settings.agents}, but there is no model. Set GEMINI_API_KEY, "
            "or VOICEFORM_MODEL_URL and VOICEFORM_MODEL, or VOICEFORM_AGENTS=off."
        )
    return None


def choices_for(settings: Settings) -> dict[Role, ModelChoice]:
    """Empty when there is no model."""
    provider = provider_of(settings)
    return {role: _choice(settings, provider, role) for role in ROLES} if provider else {}


def _choice(settings: Settings, provider: Provider, role: Role) -> ModelChoice:
    own_model = getattr(settings, f"model_{role}")
    model = own_model or settings.model
    setting = Settings.variable("model" if settings.model and not own_model else f"model_{role}")
    thinking = getattr(settings, f"thinking_{role}") or settings.thinking
    if provider == "gemini":
        model = model or (CAREFUL_MODEL if role in UNHURRIED else QUICK_MODEL)
        thinking = _least_thinking(model) if thinking == "none" else thinking or _usual_thinking(model, role)
    elif not model:
        raise VoiceformError(
            "An OpenAI-compatible server has no default model. Set VOICEFORM_MODEL to the id of one that "
            "can call tools. To run without a model, set VOICEFORM_AGENTS=off and leave "
            "VOICEFORM_PROVIDER and VOICEFORM_MODEL_URL unset."
        )
    return ModelChoice(model, None if thinking == "default" else thinking, setting)


def _usual_thinking(model: str, role: Role) -> str | None:
    least = _least_thinking(model)
    return "low" if least and role in UNHURRIED else least


def _least_thinking(model: str) -> str | None:
    """Gemini has no level "none"."""
    known = MODELS.get(model)
    return known.least_thinking if known else "low"
