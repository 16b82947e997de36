"""`{name}` in an owner's text, and what is said where its value is missing."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from pydantic import BaseModel

from voiceform.fields import Field, Text

_INSIDE = r"\s*([^\W\d]\w*)\s*(?:\|([^{}]*))?"
_PLACEHOLDER = re.compile(rf"\{{\{{{_INSIDE}\}}\}}|\$?\{{{_INSIDE}\}}")
_SENTENCE = re.compile(r".+?(?:[.!?]+(?=\s|$)|[。！？]+|\n|$)\s*", re.DOTALL)
_BEFORE_A_NAME = re.compile(r"(?:[,、] ?|^[¡¿]?(?:\w+ )?)$")  # a comma, or at most a word of greeting
_BEFORE_A_PAUSE = re.compile(r"(?:様|さん)?(?=\s*(?:[,.!?、。！？]|$))")


def placeholders(text: str) -> Iterator[tuple[str, str | None]]:
    """Each name in braces, with the other words that it gives for a missing value."""
    for match in _PLACEHOLDER.finditer(text):
        yield _parts(match)


def names_in(setting: Any) -> Iterator[tuple[str, str | None]]:
    """The same, for every text within a setting or a field. A repeat group's fields are left out."""
    if isinstance(setting, Text):
        for text in [setting.root] if isinstance(setting.root, str) else setting.root.values():
            yield from placeholders(text)
    elif isinstance(setting, tuple):
        for each in setting:
            yield from () if isinstance(each, Field) else names_in(each)
    elif isinstance(setting, BaseModel):
        for key in type(setting).model_fields:
            yield from names_in(getattr(setting, key))


def rewritten(setting: Any, rewrite: Callable[[str], str]) -> Any:
    """A copy of a setting or a field, with every text within it rewritten."""
    if isinstance(setting, Text):
        root = setting.root
        return Text(rewrite(root) if isinstance(root, str) else {tag: rewrite(root[tag]) for tag in root})
    if isinstance(setting, tuple):
        return tuple(rewritten(each, rewrite) for each in setting)
    if isinstance(setting, BaseModel):
        values = {key: rewritten(getattr(setting, key), rewrite) for key in type(setting).model_fields}
        return type(setting).model_construct(**values)
    return setting


def with_index(text: str, entry: int) -> str:
    return _PLACEHOLDER.sub(lambda match: str(entry) if _parts(match)[0] == "index" else match[0], text)


def filled(text: str, label_of: Callable[[str], str | None], value_of: Callable[[str], str | None]) -> str:
    """Both give None for what they do not have. Braces around a name that has no label stay as written."""
    if "{" not in text:
        return text
    # Values go in last, so that no brace or full stop in one is ever read as ours.
    whole = "".join(_without_holes(sentence, label_of, value_of) for sentence in _sentences(text)).strip()

    def worded(match: re.Match[str]) -> str:
        name, otherwise = _parts(match)
        label = label_of(name)
        if label is None:
            return match[0]
        value = value_of(name)
        return value if value is not None else label if otherwise is None else otherwise.strip()

    return re.sub(r"  +", " ", _PLACEHOLDER.sub(worded, whole))


def _sentences(text: str) -> list[str]:
    """Split where no placeholder's other words are cut."""
    blank = _PLACEHOLDER.sub(lambda match: "_" * len(match[0]), text)
    return [text[match.start() : match.end()] for match in _SENTENCE.finditer(blank)]


def _without_holes(
    sentence: str, label_of: Callable[[str], str | None], value_of: Callable[[str], str | None]
) -> str:
    """A missing name of address is left out, and so is a statement that needs a missing value.

    A question has to be put, so there the value's label stands in.
    """
    for match in reversed(list(_PLACEHOLDER.finditer(sentence))):
        name, otherwise = _parts(match)
        if otherwise is not None or label_of(name) is None or value_of(name) is not None:
            continue
        before, pause = sentence[: match.start()], _BEFORE_A_PAUSE.match(sentence, match.end())
        if pause and _BEFORE_A_NAME.search(before):
            rest = sentence[pause.end() :]
            opening = rest.lstrip(",、.!。 ")
            sentence = before.rstrip(",、 ") + rest if before.strip() else opening[:1].upper() + opening[1:]
        elif not sentence.rstrip().endswith(("?", "？")):
            return ""
    return sentence


def _parts(match: re.Match[str]) -> tuple[str, str | None]:
    return (match[1], match[2]) if match[1] else (match[3], match[4])
