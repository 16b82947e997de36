"""`voiceform forget`."""

from pathlib import Path

import click

from console.data.forget import describe, find_traces, from_other_numbers
from console.service import open_database
from console.terminal import confirm, say
from voiceform.postgres_url import PostgresUrl
from voiceform.settings import Settings
from voiceform.store import erasure
from voiceform.store.database import Database
from voiceform.store.sqlite import SqliteDatabase
from voiceform.store.sqlite.wipe import COMPACTS_UNASKED, wipe

_LEFT_IN_SQLITE = (
    "Fragments may remain in the file's unused space. Rewriting a file this large makes callers wait, "
    "so run this again with --compact at a quiet time."
)
_LEFT_IN_POSTGRES = (
    "No query can find them now, but PostgreSQL keeps deleted rows in its files until a vacuum frees their "
    "space and it is used again. To rewrite the tables, which makes callers wait, run this again with "
    "--compact at a quiet time. Its write-ahead log, archives and replicas keep copies for longer."
)
_LEFT_AFTER_A_REWRITE = (
    "The tables were rewritten, by VACUUM FULL. PostgreSQL's write-ahead log, archives and replicas keep "
    "copies for longer."
)


@click.command("forget")
@click.argument("number", nargs=-1, required=True)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option("--compact", is_flag=True, help="Rewrite even a large database. Callers wait meanwhile.")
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
        caveat = _clear(database, settings.db, compact=compact)
    if not traces:
        click.echo(f"Nothing is stored about {traces.number}.")
        return
    click.echo("Erased. Backups, exports, notifications and Twilio's logs keep their own copies.")
    if caveat:
        click.echo(caveat)


def _clear(database: Database, place: Path | PostgresUrl, *, compact: bool) -> str | None:
    """Clear the deleted rows off the disk. Returns what the owner must know of what may be left."""
    if isinstance(place, PostgresUrl):
        from voiceform.store.postgres.upkeep import rewrite

        if compact:
            rewrite(place)
        return _LEFT_AFTER_A_REWRITE if compact else _LEFT_IN_POSTGRES
    assert isinstance(database, SqliteDatabase)
    compact = compact or database.path.stat().st_size <= COMPACTS_UNASKED
    wipe(database, compact=compact)
    return None if compact else _LEFT_IN_SQLITE
