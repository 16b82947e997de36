"""The form that a server gives for an id: a draft being tried, else its saved version, else its file."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voiceform.forms import Form
from voiceform.forms.folder import FolderFile
from voiceform.runtime.saved_forms import SavedForm, SavedForms, text_of
from voiceform.runtime.transactions import Transactions


class _ThreadDraft(threading.local):
    draft: Form | None = None


class ServedForms(SavedForms):
    def __init__(self, path: Path | None, transactions: Transactions) -> None:
        super().__init__(path, transactions)
        self._trial = _ThreadDraft()

    @property
    def path(self) -> Path:
        return self.folder.path

    def get(self, form_id: str) -> Form | None:
        """Asks nothing of the database: a call's first webhook comes through here."""
        return self._form(form_id, self.folder.file(form_id, waits=False))

    def served(self) -> dict[str, Form]:
        """The forms that can be filled in, by id."""
        return {
            form_id: form for form_id, file in self._files().items() if (form := self._form(form_id, file))
        }

    def ids(self) -> list[str]:
        return list(self.served())

    def all_ids(self) -> list[str]:
        """With those that have errors or are offline."""
        return list(self._files())

    def errors(self) -> dict[str, str]:
        """What is wrong with each form's latest text, though an earlier version may still be served."""
        latest = {form_id: self._standing(form_id, file) or file for form_id, file in self._files().items()}
        return {form_id: each.error for form_id, each in latest.items() if each and each.error}

    def standing(self, form_id: str) -> SavedForm | None:
        """The saved version, unless the file has been edited since."""
        return self._standing(form_id, self.folder.file(form_id))

    def differs(self, form_id: str) -> bool:
        """Whether this server has a file of the owner's that a saved version overrides."""
        saved, file = self.standing(form_id), self.folder.file(form_id)
        return bool(saved and file and file.text != saved.save.text and not self.folder.is_examples)

    def text(self, form_id: str) -> str | None:
        """The latest, be it a file with errors. None if there is no such form, or it is offline."""
        if saved := self.standing(form_id):
            return saved.save.text
        return text_of(self.folder.file(form_id))

    @contextmanager
    def trying(self, draft: Form) -> Iterator[None]:
        """Serve a draft in its form's place, to this thread alone."""
        self._trial.draft = draft
        try:
            yield
        finally:
            self._trial.draft = None

    def _files(self) -> dict[str, FolderFile | None]:
        files, draft = self.folder.files(), self._trial.draft
        ids = {*files, *self._saved.copy(), *([draft.id] if draft else [])}
        return {form_id: files.get(form_id) for form_id in sorted(ids)}

    def _form(self, form_id: str, file: FolderFile | None) -> Form | None:
        draft, saved = self._trial.draft, self._saved.get(form_id)
        if draft and draft.id == form_id:
            return draft
        if saved and not saved.gives_way_to(file):
            return saved.form
        return file.form if file else None

    def _standing(self, form_id: str, file: FolderFile | None) -> SavedForm | None:
        saved = self._saved.get(form_id)
        return saved if saved and not saved.is_edited(file) else None
