"""The language models."""

from collections.abc import Iterator

from agents.providers import model_for, probe_models
from console.setup.doctor.finding import Finding
from voiceform.errors import VoiceformError
from voiceform.settings import Settings


def check_models(settings: Settings) -> Iterator[Finding]:
    try:
        model = model_for(settings)
    except VoiceformError as error:
        yield Finding("failed", "Model", str(error))
        return
    if model is None:
        yield Finding(
            "off", "Model", "None is set, so forms run on the rules alone. GEMINI_API_KEY adds one."
        )
        return
    for probe in probe_models(settings, model):
        which = f"{probe.model} ({', '.join(probe.roles)})"
        if probe.problem:
            yield Finding("failed", "Model", f"{which}: {probe.problem}")
        else:
            yield Finding("ok", "Model", f"{which} called a tool in {probe.seconds:.1f} s.")
