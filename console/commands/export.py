"""`voiceform export`."""

import sys
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import click

from console.data.export import MEDIA_TYPES, export, last_used
from console.service import open_database
from console.terminal import counted, plain
from voiceform.errors import VoiceformError
from voiceform.forms import Form, FormError, find_form, load_form
from voiceform.forms.folder import OWN_FOLDER, form_files
from voiceform.owner_files import did_you_mean
from voiceform.settings import Settings
from voiceform.store import submissions
from voiceform.store.database import Db
from voiceform.store.submissions import Selection


@click.command("export")
@click.argument("form")
@click.option(
    "--format", type=click.Choice(list(MEDIA_TYPES), case_sensitive=False), default="jsonl", show_default=True
)
@click.option("--partial", is_flag=True, help="Add sessions that are in progress or have expired.")
@click.option("--since", metavar="WHEN", help="2027-03-05 or 2027-03-05T18:30, in the form's time zone.")
@click.option("--trials", is_flag=True, help="Add the simulator's sessions.")
def command(form: str, format: str, partial: bool, since: str | None, trials: bool) -> None:
    """Write a form's submissions to standard output, oldest first."""
    to_terminal = sys.stdout.isatty()
    if format == "xlsx" and to_terminal:
        raise VoiceformError("A workbook cannot be shown in a terminal. Add: > answers.xlsx")
    settings = Settings.load()
    with open_database(settings) as database:
        with database.read() as db:
            current = _form(db, form, settings.forms)
            start = _moment(since, current.timezone) if since else None
            hint = _hint(db, Selection(current.id, partial, start, trials))
        output = sys.stdout.buffer
        for piece in export(
            database, current.id, format, partial=partial, since=start, trials=trials, current=current
        ):
            output.write(plain(piece.decode().replace("\r", "")).plain.encode() if to_terminal else piece)
        output.flush()
    if hint:
        click.echo(hint, err=True)


def _form(db: Db, given: str, folder: Path | None) -> Form:
    """The owner's served file or, if that is broken or gone, the form as it was last used."""
    stored = submissions.form_ids(db)
    form_id = given if given in stored else Path(given).stem
    if form_id in stored:
        if served := form_files(folder or OWN_FOLDER).get(form_id):
            with suppress(FormError):
                return load_form(served)
        if used := last_used(db, form_id):
            return used
    try:
        return load_form(find_form(given, folder))
    except VoiceformError:
        if fix := did_you_mean(given, set(stored) - {given}):
            raise VoiceformError(f'No session has used a form "{given}". {fix}') from None
        raise


def _moment(text: str, zone: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
        moment = moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone))
        return moment.astimezone(UTC)
    except (ValueError, OverflowError):
        raise VoiceformError(
            f'--since "{text}" is not a date. Write it like 2027-03-05 or 2027-03-05T18:30.'
        ) from None


def _hint(db: Db, selection: Selection) -> str | None:
    """Why an export is empty."""
    if submissions.count(db, selection):
        return None
    hints = [f"{selection.form_id} has no submissions{' since then' if selection.since else ''}."]
    if unfinished := submissions.count(db, replace(selection, partial=True)):
        hints.append(f"--partial adds {counted(unfinished, 'unfinished session')}.")
    if trials := submissions.count(db, replace(selection, trials=True)):
        hints.append(f"--trials adds {counted(trials, 'trial')} from the simulator.")
    elif not unfinished and (trials := submissions.count(db, replace(selection, trials=True, partial=True))):
        hints.append(f"--trials --partial adds {counted(trials, 'unfinished trial')} from the simulator.")
    return " ".join(hints)
