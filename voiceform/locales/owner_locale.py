"""Reads an owner's locale file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from voiceform.owner_files import FileError, read_text, yaml_problem


def read_owner_locale(path: Path, base: Mapping[str, Any]) -> dict[str, Any]:
    text = read_text(path)
    try:
        return dict(YAML(typ="safe").load(text) or {})
    except YAMLError as error:
        raise FileError(str(path), [yaml_problem(error, text)]) from None
