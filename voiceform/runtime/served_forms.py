"""The forms that a server answers for: its folder's files, under what has been saved to the database.

A form that was never saved is its file. Once it has been, the latest change wins on every server, whether
that is a save or an edit to the file. A file that a server merely starts with is no edit, so servers whose
files differ agree. To tell the two apart after a restart, a folder notes the version that it was given.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from voiceform.errors import VoiceformError
from voiceform.forms import Form, FormError, FormFolder, parse_form
from voiceform.forms.folder import FolderFile, prepared
from voiceform.language.catalogue import Stamp
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.store import form_saves
from voiceform.store.form_saves import FormSave, SavedBy, digest

log = logging.getLogger(__name__)


class Clash(VoiceformError):
    """The form has changed since its text was read. Nothing was saved."""


@dataclass(frozen=True)
class SavedForm:
    """A saved form's latest version, and how this server's file stood beside it at the last look."""

    save: FormSave
    file_text: str | None  # anything else in the file is an edit
    is_in_step: bool  # the folder was given this version
    form: Form | None = None  # the last good version
    error: str | None = None
    locales: tuple[Stamp, ...] = ()  # with which it was loaded

    def is_edited(self, file: FolderFile | None) -> bool:
        if file is None:
            return self.is_in_step and self.save.text is not None
        return file.exists if file.text is None else file.text not in (self.file_text, self.save.text)

    def gives_way_to(self, file: FolderFile | None) -> bool:
        return self.is_edited(file) and not (file and file.error)


class _ThreadDraft(threading.local):
    draft: Form | None = None


class ServedForms:
    """Only `refresh` and `save` write anything, so a command can look without publishing an edit."""

    def __init__(self, path: Path | None, transactions: Transactions) -> None:
        self._transactions = transactions
        with transactions.read() as tx:
            saves = [form_saves.latest(tx.db, form_id) for form_id in form_saves.latest_numbers(tx.db)]
        self.folder = FormFolder(path, may_be_missing=bool(saves))
        self._saved: dict[str, SavedForm] = {}
        self._settled: dict[str, object] = {}  # by id: how things stood when they were last settled
        self._settling = threading.Lock()
        self._trial = _ThreadDraft()
        for save in filter(None, saves):
            self._saved[save.form_id] = self._loaded(self._look(save))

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
        return _text_of(self.folder.file(form_id))

    @contextmanager
    def trying(self, draft: Form) -> Iterator[None]:
        """Serve a draft in its form's place, to this thread alone."""
        self._trial.draft = draft
        try:
            yield
        finally:
            self._trial.draft = None

    def save(self, form_id: str, text: str | None, base: str, by: SavedBy) -> FormSave:
        """`base` is the digest of the text that this replaces. With no `text`, the form goes offline."""

        def add(tx: Transaction) -> FormSave:
            latest, file = form_saves.latest_to_change(tx.db, form_id), self.folder.file(form_id)
            is_newer = latest is None or self._look(latest).is_edited(file)
            current = _text_of(file) if is_newer or latest is None else latest.text
            if current != text and digest(current) != base:
                raise Clash(f"“{form_id}” has changed since you opened it.")
            if latest and current == text == latest.text:  # a second click
                return latest
            if is_newer and current not in (None, text):
                latest = form_saves.add(tx.db, form_id, latest, current, "file", tx.now)
            return form_saves.add(tx.db, form_id, latest, text, by, tx.now)

        with self._settling:
            self.folder.file(form_id)  # loaded now, and not while turns wait for the transaction
            save = self._transactions.run(add)
            if by != "command":  # which may be run anywhere
                with suppress(OSError):
                    self.folder.make_own()
            self._settle(form_id)
        return save

    def refresh(self) -> None:
        """Take up what other servers have saved, and hand them the edits to this one's files."""
        self.folder.ids()  # every process loads an edit, so each has the last good version
        with self._settling:
            with self._transactions.read() as tx:
                numbers = form_saves.latest_numbers(tx.db)
            for form_id, number in numbers.items():
                if self._settled.get(form_id) != self._state(number, self.folder.file(form_id)):
                    self._settle(form_id)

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

    def _state(self, number: int, file: FolderFile | None) -> object:
        return number, file and file.stamps, self.folder.locale_stamps(), self.path

    def _settle(self, form_id: str) -> None:
        """Loading a form is slow, so it is done before and after the transactions."""
        self.folder.file(form_id)
        # Two of them, so that no file is written for a version that is then rolled back.
        self._transactions.run(lambda tx: self._publish_edit(tx, form_id))
        saved, file = self._transactions.run(lambda tx: self._take_up(tx, form_id))
        self._saved[form_id] = self._loaded(saved)
        if not saved.gives_way_to(file):
            self._settled[form_id] = self._state(saved.save.number, file)

    def _publish_edit(self, tx: Transaction, form_id: str) -> None:
        latest, file = form_saves.latest_to_change(tx.db, form_id), self.folder.file(form_id)
        if latest and self._look(latest).gives_way_to(file):
            form_saves.add(tx.db, form_id, latest, _text_of(file), "file", tx.now)

    def _take_up(self, tx: Transaction, form_id: str) -> tuple[SavedForm, FolderFile | None]:
        """In a transaction, since processes that share a folder must take turns at writing to it."""
        latest, file = form_saves.latest_to_change(tx.db, form_id), self.folder.file(form_id)
        assert latest  # versions are never deleted
        saved = self._look(latest)
        is_kept = file is None or (file.text is not None and form_saves.holds(tx.db, form_id, file.text))
        # A text that no version holds is never written over; nor is a file that has just been edited.
        if is_kept and not (saved.is_in_step or saved.gives_way_to(file)):
            with suppress(OSError):  # the folder may be read-only or missing
                self.folder.write(form_id, latest.text, _note(latest))
                saved = SavedForm(latest, latest.text, is_in_step=True)
        return saved, file

    def _look(self, latest: FormSave) -> SavedForm:
        """What this or another process wrote is no edit, nor is a broken one that a save has overtaken."""
        before, file = self._saved.get(latest.form_id), self.folder.file(latest.form_id)
        note, text = self.folder.note(latest.form_id), file.text if file else None
        if note == _note(latest):
            return SavedForm(latest, latest.text, is_in_step=True)
        is_ours = text == latest.text or (text is not None and note.endswith(digest(text)))
        is_overtaken = before and file and file.error and before.save.number != latest.number
        if before and not (is_ours or is_overtaken):
            text = before.file_text
        return SavedForm(latest, text, is_in_step=False)

    def _loaded(self, saved: SavedForm) -> SavedForm:
        save, before = saved.save, self._saved.get(saved.save.form_id)
        saved = replace(saved, locales=self.folder.locale_stamps())
        if before and (before.save.text, before.locales) == (save.text, saved.locales):
            return replace(saved, form=before.form, error=before.error)
        if save.text is None:
            return saved
        try:
            self.folder.add_locales()
            return replace(saved, form=prepared(parse_form(save.text, save.form_id)))
        except FormError as error:  # this server lacks a locale file, or runs another release
            log.error("Version %d of the form %s does not load here:\n%s", save.number, save.form_id, error)
            last_good = before.form if before else self.folder.get(save.form_id)
            return replace(saved, form=last_good, error=str(error))


def _note(save: FormSave) -> str:
    return f"{save.number} {save.digest}"


def _text_of(file: FolderFile | None) -> str | None:
    if file and file.text is None:
        raise VoiceformError(file.error)
    return file.text if file else None
