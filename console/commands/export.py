"""`voiceform export`."""

import sys

import click

from console.authoring.form_finder import FormFinder
from console.data.export import MEDIA_TYPES, export, form_to_export, parse_since, why_empty
from console.data.newly_sensitive import note_sensitive_names
from console.data.photo_zip import with_photos
from console.files import write_output
from console.service import open_database
from console.terminal import fit_for_output
from voiceform.errors import VoiceformError
from voiceform.settings import Settings
from voiceform.store.submissions import Selection


@click.command("export")
@click.argument("form")
@click.option(
    "--format", type=click.Choice(list(MEDIA_TYPES), case_sensitive=False), default="jsonl", show_default=True
)
@click.option("--partial", is_flag=True, help="Add sessions that are in progress or have expired.")
@click.option("--since", metavar="WHEN", help="2027-03-05 or 2027-03-05T18:30, in the form's time zone.")
@click.option("--trials", is_flag=True, help="Add the simulator's sessions.")
@click.option("--group", metavar="NAME", help="A row for each entry of this repeat group, in CSV or XLSX.")
@click.option("--photos", is_flag=True, help="Write a ZIP that holds the export and its photos.")
def command(
    form: str, format: str, partial: bool, since: str | None, trials: bool, group: str | None, photos: bool
) -> None:
    """Write a form's submissions to standard output, oldest first."""
    to_terminal = sys.stdout.isatty()
    if photos and to_terminal:
        raise VoiceformError("A ZIP cannot be shown in a terminal. Add: > answers.zip")
    if format == "xlsx" and to_terminal:
        raise VoiceformError("A workbook cannot be shown in a terminal. Add: > answers.xlsx")
    settings = Settings.load()
    with open_database(settings) as database:
        note_sensitive_names(database, settings)
        with database.read() as db:
            current = form_to_export(db, form, FormFinder(settings))
            start = parse_since(since, current.timezone) if since else None
            selection = Selection(current.id, partial, start, trials)
            hint = why_empty(db, selection)
        pieces = export(database, selection, format, current, group=group)
        if photos:
            pieces = with_photos(database, selection, format, pieces)
        write_output(fit_for_output(pieces))
    if hint:
        click.echo(hint, err=True)
