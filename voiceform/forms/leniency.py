"""Turns settings as people type them into what the models expect, guided by the models' own types."""

import re
from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, RootModel

from voiceform.fields import Text
from voiceform.forms.document import fold_key
from voiceform.forms.problems import Place
from voiceform.language.catalogue import language_tag

_COMMA = re.compile(r",\s+|、")


class Leniency:
    def __init__(self, languages: list[str]) -> None:
        self.first_language = languages[0]
        self.codes = {fold_key(code) for tag in languages for code in (tag, tag.partition("-")[0])}
        self.problems: list[tuple[Place, str]] = []

    def settings(self, data: dict[str, Any], model: type[BaseModel], place: Place) -> dict[str, Any]:
        """A setting that is left blank is left out. Unknown keys stay, for the model to refuse."""
        shapes = _settings_of(model)
        if "value" in shapes and data and data.keys() <= self.codes:  # an option that is only its label
            label = self._by_language(data, Text, place)
            data = {"value": next(iter(label.values()), None), "label": label}
        return {
            key: self._fitted(value, shapes[key], (*place, key)) if key in shapes else value
            for key, value in data.items()
            if key not in shapes or value not in (None, "")
        }

    def _fitted(self, value: Any, shapes: tuple[Any, ...], place: Place) -> Any:
        if isinstance(value, dict):
            for shape in shapes:
                if shape is Text or get_origin(shape) is dict:
                    return self._by_language(value, shape, place)
                if isinstance(shape, type) and issubclass(shape, RootModel):
                    return value
                if isinstance(shape, type) and issubclass(shape, BaseModel):
                    return self.settings(value, shape, place)
        word = re.sub("['’]", "", fold_key(value)) if isinstance(value, str) else None
        for shape in shapes:
            if get_origin(shape) is Literal and word in get_args(shape):
                return word
            if get_origin(shape) in (tuple, list):
                return self._listed(value, _shapes(get_args(shape)[0]), place)
        return value

    def _listed(self, value: Any, shapes: tuple[Any, ...], place: Place) -> list[Any]:
        if isinstance(value, str) and place[-1] != "prohibited":  # whose items are sentences
            value = _COMMA.split(value)
        items = value if isinstance(value, list) else [value]
        return [
            self._fitted(item, shapes, (*place, index))
            for index, item in enumerate(items)
            if item not in (None, "")
        ]

    def _by_language(self, texts: dict[str, Any], shape: Any, place: Place) -> dict[str, Any]:
        """The form's first language goes first, which is where a missing translation falls back."""
        inner = () if shape is Text else _shapes(get_args(shape)[1])
        fitted = {}
        for key, text in texts.items():
            tag = language_tag(key)
            if tag is None:
                fix = "Use a code such as en or ja-JP, or put a text that holds a colon or comma in quotes."
                self.problems.append(((*place, key), f'"{key}" is not a language. {fix}'))
            elif text not in (None, ""):
                fitted[tag] = self._fitted(text, inner, (*place, key))
        if not any(texts.values()):
            self.problems.append(
                (place, "There is no text here. Write one, or put a text with { } in quotes.")
            )
        first, language = self.first_language, self.first_language.partition("-")[0]
        order = sorted(fitted, key=lambda tag: (tag != first, tag.partition("-")[0] != language))
        return {tag: fitted[tag] for tag in order}


@cache
def _settings_of(model: type[BaseModel]) -> dict[str, tuple[Any, ...]]:
    return {info.alias or name: _shapes(info.annotation) for name, info in model.model_fields.items()}


def _shapes(annotation: Any) -> tuple[Any, ...]:
    return tuple(_alternatives(annotation))


def _alternatives(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Annotated:
        yield from _alternatives(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        for member in get_args(annotation):
            yield from _alternatives(member)
    else:
        yield annotation


def keys_at(model: type[BaseModel], place: Place) -> list[str]:
    """The settings that the model has at this place within it."""
    for step in place:
        shapes = _settings_of(model).get(str(step), ())
        items = [item for s in shapes if get_origin(s) in (tuple, list) for item in _shapes(get_args(s)[0])]
        models = (s for s in (*shapes, *items) if isinstance(s, type) and issubclass(s, BaseModel))
        model = next(models, model)
    return list(_settings_of(model))
