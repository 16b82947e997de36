"""Reads <Connect><ConversationRelay> strictly. Attributes whose behaviour is unconfirmed are refused too."""

import re
from xml.etree.ElementTree import Element

from webhooks.simulator.elements import (
    ANY,
    FLAG,
    LANGUAGE,
    absolute,
    check_attributes,
    refuse,
    speaks,
    without_text,
)
from webhooks.simulator.verbs import Connect, RelayLanguage

BAD_SETTINGS, PROVIDER_REFUSED = "64101", "64106"

_INPUTS = "none|dtmf|speech|any"
_TAG = f"multi|{LANGUAGE}"
_EVENT = "(speaker-events|tokens-played)"
_PROVIDERS = {
    "ttsProvider": "ElevenLabs|Google|Amazon",
    "voice": r"(?!Polly\.|Google\.|(alice|man|woman)$)\S*",  # those are <Say>'s names
    "transcriptionProvider": "Deepgram|Google",
    "speechModel": r"\S+",
}
_ATTRIBUTES = {
    "ConversationRelay": {
        # No query, since Twilio's sources differ on how one is signed. Plain ws is for this machine alone.
        "url": r"(wss://[^/]+|ws://(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?)(/[!\"$->@-~]*)?",
        "welcomeGreeting": ANY,
        "welcomeGreetingInterruptible": _INPUTS,
        "interruptible": _INPUTS,
        "reportInputDuringAgentSpeech": _INPUTS,
        "interruptSensitivity": "low|medium|high",
        "dtmfDetection": FLAG,
        "preemptible": FLAG,
        "ignoreBackchannel": FLAG,
        "speechTimeout": "auto|[6-9][0-9]{2}|[1-4][0-9]{3}|5000",  # milliseconds
        "partialPrompts": FLAG,
        "eotThreshold": r"0\.([5-8][0-9]*|90*)",
        "hints": r"(?![\[(]')(?s:.*)",
        "events": f"{_EVENT}( {_EVENT})?",
        "debug": "debugging",
        "language": _TAG,
        "ttsLanguage": _TAG,
        "transcriptionLanguage": _TAG,
        "deepgramSmartFormat": FLAG,
        "elevenlabsTextNormalization": "on|off|auto",
        **_PROVIDERS,
    },
    "Language": {"code": _TAG, **_PROVIDERS},
    "Parameter": {"name": ".+", "value": ANY},
}
_VOICES = {
    "Amazon": "[A-Z][a-z]+(-(Neural|Generative))?",
    "Google": f"{LANGUAGE}(-[A-Za-z0-9]+)+",
    "ElevenLabs": r"[A-Za-z0-9]{20}(-\S+)?",
}
_MODELS = {"Deepgram": "nova-[23](-[a-z]+)?|flux", "Google": "telephony(_short)?|long|short"}


def read_connect(element: Element, url: str) -> Connect:
    if [inner.tag for inner in without_text(element)] != ["ConversationRelay"]:
        refuse("<Connect> must hold one <ConversationRelay>")
    relay = _checked(element[0])
    get = relay.attrib.get
    if not get("url"):
        refuse("<ConversationRelay> has no url", BAD_SETTINGS)
    if unknown := [inner.tag for inner in relay if inner.tag not in ("Language", "Parameter")]:
        refuse(f"<{unknown[0]}> cannot be used in <ConversationRelay>")
    default, action = _language(relay, RelayLanguage()), element.get("action")
    connect = Connect(
        get("url", ""),
        absolute(action, url) if action else None,
        greeting=get("welcomeGreeting", ""),
        interruptible=get("interruptible", "any"),
        reports=get("reportInputDuringAgentSpeech", "none"),
        detects_keys=get("dtmfDetection") == "true",
        partials=get("partialPrompts") == "true",
        events=tuple(get("events", "").split()),
        tts_language=get("ttsLanguage", get("language", "en-US")),
        transcription_language=get("transcriptionLanguage", get("language", "en-US")),
        default=default,
        languages=tuple((_needed(each, "code"), _language(each, default)) for each in relay.iter("Language")),
        parameters=tuple((_needed(each, "name"), _needed(each, "value")) for each in relay.iter("Parameter")),
    )
    _check_languages(connect, needs_flux=connect.partials or "eotThreshold" in relay.attrib)
    return connect


def voice_problem(connect: Connect, tag: str) -> str | None:
    """Why the relay cannot speak this language."""
    language = connect.language(tag)
    if tag == "multi":
        return None if language.tts_provider == "ElevenLabs" else "the language multi needs ElevenLabs"
    if language.voice is None or language.tts_provider == "ElevenLabs":
        return None
    return None if speaks(language.voice, tag) else f"the voice {language.voice} does not speak {tag}"


def _check_languages(connect: Connect, *, needs_flux: bool) -> None:
    languages = [connect.default, *(each for _, each in connect.languages)]
    for each in languages:
        if each.voice is not None and not re.fullmatch(_VOICES[each.tts_provider], each.voice):
            refuse(f'{each.tts_provider} has no voice "{each.voice}"', PROVIDER_REFUSED)
        if each.speech_model and not re.fullmatch(_MODELS[each.transcription_provider], each.speech_model):
            refuse(f"{each.transcription_provider} has no model {each.speech_model}", PROVIDER_REFUSED)
    for tag in (connect.tts_language, *dict(connect.languages)):
        if problem := voice_problem(connect, tag):
            refuse(problem, PROVIDER_REFUSED)
    if connect.transcription_language == "multi" and connect.default.transcription_provider != "Deepgram":
        refuse("the language multi needs Deepgram", PROVIDER_REFUSED)
    if needs_flux and all(each.speech_model != "flux" for each in languages):
        refuse("partialPrompts and eotThreshold need the speech model flux", BAD_SETTINGS)


def _language(element: Element, inherited: RelayLanguage) -> RelayLanguage:
    return RelayLanguage(
        element.get("ttsProvider", inherited.tts_provider),
        element.get("voice", inherited.voice),
        element.get("transcriptionProvider", inherited.transcription_provider),
        element.get("speechModel", inherited.speech_model),
    )


def _needed(element: Element, name: str) -> str:
    if name not in _checked(element).attrib:
        refuse(f"<{element.tag}> has no {name}", BAD_SETTINGS)
    return element.attrib[name]


def _checked(element: Element) -> Element:
    return check_attributes(without_text(element), _ATTRIBUTES[element.tag], BAD_SETTINGS)
