"""The checks that every TwiML element goes through."""

import re
from collections.abc import Mapping
from typing import NoReturn
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from voiceform.language.voices import locale_of_voice
from webhooks.simulator.verbs import TwilioWouldRefuse

# What an attribute may hold.
ANY, URL, FLAG = "(?s:.*)", r"[!-~]+", "true|false"
LANGUAGE = "[a-z]{2,3}(-[A-Z][a-z]{3})?-[A-Z]{2}"


def speaks(voice: str, language: str) -> bool:
    """The region counts too. A voice that is not known here is taken to."""
    return locale_of_voice(voice) in (None, language)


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
