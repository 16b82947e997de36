"""Finds a locale's data: the built-in files, and any `<tag>.locale.yaml` beside the forms."""

import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import babel
from babel.core import get_global
from ruamel.yaml import YAML

from voiceform.errors import VoiceformError
from voiceform.language.locale import Locale
from voiceform.language.owner_locale import read_owner_locale
from voiceform.language.stand_ins import with_stand_ins
from voiceform.owner_files import FileError

DATA = Path(__file__).parent / "data"
OWNER_SUFFIX = ".locale.yaml"
BUILT_IN = ("en-US", "en-GB", "ja-JP", "es-ES", "es-US", "es-MX", "fr-FR", "de-DE")
BUILT_IN_LANGUAGES = frozenset(tag.partition("-")[0] for tag in BUILT_IN)

# Changes whenever a file does.
Stamp = tuple[int, ...]

_TAG = re.compile(r"([a-z]{2,3})(?:[-_ ]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class _OwnerData:
    """Compared by content, so that a file that is copied or saved again keeps its grammars."""

    content: str
    data: dict[str, Any] = field(compare=False)


_registering = threading.Lock()
_owners_files: dict[str, tuple[Path, Stamp]] = {}
_owners_data: dict[str, _OwnerData] = {}  # the last good version of each
_owners_errors: dict[str, FileError] = {}


def language_tag(written: str) -> str | None:
    """`en_us` as `en-US`. None for what is not shaped like a tag."""
    match = _TAG.fullmatch(written.strip())
    if not match:
        return None
    return match[1].lower() + (f"-{match[2].upper()}".replace("-UK", "-GB") if match[2] else "")


def supported_tag(written: str) -> str:
    """The full tag of a language that a form names, such as `ja-JP` for `ja`."""
    known = (*BUILT_IN, *sorted(_owners_files))
    tag = language_tag(written) or _tag_of_name(written.strip(), known)
    if "-" not in tag:  # a recogniser needs a region
        likely = get_global("likely_subtags").get(tag, "").rpartition("_")[2]
        is_own = likely and tag in _owners_files
        tag = next(
            (full for full in known if full.startswith(f"{tag}-")), f"{tag}-{likely}" if is_own else tag
        )
    language = tag.partition("-")[0]
    for own in (language, tag):
        if own in _owners_errors:
            raise VoiceformError(f"The locale file for {tag} has errors.\n{_owners_errors[own]}")
    if language not in BUILT_IN_LANGUAGES and not has_owner_file(tag):
        raise _no_locale(tag)
    return tag


def has_owner_file(tag: str) -> bool:
    return tag in _owners_files or tag.partition("-")[0] in _owners_files


def _no_locale(tag: str) -> VoiceformError:
    language = tag.partition("-")[0]
    of_country = get_global("likely_subtags").get(f"und_{language.upper()}", "").partition("_")[0]
    fix = f"Use one of {', '.join(BUILT_IN)}, or put {tag}{OWNER_SUFFIX} beside the forms."
    # jp is Japan, not Japanese.
    if of_country in BUILT_IN_LANGUAGES and not babel.localedata.exists(language):
        fix = f'Did you mean "{of_country}"?'
    return VoiceformError(f"There is no locale for {tag}. {fix}")


def _tag_of_name(name: str, known: tuple[str, ...]) -> str:
    """The tag for "Japanese" or "日本語"."""
    for tag in known:
        if tag in BUILT_IN:
            language = babel.Locale(tag.partition("-")[0])
            if name.casefold() in (
                str(language.english_name).casefold(),
                str(language.display_name).casefold(),
            ):
                return tag
    raise VoiceformError(f'"{name[:60]}" is not a language code. Write it like en-US or ja-JP.')


def is_locale_file(name: str) -> bool:
    return name.lower().endswith((OWNER_SUFFIX, ".locale.yml"))


def locale_file_tag(path: Path) -> str | None:
    return language_tag(path.name.partition(".")[0]) if is_locale_file(path.name) else None


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return ()
    return (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)


def add_locales(folder: Path) -> None:
    """Make the owner's locale files in this folder known. A broken edit leaves the last good version."""
    folder = folder.absolute()
    with _registering:
        found = {tag: (path, stamp(path)) for path in folder.glob("*.*.*") if (tag := locale_file_tag(path))}
        gone = [tag for tag, (path, _) in _owners_files.items() if path.parent == folder and tag not in found]
        changed = [tag for tag in found if found[tag] != _owners_files.get(tag)]
        for tag in gone:
            del _owners_files[tag]
            _owners_errors.pop(tag, None)
            # Sessions under way in an added language would have nothing left to speak.
            if tag.partition("-")[0] in BUILT_IN_LANGUAGES:
                _owners_data.pop(tag, None)
        for tag in changed:
            _owners_files[tag] = found[tag]
            try:
                data = read_owner_locale(found[tag][0], built_in_data(tag))
                _owners_data[tag] = _OwnerData(repr(data), data)
                _owners_errors.pop(tag, None)
            except FileError as error:
                _owners_errors[tag] = error


def has_locale(tag: str) -> bool:
    language = tag.partition("-")[0]
    return language in BUILT_IN_LANGUAGES or language in _owners_data or tag in _owners_data


def locale_for(tag: str) -> Locale:
    """Stored sessions outlive locale files, so a language that has been removed gets English phrases."""
    return _locale(tag, _owners_data.get(tag.partition("-")[0]), _owners_data.get(tag))


@lru_cache(maxsize=128)
def _locale(tag: str, *layers: _OwnerData | None) -> Locale:
    data, is_added = built_in_data(tag), tag.partition("-")[0] not in BUILT_IN_LANGUAGES
    for layer in filter(None, layers):
        data = _merged(data, with_stand_ins(layer.data, data, is_added=is_added))
    return Locale(tag, data)


def is_translated(locale: Locale, *keys: str) -> bool:
    """False where an owner's language has left this entry of its data in English."""
    own, english = locale.data, _language_data("en")
    for key in keys:
        own, english = own[key], english.get(key, {})
    return locale.language in BUILT_IN_LANGUAGES or own != english


def built_in_data(tag: str) -> dict[str, Any]:
    """What an owner's file for this tag is laid over: its own language if that is built in, else English."""
    language, _, region = tag.partition("-")
    if language not in BUILT_IN_LANGUAGES:
        return _language_data("en")
    data = _language_data(language)
    return _merged(data, data.get("regions", {}).get(region, {}))


@cache
def _language_data(language: str) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for path in sorted((DATA / language).glob("*.yaml")):
        data = _merged(data, YAML(typ="safe").load(path.read_text("utf-8")) or {})
    return data


def _merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in over.items():
        both_maps = isinstance(value, Mapping) and isinstance(merged.get(key), Mapping)
        merged[key] = _merged(merged[key], value) if both_maps else value
    return merged
