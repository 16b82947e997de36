"""A PostgreSQL database's address, which shows itself without its password."""

import re
from pathlib import Path
from typing import Any

MALFORMED = (
    "must be a file's path, or a URL such as postgresql://user:password@host/database. "
    "In the password, write @ as %40, / as %2F, ? as %3F, & as %26 and % as %25."
)

_IS_NO_PATH = re.compile(r"://|^\W*postgres(ql)?(\+\w+)?(:|//)|password\s*=", re.IGNORECASE)
_HOST = r"(?:\[[0-9a-f:.]+\]|[\w.%-]*)(?::\d*)?"
# Stricter than libpq, which takes what follows a stray @ or / in a password for the host, and quotes it.
_URL = re.compile(
    rf"postgres(?:ql)?://(?P<rest>(?:(?P<user>[^:@/?=]*)(?::[^@/?]*)?@)?"
    rf"(?P<place>{_HOST}(?:,{_HOST})*(?:/[^@?=:]*)?)(?:\?[^@]*)?)",
    re.IGNORECASE,
)


class PostgresUrl:
    def __init__(self, url: str) -> None:
        if not (parts := _URL.fullmatch(url.strip())):
            raise ValueError(MALFORMED)
        self.with_password = f"postgresql://{parts['rest']}"
        self._shown = f"postgresql://{parts['user'] + '@' if parts['user'] else ''}{parts['place']}"

    def __repr__(self) -> str:
        return self._shown

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PostgresUrl) and other.with_password == self.with_password

    def __hash__(self) -> int:
        return hash(self.with_password)


def path_or_url(value: Any) -> Path | PostgresUrl:
    """What `VOICEFORM_DB` names. A mistyped URL is refused, or it would become the name of a file."""
    if isinstance(value, PostgresUrl):
        return value
    return PostgresUrl(str(value)) if _IS_NO_PATH.search(str(value)) else Path(str(value))
