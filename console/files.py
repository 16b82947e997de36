"""Writing files for the owner: whole or not at all, and never over another one unasked."""

import errno
import os
import shlex
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voiceform.errors import VoiceformError
from voiceform.owner_files import write_text


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise VoiceformError(f"{path} already exists. Choose another name, or add --force to replace it.")


def refuse_unwritable(path: Path) -> None:
    """For asking before the work is done, rather than losing it afterwards."""
    with write_errors_explained(path):
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        tempfile.TemporaryFile(dir=folder).close()


def yaml_path(path: Path) -> Path:
    """Where to write a form, since a file with another ending would not be served."""
    if path.suffix.lower() in (".yaml", ".yml"):
        return path
    if path.suffix:
        fix = f"Try {path.with_suffix('.yaml')}"
        raise VoiceformError(f"The form is written as YAML, so its name must end in .yaml. {fix}")
    return Path(f"{path}.yaml")


def save(path: Path, text: str, *, force: bool) -> None:
    with write_errors_explained(path):
        if not (force and path.is_file()):
            refuse_existing(path)
        Path(os.path.realpath(path)).parent.mkdir(parents=True, exist_ok=True)
        write_text(path, text)


def write_output(pieces: Iterable[bytes]) -> None:
    """To standard output. If that is a file, a failure takes back what was written to it."""
    output, size = sys.stdout.buffer, None
    with suppress(OSError):  # it may have no descriptor
        size = os.fstat(descriptor := output.fileno()).st_size
    try:
        with write_errors_explained("the output"):
            for piece in pieces:
                while piece:  # with PYTHONUNBUFFERED, a write may take only a part
                    piece = piece[output.write(piece) :]
            output.flush()
    except VoiceformError:
        if size is not None:
            drop_unwritable_output()
            with suppress(OSError):
                os.ftruncate(descriptor, size)
                os.lseek(descriptor, size, os.SEEK_SET)
        raise


def drop_unwritable_output() -> None:
    """Or Python would try it again as it exits, and print a traceback."""
    try:
        if not sys.stdout.closed:
            sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()  # its descriptor stays open


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A private one, which is removed afterwards."""
    with write_errors_explained("temporary files (TMPDIR)"):
        folder = tempfile.TemporaryDirectory(prefix="voiceform-")
    with folder:
        yield Path(folder.name)


@contextmanager
def write_errors_explained(what: Path | str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        fix = "Free some space there, and try again." if is_full else "Check the path and its permissions."
        raise VoiceformError(f"Cannot write {what}: {error.strerror}. {fix}") from None


def next_steps(form: str | Path) -> str:
    """The commands to paste once a new form is saved."""
    return "\n".join(f"  voiceform {step} {shlex.quote(str(form))}" for step in ("check", "call", "rehearse"))
