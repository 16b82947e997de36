"""`voiceform publish`."""

from pathlib import Path

import click

from console.authoring.saving import id_for, save_form
from console.commands.options import EXISTING_FILE
from console.service import open_database, open_service
from console.terminal import say
from voiceform.forms import FormError
from voiceform.owner_files import read_text
from voiceform.settings import Settings
from voiceform.store.form_saves import digest


@click.command("publish")
@click.argument("files", nargs=-1, required=True, type=EXISTING_FILE, metavar="FILE...")
def command(files: tuple[Path, ...]) -> None:
    """Save form files to the database, so that every server serves them.

    Each becomes its form's latest version, as a save in the console would. One with errors is refused.
    """
    settings = Settings.load()
    with open_database(settings), open_service(settings, background=False) as (_, runtime):
        for path in files:
            forms, text = runtime.forms, read_text(path, FormError)
            form_id = path.stem if path.stem in forms.all_ids() else id_for(forms, path.stem)
            saved = save_form(forms, form_id, text, base=digest(forms.text(form_id)), by="command")
            say(f"{path} is version {saved.number} of {form_id}.")
