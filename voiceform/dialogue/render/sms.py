"""Prompts as text messages."""

import math
from collections.abc import Iterable

from voiceform.dialogue.render.prompts import AskOptions, Prompt
from voiceform.language import Locale

MAX_LENGTH = 1500  # the carrier refuses more than 1,600 characters

_GSM = frozenset(
    "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?¡"
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà"
)
_GSM_DOUBLE = frozenset("{}[]~^\\€|")
_PLAIN_MARKS = str.maketrans(
    dict(zip("‘’‚“”„«»–—‑•\u00a0\u202f\u2009", '\'\'\'"""""---*   ', strict=True)) | {"…": "..."}
)


def messages(prompts: Iterable[Prompt], locale: Locale) -> list[str]:
    """One message for the whole turn, unless it is too long for the carrier."""
    bodies = [""]
    for line in "\n".join(_written(prompt, locale) for prompt in prompts).splitlines():
        for start in range(0, len(line), MAX_LENGTH // 2):
            piece = ("" if start else "\n") + line[start : start + MAX_LENGTH // 2]
            if _utf16_length(bodies[-1] + piece) > MAX_LENGTH:
                bodies.append("")
            bodies[-1] += piece
    return [thrifty(body.strip()) for body in bodies if body.strip()]


def thrifty(text: str) -> str:
    """The text in GSM-7, if plainer marks are all that it takes. One other character doubles the price."""
    plain = text.translate(_PLAIN_MARKS)
    return plain if _is_gsm(plain) else text


def segments(text: str) -> int:
    """How many parts the carrier bills for."""
    if _is_gsm(text):
        length, alone, joined = len(text) + sum(char in _GSM_DOUBLE for char in text), 160, 153
    else:
        length, alone, joined = _utf16_length(text), 70, 67
    return 1 if length <= alone else math.ceil(length / joined)


def _written(prompt: Prompt, locale: Locale) -> str:
    if not isinstance(prompt, AskOptions):
        return prompt.text
    if prompt.style == "yes_no":
        return locale.sentences(prompt.text, locale.say("sms_yes_no"))
    options = [f"{option.key}) {option.label}" for option in prompt.options]
    if all(option.label.isdecimal() for option in prompt.options):  # keys would only muddle a scale
        options = [", ".join(option.label for option in prompt.options)]
    several = [locale.say("sms_several")] if prompt.style == "several" else []
    return "\n".join([prompt.text, *options, *several])


def _is_gsm(text: str) -> bool:
    return all(char in _GSM or char in _GSM_DOUBLE for char in text)


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2
