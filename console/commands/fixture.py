"""`voiceform fixture`."""

from pathlib import Path

import click

from console.files import save
from console.service import open_database
from console.simulation.fixtures.write import fixture_text
from console.simulation.from_session.rebuild import recall
from voiceform.errors import VoiceformError
from voiceform.forms import FormFolder
from voiceform.settings import Settings
from voiceform.store import submissions


@click.command("fixture")
@click.argument("session", nargs=-1, required=True, metavar="SESSION")
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: standard output."
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(session: tuple[str, ...], output: Path | None, force: bool) -> None:
    """Turn a stored session into a fixture.

    SESSION is an id, a CallSid, a reference or "last". Phone numbers and sensitive values are replaced.
    Names, addresses and other answers are not, so read the fixture before you share it.
    """
    key, settings = " ".join(session), Settings.load()
    FormFolder(settings.forms)  # makes the owner's own languages known
    with open_database(settings) as database, database.read() as db:
        found = submissions.latest(db, 1) if key == "last" else submissions.matching(db, key)
        if not found:
            raise VoiceformError(f'There is no session "{key}". `voiceform log` lists the latest.')
        if len(found) > 1:
            listed = "".join(
                f"\n  {each.id}  {each.form.local(each.started_at):%Y-%m-%d %H:%M}  {each.form.id}"
                for each in reversed(found)
            )
            raise VoiceformError(f"Several sessions have this reference. Give an id.{listed}")
        record = found[0]
        recalled = recall(db, record)
    if output:
        save(output, fixture_text(recalled.fixture), force=force)
        click.echo(f"Saved. Play it with: voiceform replay {output}", err=True)
    else:
        click.echo(fixture_text(recalled.fixture), nl=False)
    if recalled.strays_at is not None:
        click.echo(
            f"The reply to step {recalled.strays_at + 1} is not the stored one: voiceform has changed since, "
            f"or it rested on timing or a masked value. Compare `voiceform log {record.id}`.",
            err=True,
        )
