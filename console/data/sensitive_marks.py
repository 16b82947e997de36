"""A command may run before any server has seen a field being marked sensitive."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from console.authoring.form_finder import FormFinder
from console.service import open_database
from voiceform.errors import VoiceformError
from voiceform.forms import EXAMPLES, load_form
from voiceform.settings import Settings
from voiceform.store import sensitive_names, submissions
from voiceform.store.database import Database, Db


@contextmanager
def reading_sessions(settings: Settings) -> Iterator[Db]:
    with open_database(settings) as database:
        note_marks(database, settings)
        with database.read() as db:
            yield db


def note_marks(database: Database, settings: Settings) -> None:
    """Only a server takes a mark back, since a command's folder may be out of date."""
    with database.read() as db:
        form_ids = submissions.form_ids(db)
    finder, forms = FormFinder(settings), []
    for form_id in form_ids:
        with suppress(VoiceformError):
            if not (path := finder.path(form_id)).is_relative_to(EXAMPLES):
                forms.append(load_form(path))
    sensitive_names.follow(database, forms, may_unmark=False)
