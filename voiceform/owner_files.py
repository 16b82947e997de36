"""Reading and writing the YAML files that owners write by hand, and telling them what is wrong."""

import json
import os
import secrets
import shutil
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from voiceform.errors import VoiceformError

MAX_BYTES = 2_000_000
TOO_LARGE = f"The file is larger than the limit of {MAX_BYTES // 1_000_000} MB. Split or shorten it."
MAX_SHOWN = 100

_QUOTE_IT = "Put the whole text in quotes"
_LINE_UP = "Line it up with the lines that it belongs with"
# What ruamel.yaml says, and what that nearly always means in a hand-written file.
_YAML_FIXES = {
    "'\\t'": "There is a tab here. Indent with spaces.",
    "mapping values are not allowed": f"There is a stray colon. {_QUOTE_IT}, or check the indentation.",
    "duplicate key": "This key is already set above. Remove one.",
    "could not find expected ':'": "A colon and a space are missing after the key.",
    "quoted scalar": "A quote is not closed, or holds a backslash. Close it, or use 'single quotes'.",
    "flow sequence": f"A [ is not closed, or an item holds : ? or a bracket. {_QUOTE_IT}, or close it.",
    "flow mapping": f"A {{ is not closed, or a text holds : , or a bracket. {_QUOTE_IT}, or close it.",
    "found '<scalar>'": f"There is text after a closing quote or bracket. {_QUOTE_IT}.",
    "cannot start any token": f"A text begins with a character that YAML reserves. {_QUOTE_IT}.",
    "expected <block end>": f"The indentation is off. {_LINE_UP}.",
    "sequence entries are not allowed": f"There is a stray dash. Start a new line for it. {_LINE_UP}.",
}


class FileProblem(NamedTuple):
    line: int
    message: str  # the cause, then the fix


class FileError(VoiceformError):
    def __init__(self, file: str, problems: Iterable[FileProblem]) -> None:
        self.file = file
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.line)
        lines = [f"{file}:{line}: {message}" for line, message in self.problems[:MAX_SHOWN]]
        if len(self.problems) > MAX_SHOWN:
            lines.append(f"...and {len(self.problems) - MAX_SHOWN} more.")
        super().__init__("\n".join(lines))


def read_text(path: Path, error: type[FileError] = FileError) -> str:
    """The file's text, in whichever Unicode encoding the editor chose."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as cause:
        raise error(str(path), [FileProblem(1, f"The file cannot be read: {cause.strerror}.")]) from None
    if len(raw) > MAX_BYTES:
        raise error(str(path), [FileProblem(1, TOO_LARGE)])
    try:
        return raw.decode(json.detect_encoding(raw))  # YAML marks its encodings as JSON does
    except UnicodeDecodeError as cause:
        # The older encodings cannot be told apart, and a wrong guess would be read out to callers.
        line = raw.count(b"\n", 0, cause.start) + 1
        message = "This line is not UTF-8 text. Save the file again with the encoding UTF-8."
        raise error(str(path), [FileProblem(line, message)]) from None


def write_text(path: Path, text: str, newline: str | None = None) -> None:
    """The file gets its name once it is whole, so a running server never reads half a form."""
    target = Path(os.path.realpath(path))  # a symlink stays one
    draft = target.with_name(f".voiceform-{secrets.token_hex(8)}")
    try:
        with draft.open("x", encoding="utf-8", newline=newline) as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def yaml_problem(error: YAMLError, text: str) -> FileProblem:
    """A syntax error, in an owner's words."""
    if isinstance(error, ReaderError):
        line = text.count("\n", 0, error.position) + 1
        return FileProblem(line, f"There is a control character (U+{error.character:04X}) here. Delete it.")
    if not isinstance(error, MarkedYAMLError):
        return FileProblem(1, f"This is not valid YAML: {error}.")
    said = f"{error.context}: {error.problem}"
    fix = next((fix for sign, fix in _YAML_FIXES.items() if sign in said), None)
    # What was never closed is noticed far below where it began.
    unclosed = any(sign in said for sign in ("simple key", "quoted scalar", "flow seq", "flow map"))
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    return FileProblem(mark.line + 1 if mark else 1, fix or f"This is not valid YAML: {error.problem}.")


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the nearest of the known words."""
    by_folded = {name.casefold(): name for name in known}
    close = get_close_matches(word.casefold()[:100], by_folded, n=1, cutoff=0.65)
    return f'Did you mean "{by_folded[close[0]]}"?' if close else otherwise
