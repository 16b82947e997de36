"""Saving a file for the owner, without ever replacing one unasked."""

import os
import shlex
import tempfile
from pathlib import Path

from voiceform.errors import VoiceformError


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise VoiceformError(f"{path} already exists. Choose another name, or add --force to replace it.")


def save(path: Path, text: str, *, force: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not (force and path.is_file()):
        refuse_existing(path)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
        return
    path = path.resolve()  # a symlink stays one
    # In one step, so that a running server never reads half a form.
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=".")
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        file.write(text)
    Path(temporary).chmod(path.stat().st_mode)
    Path(temporary).replace(path)


def next_steps(form: str | Path) -> str:
    """The commands to paste once a new form is saved."""
    return "\n".join(f"  voiceform {step} {shlex.quote(str(form))}" for step in ("check", "call", "rehearse"))
