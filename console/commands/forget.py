"""`voiceform forget`."""

import click

from console.data.forget import describe, find_traces, from_other_numbers
from console.service import open_database
from console.terminal import confirm, say
from voiceform.settings import Settings
from voiceform.store import erasure
from voiceform.store.database import Database
from voiceform.store.sqlite import SqliteDatabase
from voiceform.store.sqlite.wipe import COMPACTS_UNASKED, wipe

_LEFT_IN_SQLITE = (
    "Fragments may remain in the file's unused space. Rewriting a file this large makes callers wait, "
    "so run this again with --compact at a quiet time."
)


@click.command("forget")
@click.argument("number", nargs=-1, required=True)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option("--compact", is_flag=True, help="Rewrite even a large file. Callers wait meanwhile.")
def command(number: tuple[str, ...], yes: bool, compact: bool) -> None:
    """Erase a person from the database.

    Their sessions go, with the answers, photos, transcripts, messages and agent calls, and so do their
    places in campaigns. Only an opt-out or a do-not-call entry is remembered, as a keyed hash. It is safe
    while serving, and cannot be undone.
    """
    settings = Settings.load()
    with open_database(settings) as database:
        with database.read() as db:
            traces = find_traces(db, " ".join(number), settings)
            warnings = from_other_numbers(db, traces)
        if traces:
            click.echo(f"{traces.number}: {describe(traces)}.")
            for warning in warnings:
                say(warning, "yellow")
            if not yes:
                confirm("Erase them for good?", undone="Nothing was erased.")
        erasure.erase(database, traces)
        # Also when nothing is found, since an earlier run may have been cut short here.
        caveat = _clear(database, compact=compact)
    if not traces:
        click.echo(f"Nothing is stored about {traces.number}.")
        return
    click.echo("Erased. Backups, exports, notifications and Twilio's logs keep their own copies.")
    if caveat:
        click.echo(caveat)


def _clear(database: Database, *, compact: bool) -> str | None:
    """Clear the deleted rows off the disk. Returns what the owner must know of what may be left."""
    if not isinstance(database, SqliteDatabase):
        return "PostgreSQL keeps deleted rows on its disk until a vacuum."
    compact = compact or database.path.stat().st_size <= COMPACTS_UNASKED
    wipe(database, compact=compact)
    return None if compact else _LEFT_IN_SQLITE
