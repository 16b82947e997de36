"""`voiceform fixture`."""

from pathlib import Path

import click

from console.commands.options import FILE, force_option
from console.data.newly_sensitive import reading_sessions
from console.data.transcript import find_sessions
from console.files import save, write_output
from console.simulation.fixtures.write import fixture_text
from console.simulation.from_session.rebuild import rebuild_fixture
from voiceform.errors import VoiceformError
from voiceform.forms import FormFolder
from voiceform.settings import Settings


@click.command("fixture")
@click.argument("session", nargs=-1, required=True, metavar="SESSION")
@click.option("-o", "--output", type=FILE, help="Default: standard output.")
@force_option
def command(session: tuple[str, ...], output: Path | None, force: bool) -> None:
    """Turn a stored session into a fixture.

    SESSION is an id, a CallSid, a reference or "last". Phone numbers and sensitive values are replaced.
    Names, addresses and other answers are not, so read the fixture before you share it.
    """
    key, settings = " ".join(session), Settings.load()
    FormFolder(settings.forms, may_be_missing=True)  # makes the owner's own languages known
    with reading_sessions(settings) as db:
        found = find_sessions(db, key)
        if len(found) > 1:
            listed = "".join(
                f"\n  {each.id}  {each.form.local(each.started_at):%Y-%m-%d %H:%M}  {each.form.id}"
                for each in reversed(found)
            )
            raise VoiceformError(f"Several sessions have this reference. Give an id.{listed}")
        record = found[0]
        rebuilt = rebuild_fixture(db, record, settings.turn_seconds)
    if output:
        save(output, fixture_text(rebuilt.fixture), force=force)
        click.echo(f"Saved. Play it with: voiceform replay {output}", err=True)
    else:
        write_output([fixture_text(rebuilt.fixture).encode()])
    if rebuilt.differs_at is not None:
        click.echo(
            f"The reply to step {rebuilt.differs_at + 1} is not the stored one: voiceform has changed since, "
            f"or it rested on timing or a masked value. Compare `voiceform log {record.id}`.",
            err=True,
        )
