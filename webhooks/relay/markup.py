"""The attributes of <ConversationRelay>. A provider with the wrong voice or model drops the call."""

from typing import Any

from voiceform.forms import Form
from voiceform.language import Locale, locale_for
from webhooks.twiml import hints_attribute

_SPEAKERS = {"Polly": "Amazon", "Google": "Google"}  # by the prefix of a <Say> voice
_FLUX = ("Deepgram", "flux")  # the only model with partial transcripts
_NOVA = ("Deepgram", "nova-2-general")
_LISTENERS = {"en": _FLUX, "de": _NOVA, "es": _NOVA, "fr": _NOVA, "ja": _NOVA}
_OTHER_LISTENER = ("Google", "telephony")


def unstreamable(form: Form) -> list[Locale]:
    """The form's locales whose voice only <Say> has, such as `alice`."""
    locales = map(locale_for, form.languages)
    return [each for each in locales if each.voice.partition(".")[0] not in _SPEAKERS]


def add_relay(connect: Any, url: str, token: str, form: Form, locale: Locale) -> None:
    """There is no `welcomeGreeting`, which would be played again at each reconnection."""
    options = (item.label for field in form.every_field for item in field.menu(locale))
    relay = connect.conversation_relay(
        url=url,
        language=locale.voice_tag,
        **_providers(locale),
        partial_prompts=_listener(locale) == _FLUX or None,
        hints=hints_attribute(tuple(label for label in options if "{" not in label)),
        dtmf_detection=True,
        interruptible="any",
        report_input_during_agent_speech="any",
        events="speaker-events tokens-played",
    )
    # A <Language> has one code for speaking and listening, so it is the voice's.
    for code, each in {each.voice_tag: each for each in (*map(locale_for, form.languages), locale)}.items():
        relay.language(code=code, **_providers(each))
    relay.parameter(name="token", value=token)


def _providers(locale: Locale) -> dict[str, str]:
    """The voice is that of <Say>, which speaks the call's last words and takes over if the relay fails."""
    (prefix, _, voice), (listener, model) = locale.voice.partition("."), _listener(locale)
    return {
        "tts_provider": _SPEAKERS[prefix],
        "voice": voice,
        "transcription_provider": listener,
        "speech_model": model,
    }


def _listener(locale: Locale) -> tuple[str, str]:
    return _LISTENERS.get(locale.language, _OTHER_LISTENER)
