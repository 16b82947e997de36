"""Finds the form that a command was given, as the server would serve it."""

import shutil
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import click

from console.files import save, temporary_folder, write_errors_explained
from console.service import open_database
from voiceform.errors import VoiceformError
from voiceform.forms import EXAMPLES, Form, FormFolder, find_form, load_form
from voiceform.language.catalogue import is_locale_file
from voiceform.runtime.served_forms import ServedForms
from voiceform.runtime.transactions import Transactions
from voiceform.settings import Settings
from voiceform.store import form_saves
from voiceform.store.database import StoreError
from voiceform.store.engines import database_exists


class FormFinder:
    """A path means that file. An id means the saved version, unless its file has been edited since."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._copies: dict[str, Path] = {}
        self.names: dict[Path, str] = {}  # what to call each temporary copy

    @cached_property
    def shared(self) -> ServedForms | None:
        """None while nothing has been saved, and the files are all there is."""
        if not database_exists(self._settings):
            return None
        with open_database(self._settings) as database:
            with database.read() as db:
                if not form_saves.latest_numbers(db):
                    return None
            return ServedForms(self._settings.forms, Transactions(database, database.now))

    def do_without_database(self) -> None:
        """For a command that is still of use with the files alone, if the database cannot be reached."""
        try:
            _ = self.shared
        except StoreError as error:
            click.echo(f"Warning: saved versions are left out. {error}", err=True)
            self.shared = None

    def forms(self) -> ServedForms | FormFolder:
        return self.shared or FormFolder(self._settings.forms)

    def form(self, given: str) -> Form:
        return load_form(self.path(given))

    def own(self, form_id: str) -> Form | None:
        """None if it is broken or gone, or only a shipped example has this id."""
        with suppress(VoiceformError):
            if not (path := self.path(form_id)).is_relative_to(EXAMPLES):
                return load_form(path)
        return None

    def path(self, given: str) -> Path:
        """Where no file holds the saved version, a copy that lasts as long as the command."""
        forms = None if Path(given).is_file() else self.shared
        saved = forms and forms.standing(given)
        if forms and saved and saved.save.text is None and forms.differs(given):
            raise VoiceformError(f'"{given}" is offline. Bring it back in the console, or give its path.')
        if not (forms and saved and saved.save.text):
            return find_form(given, self._settings.forms)
        if (file := forms.folder.file(given)) and file.text == saved.save.text:
            return find_form(given, self._settings.forms)
        if given not in self._copies:
            folder = click.get_current_context().with_resource(temporary_folder())
            self._copies[given] = copy = folder / f"{given}.yaml"
            self.names[copy] = f"{given} (saved version {saved.save.number})"
            save(copy, saved.save.text, force=False)
            copy_locales(forms.path, folder)
        return self._copies[given]


def copy_locales(source: Path, target: Path) -> None:
    with write_errors_explained(f"a copy of the locale files in {target.parent} (TMPDIR)"):
        for path in source.glob("*"):
            if is_locale_file(path.name):
                shutil.copyfile(path, target / path.name)
