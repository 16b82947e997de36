"""Finds a locale's data: the built-in files, and any `<tag>.locale.yaml` beside the forms."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from voiceform.errors import VoiceformError
from voiceform.locales.locale import Locale

DATA = Path(__file__).parent / "data"
OWNER_SUFFIX = ".locale.yaml"
BUILT_IN = ("en-US", "en-GB", "ja-JP", "es-ES", "es-US", "es-MX", "fr-FR", "de-DE")

_owners_files: dict[str, Path] = {}


def add_locales(folder: Path) -> None:
    """Make the owner's locale files in this folder known."""
    for path in folder.glob(f"*{OWNER_SUFFIX}"):
        _owners_files[path.name.removesuffix(OWNER_SUFFIX)] = path
    locale_for.cache_clear()


@cache
def locale_for(tag: str) -> Locale:
    language, _, region = tag.partition("-")
    is_built_in = language.isalpha() and (DATA / language).is_dir()
    if not is_built_in and tag not in _owners_files:
        raise VoiceformError(
            f"There is no locale for {tag}. Use one of {', '.join(BUILT_IN)}, "
            f"or put {tag}{OWNER_SUFFIX} beside the forms."
        )
    data = _built_in(language if is_built_in else "en")
    data = _merged(data, data.get("regions", {}).get(region, {}))
    if tag in _owners_files:
        data = _merged(data, _read(_owners_files[tag]))
    return Locale(tag, data)


@cache
def _built_in(language: str) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for path in sorted((DATA / language).glob("*.yaml")):
        data = _merged(data, _read(path))
    return data


def _read(path: Path) -> dict[str, Any]:
    return dict(YAML(typ="safe").load(path.read_text("utf-8-sig")) or {})


def _merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in over.items():
        both_maps = isinstance(value, Mapping) and isinstance(merged.get(key), Mapping)
        merged[key] = _merged(merged[key], value) if both_maps else value
    return merged
