"""What SQLite says in its own way."""

import re

from voiceform.store.database import Dialect, cases_of


def _contains(words: str) -> tuple[str, str]:
    if words.isascii():  # LIKE is the quicker, but knows the case of ASCII letters only
        return "LIKE :pattern ESCAPE '!'", "%" + re.sub("[%_!]", r"!\g<0>", words) + "%"
    return "GLOB :pattern", f"*{''.join(map(_either_case, words))}*"


def _either_case(character: str) -> str:
    cases = cases_of(character)
    return f"[{''.join(cases)}]" if len(cases) > 1 or character in "*?[" else character


DIALECT = Dialect(contains=_contains, skip_locked="")
