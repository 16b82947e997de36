"""The forms that have been saved to the database, and keeping this server's folder in step with them.

The latest change wins on every server, whether that is a save or an edit to the file. So a file that differs
from the latest version is one of two things:

- An edit, if it has changed while this server ran, or since the folder was given that version. It is
  published as the next version, unless it has errors.
- Merely behind, as when a server starts with an old copy. It is overwritten if some version holds its text.

To tell them apart after a restart, a folder keeps a note of the version that it was last given.
"""

import logging
import threading
from contextlib import suppress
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
        if file is None:  # deleting it is an edit too
            return self.is_in_step and self.save.text is not None
        return file.exists if file.text is None else file.text not in (self.file_text, self.save.text)

    def gives_way_to(self, file: FolderFile | None) -> bool:
        return self.is_edited(file) and not (file and file.error)


class SavedForms:
    """Only `refresh` and `save` write anything, so a command can look without publishing an edit."""

    def __init__(self, path: Path | None, transactions: Transactions) -> None:
        self._transactions = transactions
        with transactions.read() as tx:
            saves = [form_saves.latest(tx.db, form_id) for form_id in form_saves.latest_numbers(tx.db)]
        self.folder = FormFolder(path, may_be_missing=bool(saves))
        self._saved: dict[str, SavedForm] = {}
        self._fingerprints: dict[str, object] = {}  # by id, as of the last `_bring_in_step`
        self._lock = threading.Lock()
        for save in filter(None, saves):
            self._saved[save.form_id] = self._loaded(self._beside_the_file(save))

    def save(self, form_id: str, text: str | None, base: str, by: SavedBy) -> FormSave:
        """`base` is the digest of the text that this replaces. With no `text`, the form goes offline."""

        def add(tx: Transaction) -> FormSave:
            latest, file = form_saves.latest_to_change(tx.db, form_id), self.folder.file(form_id)
            file_is_newer = latest is None or self._beside_the_file(latest).is_edited(file)
            current = latest.text if latest and not file_is_newer else text_of(file)
            if current != text and digest(current) != base:
                raise Clash(f"“{form_id}” has changed since you opened it.")
            if latest and current == text == latest.text:  # a second click
                return latest
            if file_is_newer and current not in (None, text):  # kept, so that the owner can go back to it
                latest = form_saves.add(tx.db, form_id, latest, current, "file", tx.now)
            return form_saves.add(tx.db, form_id, latest, text, by, tx.now)

        with self._lock:
            self.folder.file(form_id)  # loaded now, and not while turns wait for the transaction
            save = self._transactions.run(add)
            if by != "command":  # which may be run anywhere
                with suppress(OSError):
                    self.folder.make_own()
            self._bring_in_step(form_id)
        return save

    def refresh(self) -> None:
        """Take up what other servers have saved, and hand them the edits to this one's files."""
        self.folder.files()  # every process loads an edit, so each has the last good version
        with self._lock:
            with self._transactions.read() as tx:
                numbers = form_saves.latest_numbers(tx.db)
            for form_id, number in numbers.items():
                if self._fingerprints.get(form_id) != self._fingerprint(number, self.folder.file(form_id)):
                    self._bring_in_step(form_id)

    def _fingerprint(self, number: int, file: FolderFile | None) -> object:
        return number, file and file.stamps, self.folder.locale_stamps(), self.folder.path

    def _bring_in_step(self, form_id: str) -> None:
        """Loading a form is slow, so it is done before and after the transactions."""
        self.folder.file(form_id)
        # Two of them, so that no file is written for a version that is then rolled back.
        self._transactions.run(lambda tx: self._publish_any_edit(tx, form_id))
        saved, file = self._transactions.run(lambda tx: self._update_the_file(tx, form_id))
        self._saved[form_id] = self._loaded(saved)
        if not saved.gives_way_to(file):  # or else it was edited again meanwhile
            self._fingerprints[form_id] = self._fingerprint(saved.save.number, file)

    def _publish_any_edit(self, tx: Transaction, form_id: str) -> None:
        latest, file = form_saves.latest_to_change(tx.db, form_id), self.folder.file(form_id)
        if latest and self._beside_the_file(latest).gives_way_to(file):
            form_saves.add(tx.db, form_id, latest, text_of(file), "file", tx.now)

    def _update_the_file(self, tx: Transaction, form_id: str) -> tuple[SavedForm, FolderFile | None]:
        """In a transaction, since processes that share a folder must take turns at writing to it."""
        latest, file = form_saves.latest_to_change(tx.db, form_id), self.folder.file(form_id)
        assert latest  # versions are never deleted
        saved = self._beside_the_file(latest)
        is_kept = file is None or (file.text is not None and form_saves.holds(tx.db, form_id, file.text))
        if is_kept and not (saved.is_in_step or saved.gives_way_to(file)):
            with suppress(OSError):  # the folder may be read-only or missing
                self.folder.write(form_id, latest.text, _note(latest))
                saved = SavedForm(latest, latest.text, is_in_step=True)
        return saved, file

    def _beside_the_file(self, latest: FormSave) -> SavedForm:
        """Works out which text the file may hold without that being an edit."""
        before, file = self._saved.get(latest.form_id), self.folder.file(latest.form_id)
        note, text = self.folder.note(latest.form_id), file.text if file else None
        if note == _note(latest):
            return SavedForm(latest, latest.text, is_in_step=True)
        was_written_by_us = text == latest.text or (text is not None and note.endswith(digest(text)))
        is_broken_and_overtaken = before and file and file.error and before.save.number != latest.number
        if before is None or was_written_by_us or is_broken_and_overtaken:
            return SavedForm(latest, text, is_in_step=False)
        return SavedForm(latest, before.file_text, is_in_step=False)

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


def text_of(file: FolderFile | None) -> str | None:
    if file and file.text is None:
        raise VoiceformError(file.error)
    return file.text if file else None


def _note(save: FormSave) -> str:
    return f"{save.number} {save.digest}"
