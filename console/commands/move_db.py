"""`voiceform move-db`."""

import click

from console.terminal import counted, say
from voiceform.errors import VoiceformError
from voiceform.postgres_url import path_or_url
from voiceform.settings import Settings
from voiceform.store.engines import move_database


@click.command("move-db")
@click.argument("targets", nargs=-1, required=True, metavar="TARGET")
def command(targets: tuple[str, ...]) -> None:
    """Copy the database to PostgreSQL, or back to SQLite.

    TARGET is a postgresql:// URL or a file, and must be empty. All that VOICEFORM_DB holds is copied and
    checked, and is left as it is. Stop every server first: what one stores meanwhile is not copied.
    """
    if len(targets) > 1:  # click's own complaint would quote the password
        raise click.UsageError("Give only the target. The source is VOICEFORM_DB.")
    try:
        target = path_or_url(targets[0])
    except ValueError as error:
        raise VoiceformError(f"TARGET {error}") from None
    settings = Settings.load()
    moved = move_database(settings, target)
    sessions, photos = counted(moved.rows["sessions"], "session"), counted(moved.rows["photos"], "photo")
    click.echo(f"Copied {settings.db} to {target}.")
    click.echo(f"Checked all {counted(sum(moved.rows.values()), 'row')}, with {sessions} and {photos}.")
    if moved.left_behind:
        say(f"Warning: not voiceform's, so not copied: {', '.join(moved.left_behind)}.", "yellow")
    if moved.was_in_use:
        say(
            f"Warning: a server seems to be running on {settings.db}, and what it stores from now on is not "
            "in the copy. Stop it. If it has taken a call or sent a text since, move again, to a new one.",
            "yellow",
        )
    click.echo(
        "Set VOICEFORM_DB to the copy, and start the servers. Never run one on each: "
        "both would send the queued texts and place the campaigns' calls."
    )
