"""Secrets that are short, or that `.env` has changed on the way in. No warning quotes one."""

import os
import re
from collections.abc import Iterator

from dotenv import dotenv_values

from voiceform.settings import ENV_FILE, Settings, env_file_encoding

SHORTEST = 12

_CHOSEN_BY_THE_OWNER = ("admin_password", "api_key")
_CUT_AT_HASH = 'In .env, a space and "#" begin a comment unless the value is in quotes'


def secret_warnings(settings: Settings) -> Iterator[str]:
    encoding = env_file_encoding()
    text = ENV_FILE.read_text(encoding) if ENV_FILE.is_file() else ""
    as_written = dotenv_values(ENV_FILE, encoding=encoding, interpolate=False)
    written = {name.upper(): value or "" for name, value in as_written.items()}
    in_environment = {name.upper() for name, value in os.environ.items() if value}
    for setting in (name for name, field in Settings.model_fields.items() if not field.repr):
        name, value = Settings.variable(setting), getattr(settings, setting)
        quoted = f"{name}='two words #1'"
        if setting in _CHOSEN_BY_THE_OWNER and value and len(value) < SHORTEST:
            yield (
                f"{name} is short enough to guess: its length is {len(value)}. {_CUT_AT_HASH}, as in "
                f"{quoted}. Quote it if it was cut, or else choose {SHORTEST} characters or more."
            )
        elif name in in_environment:
            continue
        elif _looks_cut(name, text):
            yield f"{name} may have lost its end. {_CUT_AT_HASH}. Write it as in {quoted}."
        elif any(each not in {*os.environ, *as_written} for each in _variables(written.get(name, ""))):
            yield (
                f"{name} has lost a part. In .env, ${{...}} stands for a variable, even in quotes. "
                "Set this one in the environment instead."
            )


def _looks_cut(name: str, text: str) -> bool:
    """A comment that is meant has a space after its "#"."""
    line = rf"""^[ \t]*(?:export[ \t]+)?{name}[ \t]*=(?![ \t]*['"])(?:(?![ \t]#).)*[ \t]#[^\s#]"""
    return bool(re.search(line, text, re.MULTILINE | re.IGNORECASE))


def _variables(value: str) -> list[str]:
    return re.findall(r"\$\{([^}:]*)\}", value)
