"""Saving a file for the owner, without ever replacing one unasked."""

import os
import shlex
import tempfile
from pathlib import Path

from voiceform.errors import VoiceformError


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise VoiceformError(f"{path} already exists. Choose another name, or add --force to replace it.")


def refuse_unwritable(path: Path) -> None:
    """For asking before the work is done, rather than losing it afterwards."""
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise VoiceformError(f"{path} cannot be written: {folder} is not a folder. Choose another path.")
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        raise VoiceformError(
            f"{path} cannot be written: {folder} takes no new files. Choose another path."
        ) from None


def yaml_path(path: Path) -> Path:
    """Where to write a form, since a file with another ending would not be served."""
    if path.suffix.lower() in (".yaml", ".yml"):
        return path
    if path.suffix:
        fix = f"Try {path.with_suffix('.yaml')}"
        raise VoiceformError(f"The form is written as YAML, so its name must end in .yaml. {fix}")
    return Path(f"{path}.yaml")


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
