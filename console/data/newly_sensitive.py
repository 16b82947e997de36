"""A command may run before any server has seen a field being marked sensitive."""

from collections.abc import Iterator
from contextlib import contextmanager

from console.authoring.form_finder import FormFinder
from console.service import open_database
from voiceform.settings import Settings
from voiceform.store import sensitive_names, submissions
from voiceform.store.database import Database, Db


@contextmanager
def reading_sessions(settings: Settings) -> Iterator[Db]:
    with open_database(settings) as database:
        note_sensitive_names(database, settings)
        with database.read() as db:
            yield db


def note_sensitive_names(database: Database, settings: Settings) -> None:
    """Only a server takes a mark back, since a command's folder may be out of date."""
    with database.read() as db:
        form_ids = submissions.form_ids(db)
    forms = list(filter(None, map(FormFinder(settings).own, form_ids)))
    sensitive_names.follow(database, forms, may_unmark=False)
