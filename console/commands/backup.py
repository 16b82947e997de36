"""`voiceform backup`."""

from datetime import UTC, datetime
from pathlib import Path

import click
from rich.filesize import decimal

from console.commands.options import force_option
from console.files import refuse_existing, write_errors_explained
from console.terminal import counted
from voiceform.errors import VoiceformError
from voiceform.settings import Settings
from voiceform.store.sqlite.backup import back_up


@click.command("backup")
@click.argument("target", default=".", metavar="[FILE_OR_FOLDER]")
@force_option
def command(target: str, force: bool) -> None:
    """Copy the database, safely while serving.

    The copy is checked, and only you can read it. In a folder, it is named after the time in UTC.
    """
    source, path = Settings.load().db, Path(target)
    if not isinstance(source, Path):
        raise VoiceformError(
            f"No backup was made: {source} is PostgreSQL, so use pg_dump, which is safe while serving.\n"
            'Run: pg_dump --format custom --file voiceform.dump --dbname "$VOICEFORM_DB"'
        )
    if path.is_dir() or target.endswith("/"):
        path /= f"{source.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if not force:
        refuse_existing(path)
    with write_errors_explained(path):
        sessions = back_up(source, path)
    click.echo(f"Saved and checked {path}: {counted(sessions, 'session')}, {decimal(path.stat().st_size)}.")
