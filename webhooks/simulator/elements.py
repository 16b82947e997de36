"""The checks that every TwiML element goes through."""

import re
from collections.abc import Mapping
from typing import NoReturn
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from webhooks.simulator.verbs import TwilioWouldRefuse

# What an attribute may hold.
ANY, URL, FLAG = "(?s:.*)", r"[!-~]+", "true|false"
LANGUAGE = "[a-z]{2,3}(-[A-Z][a-z]{3})?-[A-Z]{2}"

POLLY_VOICES = {
    "Joanna": "en-US",
    "Amy": "en-GB",
    "Lea": "fr-FR",
    "Mathieu": "fr-FR",
    "Mizuki": "ja-JP",
    "Takumi": "ja-JP",
    "Kazuha": "ja-JP",
    "Vicki": "de-DE",
    "Lucia": "es-ES",
    "Lupe": "es-US",
    "Mia": "es-MX",
}


def speaks(vendor: str, voice: str, language: str) -> bool:
    """A voice that is not known here is taken to."""
    spoken = voice[:5] if vendor == "Google" else POLLY_VOICES.get(voice.partition("-")[0], language)
    return spoken.partition("-")[0] == language.partition("-")[0]


def check_attributes(element: Element, allowed: Mapping[str, str], code: str = "") -> Element:
    for name, value in element.attrib.items():
        if name not in allowed:
            refuse(f"<{element.tag}> has no attribute {name}", code)
        if not re.fullmatch(allowed[name], value):
            refuse(f'<{element.tag}> cannot have {name}="{value[:80]}"', code)
    return element


def without_text(element: Element) -> Element:
    if any((text or "").strip() for text in (element.text, *(inner.tail for inner in element))):
        refuse(f"<{element.tag}> holds text that is in no verb")
    return element


def absolute(target: str, url: str) -> str:
    try:
        joined = urljoin(url, target)
    except ValueError:
        joined = ""
    if not (re.fullmatch(URL, target) and joined.startswith(("http://", "https://"))):
        refuse(f"{target[:80]!r} is not an HTTP URL in plain ASCII")
    return joined


def refuse(why: str, code: str = "") -> NoReturn:
    raise TwilioWouldRefuse(f"Twilio would not accept this TwiML: {why}{code and f' (error {code})'}.")
